"""One shoe's coups beside the table on which they are replayed."""

from functools import partial

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.review.coup import has_original, number_of, outcome
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.felt import Felt
from tablekeeper_ui.felt.prompt import Prompt, Tone
from tablekeeper_ui.felt.road_marks import chosen_bead_style
from tablekeeper_ui.felt.roads import RoadsPanel
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.felt.settlement import SettlementPanel
from tablekeeper_ui.kit.forms import button, escape_mnemonic, label
from tablekeeper_ui.kit.layouts import column, panel, row
from tablekeeper_ui.kit.rows import Column, RowsView
from tablekeeper_ui.review.coup_notes import CoupNotes
from tablekeeper_ui.review.frames import Frame
from tablekeeper_ui.theme import px

_K = Qt.Key


class ShoeReplay(QWidget):
    """`turned` asks for the shoe before (-1) or after (1), and `sought` for one by name."""

    turned = Signal(int)
    sought = Signal()

    def __init__(self, rules: HouseRules) -> None:
        super().__init__()
        self.setAccessibleName(tr("Coups"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.shoe: AuditedShoe | None = None
        self.frame: Frame | None = None
        self._rules, self._coups = rules, list[AuditedCoup]()
        self._marks: dict[int | None, str] = {}
        self.felt, self.roads, self.notes = Felt(Scene(rules)), RoadsPanel(), CoupNotes()
        self.settlement, self._side = SettlementPanel(Scene(rules), tr("No wagers on this coup.")), self._list_panel()
        for part in (self._side, self.felt, self.notes, self.settlement, self.roads):
            part.setParent(self)
        self.felt.prompt.chosen.connect(self.act)

    def _list_panel(self) -> QWidget:
        columns: list[Column[AuditedCoup]] = [
            Column(tr("Coup"), 54, number_of, lambda _: theme.MUTED, figures=True),
            Column(tr("Finding"), 34, lambda coup: self._marks.get(coup.index, ""), lambda _: theme.GOLD, figures=True),
            Column(
                tr("Result"),
                0,
                lambda coup: outcome(coup, self._rules),
                lambda coup: theme.LIGHT_OF.get(coup.winner or "", theme.TEXT),
            ),
        ]
        self.list = RowsView(tr("Coups of this shoe"), columns)
        self.list.horizontalHeader().hide()
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.chosen.connect(self.show_row)
        self._name, self._about = button("", self.sought.emit, "key", focus=False), label(role="muted", wrap=True)
        turns = [button(sign, partial(self.turned.emit, step), focus=False) for sign, step in (("‹", -1), ("›", 1))]
        for turn, name in zip(turns, (tr("The shoe before"), tr("The next shoe")), strict=True):
            turn.setAccessibleName(name)
            turn.setFixedWidth(px(theme.TOUCH))
        for part in (self._name, self._about):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._name.setToolTip(tr("Go to a shoe and coup (Ctrl+L)"))
        side = panel(box := column(top := row(turns[0], self._name, turns[1]), self._about, self.list))
        top.setSpacing(px(3))
        box.setContentsMargins(px(6), px(6), px(6), px(6))
        return side

    def show_shoe(self, shoe: AuditedShoe | None, coups: list[AuditedCoup], about: str, index: int | None) -> None:
        """`coups` are those that the filter keeps. It opens the first from `index` on, or else the last."""
        self.shoe, self._coups, self._rules = shoe, coups, (shoe and shoe.rules) or self._rules
        self._marks = {each.where.coup_index: "✎" for each in shoe.corrections} if shoe else {}
        self._marks |= {each.where.coup_index: "⚠" for each in shoe.findings} if shoe else {}
        name = tr("Shoe {name}", name=shoe.name) if shoe and shoe.name else tr("Go to")
        self._name.setText(escape_mnemonic(name))
        self._name.setAccessibleName(name)
        self._about.setText(about)
        self.list.rows.show_rows(coups)
        later = [place for place, coup in enumerate(coups) if index is not None and coup.index >= index]
        self.show_row(later[0] if later else len(coups) - 1)
        self.list.scrollTo(self.list.currentIndex(), RowsView.ScrollHint.PositionAtCenter)

    def show_row(self, place: int) -> None:
        place = min(max(0, place), len(self._coups) - 1)
        coup = self._coups[place] if self._coups else None
        self.list.selectRow(place)
        self.notes.show_coup(self.shoe, coup)
        self._show(Frame(coup, self._rules) if coup else None)
        self._arrange()

    def _show(self, frame: Frame | None) -> None:
        self.frame = frame
        scene = frame.scene() if frame else Scene(self._rules)
        self.felt.show_scene(scene)
        self.settlement.show_scene(scene)
        nothing = Prompt(tr("No coup to show"), tr("Try another shoe, or clear the filters."), Tone.WARNING)
        self.felt.prompt.show_prompt(frame.prompt() if frame else nothing)
        scored = self.shoe.scores(frame.coup.index + (frame.out is None)) if self.shoe and frame else []
        self.roads.show_scores(scored, self._rules.names)

    def act(self, action: str) -> None:
        if frame := self.frame:
            if action != "original":
                self._show(frame.stepped(1 if action == "forward" else -1))
            elif has_original(frame.coup):
                self._show(frame._replace(out=None, original=not frame.original))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, place = _K(event.key()), self.list.currentIndex().row()
        actions = {_K.Key_Left: "back", _K.Key_Right: "forward", _K.Key_Space: "forward", _K.Key_O: "original"}
        rows = {_K.Key_Up: place - 1, _K.Key_Down: place + 1, _K.Key_Home: 0, _K.Key_End: len(self._coups)}
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and key in (_K.Key_Up, _K.Key_Down):
            pages, bar = 1 if key == _K.Key_Down else -1, self.notes.scroll_area.verticalScrollBar()
            self.settlement.turn_page(pages)
            bar.setValue(bar.value() + pages * bar.pageStep())
        elif key in actions:
            self.act(actions[key])
        elif key in rows:
            self.show_row(rows[key])
        elif key in (_K.Key_PageUp, _K.Key_PageDown):
            self.turned.emit(1 if key == _K.Key_PageDown else -1)
        else:
            event.ignore()

    def showEvent(self, event: QShowEvent) -> None:
        self.roads.set_style(chosen_bead_style())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        QTimer.singleShot(0, self, lambda: self.list.scrollTo(self.list.currentIndex()))

    def _arrange(self) -> None:
        room, gap, left, right = self.rect(), px(7), px(224 * theme.text_size()), px(318)
        roads = max(px(112), min(int(room.height() * 0.22), room.height() - px(470)))
        self._side.setGeometry(0, 0, left, room.height())
        self.roads.setGeometry(room.adjusted(left + gap, room.height() - roads, 0, 0))
        self.felt.setGeometry(room.adjusted(left + gap, 0, -right - gap, -roads - gap))
        side = QRect(room.width() - right, 0, right, self.felt.height())
        settled = not self.frame or bool(self.frame.coup.coup)
        notes = min(self.notes.height_for(right), int(side.height() * 0.66)) if settled else side.height()
        self.notes.setGeometry(side.adjusted(0, 0, 0, notes - side.height()))
        self.notes.setVisible(bool(self.frame))
        self.settlement.setGeometry(side.adjusted(0, notes + gap if self.frame else 0, 0, 0))
        self.settlement.setVisible(settled)
