"""Knowing a card again from one reading to the next, so that covering, nudging or squaring it up adds nothing."""

from collections.abc import Callable
from itertools import count
from math import dist
from typing import NamedTuple

from tablekeeper.camera.sight import LaidCard

# The reader tries for this long before a person is asked.
DOUBT_SECONDS = 0.9
# Lifting the only card for a moment does not end a deal.
_CLEAR_SECONDS = 0.3
# On a cloth that cannot be told from a hand, an area counts as cleared when it has been still and empty for this long.
_EMPTY_SECONDS = 3.0
_SAME_PLACE_SHARE = 0.4


class _Pairing(NamedTuple):
    known: LaidCard
    seen: LaidCard


class Tracker:
    """The cards laid since the felt was last cleared. `is_bare` says whether a card's place now shows the felt."""

    def __init__(self, is_bare: Callable[[LaidCard], bool]) -> None:
        self.deal = 0
        self._is_bare = is_bare
        self._known: dict[int, LaidCard] = {}
        self._first_seen: dict[int, float] = {}
        self._numbers = count(1)
        self._readings = 0
        self._unseen: set[int] = set()
        self._empty_since: float | None = None
        # The cards of a deal that only time has ended. If they show again, they were merely covered.
        self._maybe_covered: dict[int, LaidCard] = {}

    @property
    def cards(self) -> tuple[LaidCard, ...]:
        return tuple(self._known.values())

    @property
    def wants_another_look(self) -> bool:
        """Whether a doubtful card in sight has not yet had all its time."""
        return any(not card.sure and not card.picture and card.id not in self._unseen for card in self.cards)

    def take_reading(self, seen: list[LaidCard], now: float) -> None:
        """Take the still cards of one picture. They have no `id` or `arrival` yet, and doubtful ones have pictures."""
        self._readings += 1
        self._restore_if_only_covered(seen)
        if self._is_another_deal(seen):
            self._end_deal(keeping=[])
        unseen = list(self.cards)
        fresh = list(seen)
        for same in (_same_card, _same_place, self._was_moved):
            for known, again in _paired(unseen, fresh, same):
                self._known[known.id] = self._updated(known, again, now)
        for card in fresh:
            if not any(_may_be(known, card) for known in unseen) and not self._is_a_corner_of_another(card):
                self._add(card, now)
        self._unseen = {card.id for card in unseen}
        for card in unseen:
            self._miss(card)

    def pass_time(self, now: float, *, calm: bool) -> None:
        """End the deal once its cards have been taken away. `calm` means that nothing moves in either area."""
        # A doubtful thing that outlasts the cards, such as a chip, does not hold the deal open.
        staying = [card for card in self.cards if card.id not in self._unseen]
        if not self._unseen or any(card.sure for card in staying):
            self._empty_since = None
            return
        all_gone = all(self._known[number].gone for number in self._unseen)
        if self._empty_since is None or not (all_gone or calm):
            self._empty_since = now
        if now - self._empty_since >= (_CLEAR_SECONDS if all_gone else _EMPTY_SECONDS):
            covered = {} if all_gone else self._known
            self._end_deal(keeping=staying)
            self._maybe_covered = covered

    def _end_deal(self, keeping: list[LaidCard]) -> None:
        self.deal += 1
        self._known = {card.id: card for card in keeping}
        self._first_seen = {card.id: self._first_seen[card.id] for card in keeping}
        self._unseen = set()
        self._empty_since = None

    def _restore_if_only_covered(self, seen: list[LaidCard]) -> None:
        if not any(card.sure for card in seen):
            return
        covered = self._maybe_covered
        self._maybe_covered = {}
        if any(_same_card(known, card) and _share_a_place(known, card) for known in covered.values() for card in seen):
            self._known = covered
            self._first_seen = dict.fromkeys(covered, 0.0)

    def _is_another_deal(self, seen: list[LaidCard]) -> bool:
        """Whether the cards were swept and others dealt, with never a still moment between."""
        known = [card for card in self.cards if card.sure]
        sure = [card for card in seen if card.sure]
        if len(known) < 2 or not sure or any(old.card == new.card for old in known for new in sure):
            return False
        return all(self._is_bare(old) or any(_share_a_place(old, new) for new in sure) for old in known)

    def _was_moved(self, known: LaidCard, seen: LaidCard) -> bool:
        """A card has left its place, and this could be it."""
        if known.sure and seen.sure:
            return known.card == seen.card and self._is_bare(known)
        return known.hand is seen.hand and not known.gone and self._is_bare(known)

    def _updated(self, known: LaidCard, seen: LaidCard, now: float) -> LaidCard:
        moved = known._replace(hand=seen.hand, gone=False)
        if known.sure and not seen.sure and _share_a_place(known, seen):
            # It is partly covered, so where it lay is the better guide.
            return moved
        moved = moved._replace(region=seen.region, angle=seen.angle)
        if known.sure or seen.sure:
            return moved._replace(card=known.card if known.sure else seen.card, sure=True, picture=b"")
        if known.picture:
            # A person may be reading the question, so it does not change.
            return moved
        has_had_its_time = now - self._first_seen[known.id] >= DOUBT_SECONDS
        return moved._replace(card=seen.card or known.card, picture=seen.picture if has_had_its_time else b"")

    def _is_a_corner_of_another(self, card: LaidCard) -> bool:
        return not card.sure and any(known.card == card.card and _share_a_place(known, card) for known in self.cards)

    def _add(self, card: LaidCard, now: float) -> None:
        number = next(self._numbers)
        self._known[number] = card._replace(id=number, arrival=self._readings, picture=b"")
        self._first_seen[number] = now

    def _miss(self, card: LaidCard) -> None:
        if card.sure or card.picture:
            self._known[card.id] = card._replace(gone=self._is_bare(card))
        else:
            # It was glimpsed once, and nobody has been asked about it.
            del self._known[card.id]
            self._unseen.discard(card.id)


def _paired(known: list[LaidCard], seen: list[LaidCard], same: Callable[[LaidCard, LaidCard], bool]) -> list[_Pairing]:
    """Pairs that are the `same` card, one to one and the nearest first. They are taken out of both lists."""
    possible = [_Pairing(old, new) for old in known for new in seen if same(old, new)]
    pairs = []
    for pair in sorted(possible, key=lambda pair: dist(pair.known.region.centre, pair.seen.region.centre)):
        if pair.known in known and pair.seen in seen:
            known.remove(pair.known)
            seen.remove(pair.seen)
            pairs.append(pair)
    return pairs


def _same_card(known: LaidCard, seen: LaidCard) -> bool:
    return known.sure and seen.sure and known.card == seen.card and known.hand is seen.hand


def _same_place(known: LaidCard, seen: LaidCard) -> bool:
    """Two sure readings that differ are two cards, even in one place."""
    return not (known.sure and seen.sure) and not known.gone and _share_a_place(known, seen)


def _may_be(unseen: LaidCard, seen: LaidCard) -> bool:
    """While a card is covered, its like elsewhere may be that card moved. The next reading will tell."""
    return unseen.sure and unseen.card == seen.card


def _share_a_place(one: LaidCard, other: LaidCard) -> bool:
    first = one.region
    second = other.region
    across = min(first.right, second.right) - max(first.left, second.left)
    down = min(first.bottom, second.bottom) - max(first.top, second.top)
    smaller = min((each.right - each.left) * (each.bottom - each.top) for each in (first, second))
    return across > 0 and down > 0 and across * down > _SAME_PLACE_SHARE * smaller
