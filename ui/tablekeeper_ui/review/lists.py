"""What the audit found, and what was put right. A click on either opens its coup."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablekeeper.audit.corrections import Corrected
from tablekeeper.audit.findings import Finding
from tablekeeper.audit.summary.files import Audit
from tablekeeper.money import show_number
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import column, scrolling
from tablekeeper_ui.kit.rows import Column, RowsView
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.theme import px

_Listed = Finding | Corrected


class Headlines(Canvas):
    """The audit's main figures, side by side. Each currency has its own."""

    def __init__(self) -> None:
        super().__init__(tr("Totals"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.figures: dict[str, str] = {}

    def sizeHint(self) -> QSize:
        return QSize(px(600), px(84))

    def show_audit(self, audit: Audit) -> None:
        self.figures = {tr("Findings"): show_number(audit.found.total()), tr("Coups"): show_number(audit.coups)}
        names = {
            "overpaid": tr("Overpaid"),
            "underpaid": tr("Underpaid"),
            "staked": tr("Staked"),
            "house_net": tr("House win due"),
        }
        for key, name in names.items():
            amounts = [f"{each.show(getattr(totals.all, key))} {each.symbol}" for each, totals in audit.totals.items()]
            self.figures[name] = "\n".join(map(str.strip, amounts)) or "–"
        self.setAccessibleDescription(", ".join(" ".join(each) for each in self.figures.items()))
        self.update()

    def draw(self, brush: Brush) -> None:
        width = (self.area.width() + 7) / max(1, len(self.figures))
        for index, (name, figure) in enumerate(self.figures.items()):
            tile = QRectF(index * width, 0, width - 7, self.area.height())
            brush.box(tile, theme.PANEL, radius=10)
            brush.text(tile.adjusted(8, 6, -8, 28 - tile.height()), name.upper(), 13, theme.MUTED, bold=True)
            colour = theme.TEXT if index else theme.GOLD
            brush.text(tile.adjusted(8, 28, -8, -6), figure, 32, colour, bold=True, wrap="\n" in figure)


class Listing(QWidget):
    """`opened` carries the finding or correction chosen."""

    opened = Signal(object)

    def __init__(self, name: str, columns: list[Column[Any]], none: str) -> None:
        super().__init__()
        self._several = False
        place: list[Column[_Listed]] = [
            Column(tr("Where"), 190, self._where),
            Column(tr("When"), 180, lambda each: show_moment(each.where.at), lambda _: theme.MUTED),
            Column(tr("Dealer"), 120, lambda each: each.where.dealer),
        ]
        self.headlines, self.view = Headlines(), RowsView(name, [*columns[:-1], *place, columns[-1]])
        self._none, self._notes = label(none, "title", wrap=True), label(role="muted", wrap=True)
        self._none.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._notes_area = scrolling(self._notes)
        self.setLayout(box := column(self.headlines, self.view, self._none, self._notes_area))
        box.setStretch(1, 1)
        box.setStretch(2, 1)
        self.setFocusProxy(self.view)
        self.view.chosen.connect(lambda row: self.opened.emit(self.view.rows.rows[row]))

    def _where(self, listed: _Listed) -> str:
        where = listed.where
        return f"{Path(where.file).name}\n{where.words}" if self._several else where.words

    def show_audit(self, audit: Audit, rows: list[Finding] | list[Corrected]) -> None:
        self._several = len(audit.files) > 1
        self.headlines.show_audit(audit)
        self.view.rows.show_rows(rows)
        for section, each in enumerate(self.view.rows.columns):
            # A spreadsheet often has no times, dealers or money, and the message can use their room.
            self.view.setColumnHidden(section, not any(map(each.text, rows)))
        self.view.setVisible(bool(rows))
        self._none.setVisible(not rows)
        self._notes.setText("\n".join(audit.notes))
        self._notes_area.setFixedHeight(px(20 * theme.text_size() * min(4, len(audit.notes))))


def _difference(finding: Finding) -> str:
    return "" if finding.difference is None else finding.currency.show(finding.difference)


def findings_listing() -> Listing:
    columns: list[Column[Any]] = [
        Column(tr("Finding"), 160, lambda each: f"⚠ {each.kind.label}", lambda _: theme.GOLD),
        Column(tr("Difference"), 110, _difference, figures=True),
        Column(tr("What happened"), 0, lambda each: each.message),
    ]
    return Listing(tr("Findings"), columns, f"✓ {tr('No findings')}")


def corrections_listing() -> Listing:
    columns: list[Column[Any]] = [
        Column(tr("Correction"), 190, lambda each: f"✎ {each.label}", lambda _: theme.GOLD),
        Column(tr("What happened"), 0, lambda each: each.account),
    ]
    return Listing(tr("Corrections"), columns, tr("Nothing was voided, amended or ruled on"))
