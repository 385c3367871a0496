"""The ready-made bets that a house can put on its layout."""

from collections import defaultdict
from typing import NamedTuple

from tablekeeper.betting.bets import Bet
from tablekeeper.game.coup import Winner
from tablekeeper.house.loading import SHIPPED, SHIPPED_FOLDER, load_rules
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import localise, mark

MORE_BETS = SHIPPED_FOLDER / "more-bets.toml"

# Bets that a felt has once for each hand, under one name.
_FOR_BOTH_HANDS = {
    "player_bonus": mark("Dragon Bonus"),
    "banker_bonus": mark("Dragon Bonus"),
    "player_royal_match": mark("Royal Match"),
    "banker_royal_match": mark("Royal Match"),
    "player_trips": mark("Three of a kind"),
    "banker_trips": mark("Three of a kind"),
}


class Offer(NamedTuple):
    """A ready-made bet, or several that are added together. `bets` are ids in `source`."""

    name: str
    source: HouseRules
    bets: tuple[str, ...]


def offers_for(rules: HouseRules) -> list[Offer]:
    """The ready-made bets that these rules lack."""
    found: dict[str, Offer] = {}
    for source in (*map(load_rules, SHIPPED), load_rules(MORE_BETS)):
        missing = defaultdict(list)
        for bet in source.bets.values():
            if bet.id not in rules.bets:
                missing[_offer_name(bet, source, rules)].append(bet.id)
        for name, bet_ids in missing.items():
            found.setdefault(name, Offer(name, source, tuple(bet_ids)))
    return list(found.values())


def _offer_name(bet: Bet, source: HouseRules, rules: HouseRules) -> str:
    if shared_name := bet.group or _FOR_BOTH_HANDS.get(bet.id):
        return localise(shared_name)
    return rules.names.of(Winner(bet.id)) if bet.main else source.label(bet.id)
