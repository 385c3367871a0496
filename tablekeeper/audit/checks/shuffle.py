"""Signs of a false shuffle: cards in factory order, or in the order of the shoe before."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate, groupby

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.findings import Finding, FindingKind
from tablekeeper.game.cards import ANY_TEN, CARDS, RANKS, SUITS, Card, show_cards
from tablekeeper.game.shoe import CardCount
from tablekeeper.text import tr

# The shortest runs that chance gives in under 1 of 50,000 pairs of shoes, by how much is known of each card.
WITH_SUITS = 6
RANKS_ONLY = 9
VALUES_ONLY = 12
# A shoe of nothing but tens would otherwise be compared from every card to every card.
_MOST_STARTS_TRIED = 16
_MOST_CARDS_SHOWN = 12
_VALUE_DIGITS = {card: str(card.value) for card in CARDS.values()}


class CardOrder:
    """Cards in the order they left a shoe. `name` is the shoe's."""

    def __init__(self, cards: Sequence[Card] = (), name: str = "") -> None:
        self.cards = cards
        self.name = name
        # A window is the values of the shortest possible run, as text. Two shoes share few, and a set finds them fast.
        values = "".join(map(_VALUE_DIGITS.__getitem__, cards))
        self._windows = [values[start : start + WITH_SUITS] for start in range(len(values) - WITH_SUITS + 1)]

    def runs_from(self, earlier: "CardOrder") -> list[range]:
        """The stretches of these cards that repeat `earlier` beyond chance. Those that touch are joined."""
        shared = set(self._windows).intersection(earlier._windows)
        if not shared:
            return []
        earlier_starts = earlier._starts_of(shared)
        runs: list[range] = []
        for start, window in enumerate(self._windows):
            if window not in shared:
                continue
            well_inside_last_run = runs and start + VALUES_ONLY <= runs[-1].stop
            if well_inside_last_run:
                continue
            candidates = earlier_starts[window][:_MOST_STARTS_TRIED]
            length = max(_run_length(self.cards[start:], earlier.cards[other:]) for other in candidates)
            if length:
                _add_run(runs, range(start, start + length))
        return runs

    def _starts_of(self, windows: set[str]) -> dict[str, list[int]]:
        starts = defaultdict(list)
        for start, window in enumerate(self._windows):
            if window in windows:
                starts[window].append(start)
        return starts


def _add_run(runs: list[range], run: range) -> None:
    """Append a run, or join it to the last one if they touch."""
    if runs and run.start <= runs[-1].stop:
        last = runs.pop()
        run = range(last.start, max(last.stop, run.stop))
    runs.append(run)


def _run_length(cards: Sequence[Card], earlier: Sequence[Card]) -> int:
    """How many cards agree from the start of both, or 0 if chance explains them."""
    needed = []
    for card, other in zip(cards, earlier, strict=False):
        if not could_be_same(card, other):
            break
        needed.append(_length_needed(card, other))
    return len(needed) if _beyond_chance(needed) else 0


def _length_needed(card: Card, other: Card) -> int:
    """How long a run must be if no more is known of its cards than of these two."""
    if ANY_TEN in (card.rank, other.rank):
        return VALUES_ONLY
    return WITH_SUITS if card.suit and other.suit else RANKS_ONLY


def _beyond_chance(needed: Sequence[int]) -> bool:
    """Whether some stretch of agreeing cards is as long as each card in it needs."""
    for length in (WITH_SUITS, RANKS_ONLY, VALUES_ONLY):
        for known_well_enough, stretch in groupby(need <= length for need in needed):
            if known_well_enough and len(list(stretch)) >= length:
                return True
    return False


def could_be_same(one: Card, other: Card) -> bool:
    """Whether two cards agree in all that is known of both."""
    if one.suit and other.suit and one.suit != other.suit:
        return False
    if ANY_TEN in (one.rank, other.rank):
        return one.value == other.value
    return one.rank == other.rank


# Rising and falling, with each suit twice over, so that a pack may start at the ace or the two.
_FACTORY = CardOrder([CARDS[rank + suit] for ranks in (RANKS, RANKS[::-1]) for suit in SUITS for rank in ranks * 2])


def check_shuffle(shoe: AuditedShoe, order: CardOrder, earlier: CardOrder) -> None:
    """Add a finding to `shoe` for each suspect run. `order` is its cards, as `order_of` gives them."""
    for run in order.runs_from(_FACTORY):
        cards = _show_run(order, run)
        message = tr("{count} cards came out in the order of a new pack: {cards}.", count=len(run), cards=cards)
        _report_run(shoe, run, FindingKind.FACTORY_ORDER, message)
    for run in order.runs_from(earlier):
        message = tr(
            "{count} cards came out as they did in shoe {shoe}: {cards}.",
            count=len(run),
            shoe=earlier.name,
            cards=_show_run(order, run),
        )
        _report_run(shoe, run, FindingKind.REPEATED_RUN, message)


def _show_run(order: CardOrder, run: range) -> str:
    cards = tuple(order.cards[run.start : run.stop])
    if len(cards) > _MOST_CARDS_SHOWN:
        return f"{show_cards(cards[:_MOST_CARDS_SHOWN])} …"
    return show_cards(cards)


def _report_run(shoe: AuditedShoe, run: range, kind: FindingKind, message: str) -> None:
    """Place the finding at the coup where the run starts."""
    coup_ends = list(accumulate(len(_cards_of(coup)) for coup in shoe.coups))
    coup = shoe.coups[bisect_right(coup_ends, run.start)]
    advice = tr("Check the shuffle.")
    shoe.report([Finding(kind, f"{message} {advice}")], shoe.place_of(coup))


def _cards_of(coup: AuditedCoup) -> tuple[Card, ...]:
    """In shoe order. A journal's coup stands as corrected, and a spreadsheet's as it lay."""
    hands = coup.played.coup if coup.played else coup.laid
    return hands.cards if hands else ()


def order_of(shoe: AuditedShoe) -> CardOrder:
    """The cards of all a shoe's coups."""
    return CardOrder([card for coup in shoe.coups for card in _cards_of(coup)], shoe.name)


def decks_hold(decks: int, cards: Sequence[Card]) -> bool:
    """Whether so many decks hold all these cards. It spares an honest shoe from being counted card by card."""
    count = CardCount(decks)
    for card, copies in Counter(cards).items():
        # If there is room for the last copy, there was for the others.
        count.add(card, copies - 1)
        if count.too_many(card):
            return False
        count.add(card)
    return True
