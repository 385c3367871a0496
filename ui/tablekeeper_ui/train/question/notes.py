"""The column beside a question: its wagers while it is open, and the lesson once it is missed."""

from PySide6.QtWidgets import QFrame, QLabel, QWidget

from tablekeeper.betting.settlement import Payout
from tablekeeper.text import tr
from tablekeeper.training.coups import Decision
from tablekeeper.training.primers import decision_taught, pay_tables, primer
from tablekeeper.training.questions import AnswerForm, PosedQuestion, read_steps, show_wager
from tablekeeper.training.skills import Skill
from tablekeeper_ui.felt.settlement import SettlementList
from tablekeeper_ui.felt.stacks import StackView
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import Margins, clear, column, group, scrolling
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.question.felt import scene_of
from tablekeeper_ui.train.tableau_grid import TableauGrid

_MARGINS = Margins(12, 12, 12, 12)
_TABLEAU_HEIGHT = 204
_STACK_HEIGHT = 140
_BEFORE_EMPTY_SPACE = 1000


class QuestionNotes(QFrame):
    """The column beside a question. `footer` is for whoever asks the questions, and is left as it is."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._body = column(margins=Margins(right=4))
        self.footer = column()
        self._scroll = scrolling(self._body)
        self.setLayout(column(self._scroll, self.footer, margins=_MARGINS, stretch=(1, 0)))

    def show_question(self, posed: PosedQuestion, wagers: QWidget) -> None:
        skill = posed.question.skill
        self._show(label(skill.label.upper(), "heading"), label(skill.guide, "muted", wrap=True), wagers)
        self._body.setStretchFactor(wagers, _BEFORE_EMPTY_SPACE)

    def add_primer(self, posed: PosedQuestion) -> QWidget:
        """The rules of the open question's skill, beneath it. They go when the question does."""
        skill = posed.question.skill
        under_stacks = posed.question.real and len(posed.question.wagers) > 1
        paragraphs = [label(words, "" if under_stacks else "large", wrap=True) for words in primer(skill, posed.rules)]
        parts: list[QWidget] = [label(tr("THE RULE"), "heading"), *paragraphs]
        parts += [_tableau(posed, None)] if skill is Skill.THIRD_CARD else _pay_tables(posed)
        holder = group(column(*parts))
        self._body.insertWidget(self._body.count() - 1, holder)
        return holder

    def _show(self, *parts: QWidget) -> None:
        clear(self._body)
        for part in parts:
            self._body.addWidget(part)
        self._body.addStretch(1)
        self._scroll.verticalScrollBar().setValue(0)

    def turn_page(self, pages: int) -> None:
        bar = self._scroll.verticalScrollBar()
        bar.setValue(bar.value() + pages * bar.pageStep() // 2)

    def show_lesson(self, posed: PosedQuestion, given: str) -> None:
        parts: list[QWidget] = [label(tr("WHY"), "heading"), _large(posed.fault(given) or posed.reason)]
        if method := posed.method_for(given):
            parts += [label(tr("IN YOUR HEAD"), "heading"), *(_large(step, "large-warning") for step in method)]
        if decision := decision_taught(posed):
            parts += [label(tr("A dot is a draw."), "muted"), _tableau(posed, decision)]
        if posed.form is AnswerForm.STEPS:
            if payout := _wager_to_study(posed, given):
                parts.append(_paid_stack(payout, posed))
            settlement = SettlementList(scene_of(posed, revealed=True), "")
            parts.append(settlement)
            settlement.resize(self._scroll.viewport().width() - px(10), 0)
            settlement.arrange(self._scroll.viewport().height())
        self._show(*parts, *_pay_tables(posed, given))


def _wager_to_study(posed: PosedQuestion, given: str) -> Payout | None:
    """The first winner of a layout of real chips that was not paid what it is due."""
    paid = {step.spot: step.amount for step in read_steps(given, posed.rules)}
    wrong = [payout for payout in posed.payouts if payout.due > 0 and paid.get(payout.spot) != payout.due]
    return wrong[0] if wrong and posed.question.real else None


def _paid_stack(payout: Payout, posed: PosedQuestion) -> QWidget:
    view = StackView(posed.rules)
    view.show_stack(posed.rules, payout.stake, show_wager(payout.wager, posed.rules), payout.due)
    view.setFixedHeight(px(_STACK_HEIGHT))
    return view


def _large(words: str, role: str = "large") -> QLabel:
    return label(words, role, wrap=True)


def _pay_tables(posed: PosedQuestion, given: str = "") -> list[QWidget]:
    """Under a heading, or “Player has a pair: 11 to 1” would be read as a fact about these cards."""
    tables: list[QWidget] = [label(table, "muted", wrap=True) for table in pay_tables(posed, given)]
    return [label(tr("PAY TABLE, FOR ANY COUP"), "heading", wrap=True), *tables] if tables else []


def _tableau(posed: PosedQuestion, ringed: Decision | None) -> QWidget:
    grid = TableauGrid(tr("The tableau"), posed.rules.names, ringed)
    grid.setFixedHeight(px(_TABLEAU_HEIGHT))
    return grid
