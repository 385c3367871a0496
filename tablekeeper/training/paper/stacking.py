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
        """All that is needed to make the list again."""
        coups = trn("{n} coup", "{n} coups", len(self.coups))
        return " · ".join([self.rules.summary, coups, tr("Sheet {number}", number=self.seed)])

    @property
    def needed(self) -> dict[str, int]:
        """How many cards of each rank the list names."""
        named = [card for coup in self.coups for card in coup.cards]
        if self.turned:
            named.append(self.turned)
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
        """The rule that the coup turns on, and its result."""
        return f"{explain(coup, self.rules.names)} {show_result(coup, self.rules.names)}."


def most_coups(rules: HouseRules) -> int:
    """How many coups are sure to fit between the burn and the cut card."""
    highest_value = max(CARDS[rank].burn_value for rank in RANKS)
    longest_burn = {Burn.NONE: 0, Burn.DECKS: rules.decks, Burn.VALUE: 1 + highest_value}[rules.burn]
    usable_cards = Shoe(rules.decks).size - rules.cut_card - longest_burn
    return max(1, usable_cards // _LONGEST_COUP)


def make_stack(count: int, seed: int, rules: HouseRules) -> Stack:
    """A stacking list of `count` coups. The same seed gives the same list."""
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
    turned = None
    burned = 0
    if rules.burn is Burn.VALUE:
        turned = rng.choice(list(spare))
        spare[turned] -= 1
        burned = turned.burn_value
    elif rules.burn is Burn.DECKS:
        burned = rules.decks
    coups = []
    for cell in islice(_hardest_first(rules, rng), count):
        coup = _coup_on(cell, spare, rules, rng)
        coups.append(coup)
        spare -= Counter(coup.cards)
    rng.shuffle(coups)
    return Stack(rules, seed, turned, burned, tuple(coups))


def _hardest_first(rules: HouseRules, rng: Random) -> Iterator[str]:
    """The cells to stack, hardest first, while every rank is still to be had.

    Rows of the tableau with a single answer are left out.
    """
    weights = bank.cells(Skill.THIRD_CARD, rules)
    cells = [cell for cell, weight in weights.items() if weight > min(weights.values())]
    rng.shuffle(cells)
    return cycle(sorted(cells, key=lambda cell: (-weights[cell], not cell.startswith(Hand.BANKER))))


def _coup_on(cell: str, spare: Counter[Card], rules: HouseRules, rng: Random) -> Coup:
    """A coup on this decision from the spare cards; if they have run too low for it, any coup."""
    for _ in range(_TRIES):
        question = bank.make(Skill.THIRD_CARD, cell, rules, Level.MIXED, rng)
        model = dealt_out(question.coup, rng, rules.decks)
        if cards := _cards_of_same_values(model, spare, rng):
            return deal(cards)[0]
    return deal(rng.sample(list(spare.elements()), _LONGEST_COUP))[0]


def _cards_of_same_values(model: Coup, spare: Counter[Card], rng: Random) -> list[Card] | None:
    """A spare card for each of the model's, or None if some value has run out."""
    left = spare.copy()
    cards = []
    for wanted in model.cards:
        candidates = [card for card, count in left.items() if count > 0 and card.value == wanted.value]
        if not candidates:
            return None
        card = rng.choice(candidates)
        cards.append(card)
        left[card] -= 1
    return cards
