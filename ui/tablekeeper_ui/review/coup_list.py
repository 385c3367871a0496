"""The list of one shoe's coups, under the buttons that change the shoe."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QPushButton

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.review.coup import number_of, result_label
from tablekeeper.entry.intents import Shortcut, TurnPage
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.forms import SignButton, button, label, relabel, with_key
from tablekeeper_ui.kit.layouts import Margins, column, ignore_width_hint, row
from tablekeeper_ui.kit.rows import STRETCH, Column, RowsView

OPEN_IN_CHECK = Shortcut("C")
_MARGINS = Margins(6, 6, 6, 6)
_BUTTON_SPACING = 3
_NUMBER_WIDTH = 54
_SIGN_WIDTH = 34


class CoupList(QFrame):
    """A shoe's name and coups. `go_to_pressed` asks for another shoe by name."""

    go_to_pressed = Signal()

    def __init__(self, rules: HouseRules) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._rules = rules
        # By a coup's index: whether it has a finding or a correction.
        self._signs: dict[int | None, str] = {}
        self.view = RowsView(tr("Coups of this shoe"), self._columns())
        self.view.horizontalHeader().hide()
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._name = ignore_width_hint(button("", self.go_to_pressed.emit, "key", focus=False))
        self._name.setToolTip(with_key(tr("Go to a shoe and coup"), "Ctrl+L"))
        self._about = ignore_width_hint(label(role="muted", wrap=True))
        before = self._shoe_button("‹", tr("The shoe before"), -1)
        after = self._shoe_button("›", tr("The next shoe"), 1)
        top = row(before, self._name, after, spacing=_BUTTON_SPACING)
        check = partial(send, self, OPEN_IN_CHECK)
        self._check = ignore_width_hint(button(tr("Open in Check"), check, key=OPEN_IN_CHECK.key, focus=False))
        self.setLayout(column(top, self._about, self.view, self._check, margins=_MARGINS))

    def _shoe_button(self, sign: str, name: str, step: int) -> QPushButton:
        made = SignButton(sign, name, partial(send, self, TurnPage(step)))
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return made

    def _columns(self) -> list[Column[AuditedCoup]]:
        return [
            Column(tr("Coup"), _NUMBER_WIDTH, number_of, lambda _: theme.MUTED, figures=True),
            Column(tr("Finding"), _SIGN_WIDTH, self._sign, lambda _: theme.GOLD, figures=True),
            Column(tr("Result"), STRETCH, lambda coup: result_label(coup, self._rules), _winners_colour),
        ]

    def _sign(self, coup: AuditedCoup) -> str:
        return self._signs.get(coup.index, "")

    def show_shoe(self, shoe: AuditedShoe | None, coups: list[AuditedCoup], about: str, rules: HouseRules) -> None:
        self._rules = rules
        self._signs = {}
        if shoe:
            self._signs |= {correction.where.coup_index: "✎" for correction in shoe.corrections}
            self._signs |= {finding.where.coup_index: "⚠" for finding in shoe.findings}
        relabel(self._name, tr("Shoe {name}", name=shoe.name) if shoe and shoe.name else tr("Go to"))
        self._about.setText(about)
        self._check.setEnabled(bool(coups))
        self.view.show_rows(coups)


def _winners_colour(coup: AuditedCoup) -> str:
    return theme.LIGHT_OF.get(coup.winner or "", theme.TEXT)
