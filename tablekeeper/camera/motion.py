"""Which parts of the felt are still, have changed, or are bare. It works on a coarse grid, which costs very little."""

import cv2
import numpy as np
from numpy.typing import NDArray

from tablekeeper.camera.crops import Picture
from tablekeeper.camera.sight import Region

# A card must lie this long before it is read. That is two frames of a slow camera.
STILL_SECONDS = 0.18

_COLUMNS = 128
_ROWS = 72
# In levels of 255. Less than this is noise or flicker.
_CHANGE = 20
# The fewest changed cells that are worth a reading: the index of a card that was laid on another.
_FEWEST_CELLS = 8
_MOST_MOVING_SHARE = 0.03
# A place is bare if this much of it has the felt's colour. The rest may be print.
_BARE_SHARE = 0.6
_SAME_TINT = 0.07
# Against the felt's own brightness: a shadow is darker, and a card far lighter.
_FELT_BRIGHTNESS = (0.4, 1.6)

_Grid = NDArray[np.float32]
_Cells = tuple[slice, slice]


class Motion:
    """Follows a run of pictures."""

    def __init__(self) -> None:
        self._grid: _Grid = np.zeros((_ROWS, _COLUMNS, 3), np.float32)
        self._when_read: _Grid = np.full_like(self._grid, -255)
        self._moved_at = np.zeros((_ROWS, _COLUMNS))
        self._still = np.zeros((_ROWS, _COLUMNS), bool)
        self._unread = ~self._still
        self.has_changed = True

    def look(self, picture: Picture, now: float) -> None:
        # Skipping pixels first makes the averaging several times cheaper.
        sparse = cv2.resize(picture, (4 * _COLUMNS, 4 * _ROWS), interpolation=cv2.INTER_NEAREST)
        grid = cv2.resize(sparse, (_COLUMNS, _ROWS), interpolation=cv2.INTER_AREA).astype(np.float32)
        moved = _differs(grid, self._grid)
        self._grid = grid
        self._moved_at[moved] = now
        self._still = now - self._moved_at >= STILL_SECONDS
        self._unread = _differs(grid, self._when_read)
        self.has_changed = bool(moved.any())

    def is_worth_reading(self, area: Region) -> bool:
        """Whether something there has come to rest since it was last read."""
        cells = _cells(area)
        return bool((self._unread[cells] & self._still[cells]).sum() >= _FEWEST_CELLS)

    def is_busy(self, area: Region) -> bool:
        cells = _cells(area)
        return bool((self._unread[cells] | ~self._still[cells]).sum() >= _FEWEST_CELLS)

    def mark_read(self) -> None:
        """What is still has been read. What is moving will need reading, whatever it comes to rest as."""
        self._when_read = np.where(self._still[:, :, None], self._grid, np.float32(-255))
        self._unread = ~self._still

    def is_still(self, region: Region) -> bool:
        return bool((~self._still[_cells(region)]).mean() <= _MOST_MOVING_SHARE)

    def felt_colour(self, area: Region, cards: list[Region]) -> _Grid:
        """The usual colour of an area, apart from its cards."""
        counted = np.zeros((_ROWS, _COLUMNS), bool)
        counted[_cells(area)] = True
        for card in cards:
            counted[_cells(card)] = False
        return np.asarray(np.median(self._grid[counted if counted.any() else ~counted], axis=0), np.float32)

    def is_bare(self, region: Region, felt: _Grid) -> bool:
        """Whether a place shows the felt, rather than a card or a hand."""
        # The small sum keeps the tint of a very dark cloth from being mere noise.
        colours = self._grid[_cells(region)] + 8
        brightness = colours.sum(axis=2)
        felt_brightness = float(felt.sum()) + 24
        tint = np.abs(colours / brightness[:, :, None] - (felt + 8) / felt_brightness).max(axis=2)
        darkest, lightest = np.multiply(_FELT_BRIGHTNESS, felt_brightness)
        like_felt = (tint < _SAME_TINT) & (brightness > darkest) & (brightness < lightest)
        return bool(like_felt.mean() >= _BARE_SHARE)


def _differs(grid: _Grid, earlier: _Grid) -> NDArray[np.bool_]:
    """The cells that differ, allowing for a change of exposure over the whole picture."""
    gain = np.median((np.abs(earlier[::4, ::4, 1]) + 1) / (grid[::4, ::4, 1] + 1)).clip(0.8, 1.25)
    difference = np.abs(grid * gain - earlier)
    return np.asarray(np.maximum(np.maximum(difference[..., 0], difference[..., 1]), difference[..., 2]) > _CHANGE)


def _cells(region: Region) -> _Cells:
    left = int(np.clip(region.left * _COLUMNS, 0, _COLUMNS - 1))
    top = int(np.clip(region.top * _ROWS, 0, _ROWS - 1))
    right = max(left + 1, round(region.right * _COLUMNS))
    bottom = max(top + 1, round(region.bottom * _ROWS))
    return slice(top, bottom), slice(left, right)
