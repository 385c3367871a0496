"""The line of the test's form that picks, saves and removes a named paper."""

from collections.abc import Callable
from secrets import randbelow

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.table.words import LONGEST_NAME
from tablekeeper.text import tr
from tablekeeper.training.exam.papers import remove_paper, save_paper, saved_papers
from tablekeeper.training.exam.setting import MOST_SEED, ExamSettings
from tablekeeper_ui.kit.choices import FittingChoice
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import button, field, label
from tablekeeper_ui.kit.layouts import ignore_width_hint, row
from tablekeeper_ui.kit.pages import keyed_button
from tablekeeper_ui.train.context import TrainingContext

_DIALOG_WIDTH = 520


def new_seed() -> int:
    """What makes one paper differ from another with the same settings."""
    return randbelow(MOST_SEED)


class PaperBar(QWidget):
    """`chosen` carries the settings that the form should now hold. `filled_in` gives those that it holds."""

    chosen = Signal(object)

    def __init__(self, context: TrainingContext, page: QWidget, filled_in: Callable[[], ExamSettings]) -> None:
        super().__init__()
        self._context = context
        self._page = page
        self._filled_in = filled_in
        self._papers = saved_papers(context.store)
        self._last_title = ""
        self.choice = ignore_width_hint(FittingChoice())
        self.choice.setAccessibleName(tr("Paper"))
        self.choice.addItems([tr("Not saved"), *(paper.title for paper in self._papers)])
        self.choice.activated.connect(self._pick)
        save = keyed_button(page, "F4", lambda: context.instructor.ask(page, self._ask_for_title), tr("Save as…"))
        self._remove = button(tr("Remove"), lambda: context.instructor.ask(page, self._ask_to_remove))
        self.setLayout(row(label(tr("Paper")), self.choice, save, self._remove, stretch=(0, 1)))

    @property
    def title(self) -> str:
        index = self.choice.currentIndex()
        return self._papers[index - 1].title if index else ""

    def follow(self, setting: ExamSettings) -> None:
        """Show the saved paper that has these settings. One that has been changed is no longer that paper."""
        self._last_title = setting.title or self._last_title
        same = [index for index, paper in enumerate(self._papers, 1) if paper == replace(setting, title=paper.title)]
        self.choice.setCurrentIndex(same[0] if same else 0)
        self._remove.setEnabled(bool(same))

    def _pick(self, index: int) -> None:
        self.chosen.emit(self._papers[index - 1] if index else replace(self._filled_in(), title="", seed=new_seed()))

    @property
    def _instructor(self) -> str:
        signature = self._context.instructor.signature
        return signature.name if signature else ""

    def _ask_for_title(self) -> None:
        dialog = Dialog(self._page, tr("Save the paper"), _DIALOG_WIDTH)
        # By touch alone there is no keyboard, so a name is offered.
        name = field(tr("Name"), self._last_title or self._spare_title())
        name.setMaxLength(LONGEST_NAME)
        name.selectAll()
        replaces = label(tr("This replaces the saved paper of that name."), "warning", wrap=True)
        dialog.body.addWidget(name)
        dialog.body.addWidget(replaces)
        name.textChanged.connect(lambda text: replaces.setVisible(self._is_taken(text)))
        replaces.setVisible(self._is_taken(name.text()))

        def save() -> ExamSettings:
            paper = replace(self._filled_in(), title=name.text())
            if any(saved.seed == paper.seed for saved in self._papers):
                paper = replace(paper, seed=new_seed())
            return save_paper(self._context.store, paper, self._instructor)

        dialog.add_button(tr("Save"), lambda: self._finish(dialog, save), primary=True)
        dialog.open(name)

    def _is_taken(self, title: str) -> bool:
        return any(paper.title.casefold().split() == title.casefold().split() for paper in self._papers)

    def _spare_title(self) -> str:
        titles = (tr("Paper {number}", number=number) for number in range(1, len(self._papers) + 2))
        return next(title for title in titles if not self._is_taken(title))

    def _ask_to_remove(self) -> None:
        paper = self._filled_in()
        dialog = Dialog(self._page, tr("Remove {name}?", name=paper.title), _DIALOG_WIDTH)
        dialog.body.addWidget(label(tr("The results of those who sat it stay as they are."), wrap=True))

        def remove() -> ExamSettings:
            remove_paper(self._context.store, paper, self._instructor)
            return replace(paper, title="")

        dialog.add_button(tr("Remove"), lambda: self._finish(dialog, remove))
        dialog.open()

    def _finish(self, dialog: Dialog, change: Callable[[], ExamSettings]) -> None:
        try:
            setting = change()
        except TablekeeperError as problem:
            dialog.say(problem)
        else:
            dialog.dismiss()
            self.chosen.emit(setting)
