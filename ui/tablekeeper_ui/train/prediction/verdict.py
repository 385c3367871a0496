"""The answer on felt, large enough for a guest across the table."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QSizePolicy

from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, Brush
from tablekeeper_ui.kit.canvas import Canvas


class PredictionBanner(Canvas):
    def __init__(self) -> None:
        super().__init__(tr("The answer"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.headline = self.detail = ""

    def say(self, headline: str, detail: str) -> None:
        self.headline, self.detail = headline, detail
        self.setAccessibleDescription(f"{headline} {detail}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(112))

    def draw(self, brush: Brush) -> None:
        brush.box(self.area, theme.FELT_EDGE, theme.FELT, 1.5, 12)
        width = self.area.width() - 44
        brush.text(QRectF(22, 12, width, 48), self.headline, 34, theme.GOLD, LEFT, bold=True)
        brush.text(QRectF(22, 60, width, 44), self.detail, 16, theme.TEXT, LEFT, wrap=True)
