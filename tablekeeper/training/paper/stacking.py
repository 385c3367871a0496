"""How to order a real shoe so that the rare decisions come up. Suits do not matter to them, so none is given."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from tablekeeper.errors import Refusal
from tablekeeper.game.calls import explain
from tablekeeper.game.cards import CARDS, RANKS, SUITS, Card
from tablekeeper.game.coup import Coup, Hand, deal
from tablekeeper.game.misdeal import show_result
from tablekeeper.game.shoe import Burn, Shoe
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr, trn
from tablekeeper.training import bank
from tablekeeper.training.coups import dealt_out
from tablekeeper.training.skills import Level, Skill

_LONGEST_COUP = 6
_TRIES = 60


class Stack(NamedTuple):
    """The front of a shoe: the card `turned` for a burn, then `burned` cards of any rank, then the coups."""

    rules: HouseRules
    seed: int
    turned: Card | None
    burned: int
    coups: tuple[Coup, ...]

    @property
    def title(self) -> str:
        return tr("Stacking list")

    @property
    def about(self) -> str:
        coups = trn("{n} coup", "{n} coups", len(self.coups))
        return " · ".join([self.rules.summary, coups, tr("Seed {seed}", seed=self.seed)])

    @property
    def needed(self) -> dict[str, int]:
        """How many cards of each rank the list names."""
        named = [card for coup in self.coups for card in coup.cards] + ([self.turned] if self.turned else [])
        return {rank: named.count(CARDS[rank]) for rank in RANKS}

    @property
    def instructions(self) -> tuple[str, ...]:
        return (
            tr("Sort the decks by rank and take out the cards counted below. Any suit will do."),
            tr("Lay them face up, each on top of the last, line by line from left to right."),
            tr("Turn the pile over and load it first, with the other cards behind. Do not shuffle or cut."),
            tr("A wrong draw shifts every later coup, so put the coup right before the next one starts."),
        )

    @property
    def burn(self) -> str:
        """What goes before the first coup, if anything."""
        if self.turned:
            return trn(
                "First the {card}, to be turned, then {n} spare card of any rank, to be burned.",
                "First the {card}, to be turned, then {n} spare cards of any rank, to be burned.",
                self.burned,
                card=self.turned.face,
            )
        if self.burned:
            return trn(
                "First {n} spare card of any rank, to be burned.",
                "First {n} spare cards of any rank, to be burned.",
                self.burned,
            )
        return ""

    def happens(self, coup: Coup) -> str:
        return f"{explain(coup, self.rules.names)} {show_result(coup, self.rules.names)}."


def most_coups(rules: HouseRules) -> int:
    """How many coups are sure to fit between the burn and the cut card."""
    burn = {Burn.NONE: 0, Burn.DECKS: rules.decks, Burn.VALUE: 1 + max(CARDS[rank].burn_value for rank in RANKS)}
    return max(1, (Shoe(rules.decks).size - rules.cut_card - burn[rules.burn]) // _LONGEST_COUP)


def make_stack(count: int, seed: int, rules: HouseRules) -> Stack:
    if not 1 <= count <= most_coups(rules):
        raise Refusal(
            tr(
                "A stacking list for this shoe has 1 to {most} coups, not {count}: they must fit before the cut card.",
                most=most_coups(rules),
                count=count,
            )
        )
    rng = Random(f"stacking:{seed}")
    spare = Counter(CARDS[rank] for rank in RANKS * len(SUITS) * rules.decks)
    turned = rng.choice(list(spare)) if rules.burn is Burn.VALUE else None
    spare -= Counter([turned] if turned else [])
    burned = turned.burn_value if turned else rules.decks * (rules.burn is Burn.DECKS)
    coups = []
    for cell in islice(_hardest_first(rules, rng), count):
        coups.append(coup := _coup_on(cell, spare, rules, rng))
        spare -= Counter(coup.cards)
    rng.shuffle(coups)
    return Stack(rules, seed, turned, burned, tuple(coups))


def _hardest_first(rules: HouseRules, rng: Random) -> Iterator[str]:
    """The hardest get the pick of the cards. Rows of the tableau with a single answer are left out."""
    weights = bank.cells(Skill.THIRD_CARD, rules)
    cells = [cell for cell, weight in weights.items() if weight > min(weights.values())]
    rng.shuffle(cells)
    return cycle(sorted(cells, key=lambda cell: (-weights[cell], not cell.startswith(Hand.BANKER))))


def _coup_on(cell: str, spare: Counter[Card], rules: HouseRules, rng: Random) -> Coup:
    """A coup on this decision from the spare cards; if they have run too low for it, any coup."""
    for _ in range(_TRIES):
        model = dealt_out(bank.make(Skill.THIRD_CARD, cell, rules, Level.MIXED, rng).coup, rng, rules.decks)
        left, cards = spare.copy(), []
        for wanted in model.cards:
            if not (ranks := [card for card in +left if card.value == wanted.value]):
                break
            cards.append(card := rng.choice(ranks))
            left[card] -= 1
        else:
            return deal(cards)[0]
    return deal(rng.sample(list(spare.elements()), _LONGEST_COUP))[0]
