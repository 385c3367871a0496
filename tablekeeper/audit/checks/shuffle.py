"""Signs of a false shuffle: cards in factory order, or in the order of the shoe before."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.findings import Finding, FindingKind
from tablekeeper.game.cards import ANY_TEN, CARDS, RANKS, SUITS, Card, show_cards
from tablekeeper.game.shoe import CardCount
from tablekeeper.text import tr

# The shortest runs that chance gives in under 1 of 50,000 pairs of shoes, by how much is known of each card.
WITH_SUITS, RANKS_ONLY, VALUES_ONLY = 6, 9, 12
_MOST_TRIES = 16
_SHOWN = 12
_VALUE = {card: str(card.value) for card in CARDS.values()}


class CardOrder:
    """Cards in the order they left a shoe."""

    def __init__(self, cards: Sequence[Card] = (), name: str = "") -> None:
        self.cards, self.name = cards, name
        values = "".join(map(_VALUE.__getitem__, cards))
        self._windows = [values[start : start + WITH_SUITS] for start in range(len(values) - WITH_SUITS + 1)]

    def _starts(self, windows: set[str]) -> dict[str, list[int]]:
        starts: dict[str, list[int]] = {window: [] for window in windows}
        for start, window in enumerate(self._windows) if windows else ():
            if window in windows:
                starts[window].append(start)
        return starts

    def runs_from(self, earlier: "CardOrder") -> list[range]:
        """The stretches of these cards that repeat `earlier` beyond chance. Those that touch are joined."""
        shared = earlier._starts(set(self._windows).intersection(earlier._windows))
        runs: list[range] = []
        for start, window in enumerate(self._windows) if shared else ():
            if window not in shared or (runs and start + VALUES_ONLY <= runs[-1].stop):
                continue
            length = max(self._run(start, earlier, other) for other in shared[window][:_MOST_TRIES])
            if length and runs and start <= runs[-1].stop:
                runs[-1] = range(runs[-1].start, max(runs[-1].stop, start + length))
            elif length:
                runs.append(range(start, start + length))
        return runs

    def _run(self, start: int, earlier: "CardOrder", other: int) -> int:
        """How many cards agree from these two places on, or 0 if chance explains them."""
        needs = []
        for ours, theirs in zip(self.cards[start:], earlier.cards[other:], strict=False):
            if not could_be_same(ours, theirs):
                break
            if ANY_TEN in (ours.rank, theirs.rank):
                needs.append(VALUES_ONLY)
            else:
                needs.append(WITH_SUITS if ours.suit and theirs.suit else RANKS_ONLY)
        for length in (WITH_SUITS, RANKS_ONLY, VALUES_ONLY):
            if any(known and len(list(run)) >= length for known, run in groupby(need <= length for need in needs)):
                return len(needs)
        return 0


# Each suit twice over, so that a pack may start at the ace or the two.
_FACTORY = CardOrder([CARDS[rank + suit] for ranks in (RANKS, RANKS[::-1]) for suit in SUITS for rank in ranks * 2])


def could_be_same(one: Card, other: Card) -> bool:
    ranks = one.rank == other.rank or (one.value == other.value and ANY_TEN in (one.rank, other.rank))
    return ranks and (one.suit == other.suit or not one.suit or not other.suit)


def check_shuffle(shoe: AuditedShoe, order: CardOrder, earlier: CardOrder) -> None:
    """`order` is the cards of the shoe's coups, as `order_of` gives them."""
    for kind, run in _runs(order, earlier):
        ends = list(accumulate(len(cards) for cards in cards_by_coup(shoe)))
        cards = show_cards(tuple(order.cards[run.start : run.stop][:_SHOWN])) + (" …" if len(run) > _SHOWN else "")
        facts = {"count": len(run), "cards": cards}
        if kind is FindingKind.FACTORY_ORDER:
            message = tr("{count} cards came out in the order of a new pack: {cards}.", **facts)
        else:
            message = tr("{count} cards came out as they did in shoe {shoe}: {cards}.", shoe=earlier.name, **facts)
        finding = Finding(kind, f"{message} {tr('Check the shuffle.')}")
        shoe.report([finding], shoe.place_of(shoe.coups[bisect_right(ends, run.start)]))


def _runs(order: CardOrder, earlier: CardOrder) -> Iterator[tuple[FindingKind, range]]:
    yield from ((FindingKind.FACTORY_ORDER, run) for run in order.runs_from(_FACTORY))
    yield from ((FindingKind.REPEATED_RUN, run) for run in order.runs_from(earlier))


def cards_by_coup(shoe: AuditedShoe) -> list[tuple[Card, ...]]:
    """A journal's coups stand as corrected, and a spreadsheet's as they lay."""
    hands = [coup.played.coup if coup.played else coup.laid for coup in shoe.coups]
    return [each.cards if each else () for each in hands]


def order_of(shoe: AuditedShoe) -> CardOrder:
    return CardOrder([card for cards in cards_by_coup(shoe) for card in cards], shoe.name)


def decks_hold(decks: int, cards: Sequence[Card]) -> bool:
    """A quick answer for a whole shoe, so that an honest one need not be counted card by card."""
    count = CardCount(decks)
    for card, copies in Counter(cards).items():
        count.add(card, copies - 1)
        if count.too_many(card):
            return False
        count.add(card)
    return True
