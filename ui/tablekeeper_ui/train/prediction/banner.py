"""The study's answer on felt, large enough for a guest across the table."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QSizePolicy

from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, Brush
from tablekeeper_ui.kit.canvas import Canvas

_HEIGHT = 112
_SIDE_MARGIN = 22
_TOP_MARGIN = 12
_HEADLINE_HEIGHT = 48
_DETAIL_HEIGHT = 44


class PredictionBanner(Canvas):
    """A headline over its detail."""

    def __init__(self) -> None:
        super().__init__(tr("The answer"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.headline = ""
        self.detail = ""

    def say(self, headline: str, detail: str) -> None:
        self.headline = headline
        self.detail = detail
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(_HEIGHT))

    def describe(self) -> str:
        return f"{self.headline} {self.detail}"

    def draw(self, brush: Brush) -> None:
        brush.box(self.area, theme.FELT_EDGE, theme.FELT, width=1.5, radius=12)
        width = self.area.width() - 2 * _SIDE_MARGIN
        headline = QRectF(_SIDE_MARGIN, _TOP_MARGIN, width, _HEADLINE_HEIGHT)
        detail = QRectF(_SIDE_MARGIN, headline.bottom(), width, _DETAIL_HEIGHT)
        brush.text(headline, self.headline, 34, theme.GOLD, LEFT, bold=True)
        brush.text(detail, self.detail, 16, theme.TEXT, LEFT, wrap=True)
