"""From a run of pictures to the cards on the felt. A picture is read only when something has come to rest in it."""

from math import atan2, degrees

import numpy as np

from tablekeeper.camera.crops import Picture
from tablekeeper.camera.flaws import flaw_of
from tablekeeper.camera.motion import Motion
from tablekeeper.camera.pictures import as_jpeg
from tablekeeper.camera.reader import CardReader, SeenCard
from tablekeeper.camera.sight import HALVES, Flaw, HandAreas, LaidCard, Region, Sight
from tablekeeper.camera.tracker import Tracker

# A card belongs to the area that holds its centre, so it may reach this far beyond it, in shares of the picture.
_OVERHANG = 0.15
_BETWEEN_LOOKS_SECONDS = 0.3
_CARD_PICTURE_SIDE = 240
_AROUND_CARD = 0.02


class Watcher:
    """Watches the two hands' areas. `readings` counts the pictures that had to be read."""

    def __init__(self, reader: CardReader, areas: HandAreas = HALVES) -> None:
        self.areas = areas
        self.motion = Motion()
        self.readings = 0
        self._reader = reader
        self._tracker = Tracker(self._is_bare)
        self._felt = {hand: np.zeros(3, np.float32) for hand in areas}
        self._flaw: Flaw | None = None
        self._read_at = 0.0
        self._areas_read: HandAreas | None = None

    def watch(self, picture: Picture, now: float) -> Sight:
        """Take the next picture. `now` is in seconds."""
        self.motion.look(picture, now)
        if self._should_read(now):
            self._read(picture, now)
        busy = frozenset(hand for hand, area in self.areas.items() if self.motion.is_busy(area))
        self._tracker.pass_time(now, calm=not busy)
        return Sight(self._tracker.deal, self._tracker.cards, busy, self._flaw)

    def _should_read(self, now: float) -> bool:
        if self._areas_read not in (None, self.areas):
            return True
        if self._tracker.wants_another_look and now - self._read_at >= _BETWEEN_LOOKS_SECONDS:
            return True
        return any(map(self.motion.is_worth_reading, self.areas.values()))

    def _read(self, picture: Picture, now: float) -> None:
        self.readings += 1
        self._read_at = now
        self._areas_read = self.areas
        rows, columns = _pixels(picture, self._both_areas(), _OVERHANG)
        part = picture[rows, columns]
        corner = np.array([columns.start, rows.start], np.float32)
        seen = self._reader.read(part)
        laid = {index: self._laid(picture, card._replace(quad=card.quad + corner)) for index, card in enumerate(seen)}
        still = {index: card for index, card in laid.items() if card and self.motion.is_still(card.region)}
        if not any(card.sure for card in self._tracker.cards):
            regions = [card.region for card in laid.values() if card]
            self._felt = {hand: self.motion.felt_colour(area, regions) for hand, area in self.areas.items()}
        self._tracker.take_reading(list(still.values()), now)
        self.motion.mark_read()
        if not any(map(self.motion.is_busy, self.areas.values())):
            self._flaw = self._flaw_in(part, [seen[index] for index in still])

    def _flaw_in(self, picture: Picture, cards: list[SeenCard]) -> Flaw | None:
        """Beside a sure card, a scrap glimpsed under a passing hand is no reason to move the camera."""
        is_asking = any(laid.picture and not laid.gone for laid in self._tracker.cards)
        if any(card.sure for card in cards) and not is_asking:
            return None
        return flaw_of(picture, cards)

    def _both_areas(self) -> Region:
        lefts, tops, rights, bottoms = zip(*self.areas.values(), strict=True)
        return Region(min(lefts), min(tops), max(rights), max(bottoms))

    def _laid(self, picture: Picture, seen: SeenCard) -> LaidCard | None:
        """The card, if it lies in a hand's area."""
        height, width = picture.shape[:2]
        x, y, across, down = seen.box
        region = Region(x / width, y / height, (x + across) / width, (y + down) / height)
        hand = next((hand for hand, area in self.areas.items() if area.holds(*region.centre)), None)
        if hand is None:
            return None
        side = seen.quad[3] - seen.quad[0]
        angle = degrees(atan2(side[0], side[1])) % 180
        close_up = b"" if seen.sure else as_jpeg(picture[_pixels(picture, region, _AROUND_CARD)], _CARD_PICTURE_SIDE)
        return LaidCard(0, hand, seen.card, seen.sure, region, 0, angle, picture=close_up)

    def _is_bare(self, card: LaidCard) -> bool:
        return self.motion.is_bare(card.region, self._felt[card.hand])


def _pixels(picture: Picture, region: Region, margin: float) -> tuple[slice, slice]:
    """The rows and columns of a region, with a margin round it."""
    height, width = picture.shape[:2]
    rows = slice(max(0, int((region.top - margin) * height)), int((region.bottom + margin) * height))
    columns = slice(max(0, int((region.left - margin) * width)), int((region.right + margin) * width))
    return rows, columns
