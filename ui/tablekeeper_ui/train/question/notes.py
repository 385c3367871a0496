"""The column beside a question: its wagers while it is open, and the lesson once it is missed."""

from PySide6.QtWidgets import QFrame, QWidget

from tablekeeper.text import tr
from tablekeeper.training.coups import Decision
from tablekeeper.training.questions import Form, Posed
from tablekeeper.training.skills import Skill
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.question.stage import scene_of
from tablekeeper_ui.train.tableau_grid import TableauGrid
from tablekeeper_ui.widgets.forms import clear, column, label, scrolling
from tablekeeper_ui.widgets.settlement import SettlementList


class Notes(QFrame):
    """`footer` is for whoever asks the questions, and is left as it is."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._body, self.footer = column(), column()
        self._scroll = scrolling(self._body)
        self.setLayout(box := column(self._scroll, self.footer))
        box.setContentsMargins(px(12), px(12), px(12), px(12))
        box.setStretch(0, 1)

    def show_parts(self, *parts: QWidget) -> None:
        clear(self._body)
        for part in parts:
            self._body.addWidget(part)
        self._body.addStretch(1)
        self._scroll.verticalScrollBar().setValue(0)

    def turn_page(self, pages: int) -> None:
        bar = self._scroll.verticalScrollBar()
        bar.setValue(bar.value() + pages * bar.pageStep() // 2)

    def show_lesson(self, posed: Posed, given: str) -> None:
        parts: list[QWidget] = [label(tr("WHY"), "heading"), label(posed.fault(given) or posed.reason, wrap=True)]
        if method := posed.method_for(given):
            parts += [label(tr("IN YOUR HEAD"), "heading"), *(label(step, "warning", wrap=True) for step in method)]
        question = posed.question
        decision = Decision.of(question.coup)
        if decision and (question.skill is Skill.THIRD_CARD or posed.answer == "cards" or posed.cell.startswith("5:")):
            parts += [
                label(tr("● DRAWS"), "heading"),
                grid := TableauGrid(tr("The tableau"), posed.rules.names, decision),
            ]
            grid.setFixedHeight(px(230))
        if posed.form is not Form.CHOICE:
            parts.append(settlement := SettlementList(scene_of(posed, revealed=True), ""))
            settlement.resize(self._scroll.viewport().width() - px(10), 0)
            settlement.arrange(self._scroll.viewport().height())
        self.show_parts(*parts)
