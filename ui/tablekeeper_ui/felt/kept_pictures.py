"""Pictures of boxes and lines that were drawn before. A stake is often repeated, and a stamp is far quicker."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPixmap

from tablekeeper.house.rules import HouseRules
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import picture
from tablekeeper_ui.kit.brush import Brush

# Enough for a full table as it stands, loses, pushes and wins.
_MOST = 320
# Tags and outlines reach a little beyond their place.
_MARGIN = 3


class KeptPictures:
    """One widget's pictures. Those longest unused are dropped, and all of them when the rules change."""

    def __init__(self) -> None:
        self._pictures: OrderedDict[Hashable, QPixmap] = OrderedDict()
        self._rules: HouseRules | None = None

    def follow(self, rules: HouseRules) -> None:
        if rules is not self._rules:
            self._rules = rules
            self._pictures.clear()

    def draw(self, brush: Brush, place: QRectF, look: Hashable, draw: Callable[[Brush, QRectF], None]) -> None:
        """As `draw(brush, place)`. `look` must hold all that it shows, but for the rules."""
        width = place.width()
        height = place.height()
        key = look, round(width), round(height), brush.density, theme.text_size()
        kept = self._pictures.pop(key, None)
        if kept is None:
            with picture(width + 2 * _MARGIN, height + 2 * _MARGIN, brush.density) as (kept, own_brush):
                draw(own_brush, QRectF(_MARGIN, _MARGIN, width, height))
        self._pictures[key] = kept
        if len(self._pictures) > _MOST:
            self._pictures.popitem(last=False)
        brush.stamp(kept, place.center())
