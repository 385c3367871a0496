"""An audit's main figures, as a row of tiles."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QSizePolicy

from tablekeeper.audit.summary.files import Audit
from tablekeeper.audit.summary.totals import Totals
from tablekeeper.money import show_number
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush, split_across
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.main_and_side import GAP
from tablekeeper_ui.theme import px

_NOT_KNOWN = "–"
_WIDTH = 600
_HEIGHT = 84
_NAME_HEIGHT = 22
_NAME_SIZE = 13
_FIGURE_SIZE = 32
_INSET_ACROSS = 8
_INSET_DOWN = 6


class Headlines(Canvas):
    """The audit's main figures, side by side. An amount has a line for each currency."""

    def __init__(self) -> None:
        super().__init__(tr("Totals"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.figures: dict[str, str] = {}

    def sizeHint(self) -> QSize:
        return QSize(px(_WIDTH), px(_HEIGHT))

    def show_audit(self, audit: Audit) -> None:
        self.figures = {
            tr("Findings"): show_number(audit.found.total()) if audit.found or audit.checked else _NOT_KNOWN,
            tr("Coups"): show_number(audit.coups),
            tr("Overpaid"): _wrongly_paid(audit, lambda totals: totals.all.overpaid),
            tr("Underpaid"): _wrongly_paid(audit, lambda totals: totals.all.underpaid),
            tr("Staked"): _in_each_currency(audit, lambda totals: totals.all.staked),
            tr("House win due"): _in_each_currency(audit, lambda totals: totals.all.house_net),
        }
        self.update()

    def describe(self) -> str:
        return ", ".join(f"{name} {figure}" for name, figure in self.figures.items())

    def draw(self, brush: Brush) -> None:
        places = split_across(self.area.adjusted(0, 0, GAP, 0), max(1, len(self.figures)))
        for index, (name, figure) in enumerate(self.figures.items()):
            colour = theme.GOLD if index == 0 else theme.TEXT
            _draw_tile(brush, places[index].adjusted(0, 0, -GAP, 0), name, figure, colour)


def _wrongly_paid(audit: Audit, amount_of: Callable[[Totals], int]) -> str:
    """Nothing is known to be rightly paid where no payment was checked."""
    known = audit.checked.payments or audit.checked.assumed_paid or any(map(amount_of, audit.totals.values()))
    return _in_each_currency(audit, amount_of) if known else _NOT_KNOWN


def _in_each_currency(audit: Audit, amount_of: Callable[[Totals], int]) -> str:
    lines = [
        f"{currency.show(amount_of(totals))} {currency.symbol}".strip() for currency, totals in audit.totals.items()
    ]
    return "\n".join(lines) or _NOT_KNOWN


def _draw_tile(brush: Brush, tile: QRectF, name: str, figure: str, colour: str) -> None:
    brush.box(tile, theme.PANEL, radius=10)
    room = tile.adjusted(_INSET_ACROSS, _INSET_DOWN, -_INSET_ACROSS, -_INSET_DOWN)
    name_place = QRectF(room.left(), room.top(), room.width(), _NAME_HEIGHT)
    brush.text(name_place, name.upper(), _NAME_SIZE, theme.MUTED, bold=True)
    brush.text(room.adjusted(0, _NAME_HEIGHT, 0, 0), figure, _FIGURE_SIZE, colour, bold=True, wrap="\n" in figure)
