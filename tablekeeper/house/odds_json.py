"""The odds of a whole layout, as `tablekeeper odds` gives them."""

from typing import Any

from tablekeeper.betting.odds import Odds, Uncountable, odds_of, winner_chances
from tablekeeper.errors import Unreadable
from tablekeeper.game.cards import read_cards
from tablekeeper.game.shoe import Shoe
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.settings import DECKS
from tablekeeper.text import tr


def odds_answer(rules: HouseRules, decks: int | None = None, seen: str = "") -> dict[str, Any]:
    """Every bet's odds. One that cannot be counted has null figures, and a note says why."""
    try:
        size = rules.decks if decks is None else DECKS.kind.read(decks, rules.currency)
    except Unreadable as error:
        raise Unreadable(tr("Decks: {problem}", problem=error)) from error
    shoe = Shoe(size).dealing(read_cards(seen))
    winners = {winner.value: float(chance) for winner, chance in winner_chances(shoe).items()}
    bets = {}
    notes = []
    for bet in rules.bets.values():
        try:
            figures = _figures(odds_of(bet, shoe))
        except Uncountable as error:
            figures = dict.fromkeys([*Odds._fields, "exact"])
            notes.append(f"{rules.label(bet.id)}: {error}")
        bets[bet.id] = {"label": rules.label(bet.id), "example_price": bet.example, **figures}
    return {"rules": rules.id, "decks": size, "seen": len(shoe.seen), "winners": winners, "bets": bets, "notes": notes}


def _figures(odds: Odds) -> dict[str, Any]:
    fractions = odds._asdict()
    rounded = {name: float(value) for name, value in fractions.items()}
    return {**rounded, "exact": {name: str(value) for name, value in fractions.items()}}
