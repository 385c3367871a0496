"""The dialogs that save a house file and take one in."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablekeeper.dealers import read_dealers
from tablekeeper.errors import JournalError, NeedsSupervisor, TablekeeperError
from tablekeeper.house_file.contents import SUFFIX, HouseFile, read_house_file, write_house_file
from tablekeeper.house_file.making import describe_house, house_of
from tablekeeper.house_file.taking import plan_taking, take_in
from tablekeeper.keeper import Keeper, Signature
from tablekeeper.text import tr
from tablekeeper_ui.inputs.digit_pad import ONE_ROW, DigitPad
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import ignore_width_hint
from tablekeeper_ui.kit.notice import Notice
from tablekeeper_ui.kit.signing import Signing
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.train.screen import TrainScreen

_WIDTH = 760


def _name_filter() -> str:
    return f"{tr('House file')} (*{SUFFIX})"


def ask_for_house_file(parent: QWidget) -> Path | None:
    return next(iter(files.ask_to_open(parent, tr("Take in a house file"), _name_filter())), None)


class _HouseDialog(Dialog):
    """`train` is the Train place, which holds the training records open."""

    def __init__(self, over: QWidget, title: str, train: QWidget, notice: Notice) -> None:
        super().__init__(over, title, _WIDTH)
        assert isinstance(train, TrainScreen)
        self._context = train.context
        self._notice = notice
        self._signing = Signing(self._context.controller.supervisors, tr("Done by"))

    @property
    def _keeper(self) -> Keeper:
        controller = self._context.controller
        if controller.keeper is None:
            raise JournalError(str(controller.failure))
        return controller.keeper

    def _add_line(self, words: str, role: str = "") -> None:
        self.body.addWidget(ignore_width_hint(label(words, role, wrap=True)))

    def _offer(self, action: str, act: Callable[[Signature], None]) -> None:
        """Open with a button that acts under a name, and a PIN where there is one."""
        has_pin = bool(self._context.controller.supervisors)
        self.body.addWidget(self._signing)
        if has_pin:
            self.body.addWidget(DigitPad(self._signing.pin, ONE_ROW))

        def attempt() -> None:
            try:
                if has_pin and not self._signing.pin.text():
                    # An empty PIN would count as a wrong one.
                    raise NeedsSupervisor(tr("This needs a supervisor’s PIN."))
                act(self._signing.take())
            except TablekeeperError as problem:
                self.say(problem)

        self.add_button(action, attempt, primary=True)
        self.open(self._signing.pin if has_pin else self._signing.name)

    def _refuse(self, problem: TablekeeperError) -> None:
        self.say(problem)
        self.open()


class SavingDialog(_HouseDialog):
    """Says what this computer's house file would hold, and saves it."""

    def __init__(self, over: QWidget, train: QWidget, notice: Notice) -> None:
        super().__init__(over, tr("Save a house file"), train, notice)
        try:
            house = self._house("")
        except TablekeeperError as problem:
            self._refuse(problem)
            return
        self._add_line(tr("It sets up another computer like this one. It holds no coups, answers or results."))
        self._add_line(" · ".join(describe_house(house)), "strong")
        if house.supervisors:
            self._add_line(tr("A PIN can be worked out from this file, so keep it as you would the PINs."), "muted")
        self._offer(tr("Save"), self._save)

    def _house(self, by: str) -> HouseFile:
        keeper = self._keeper
        return house_of(keeper.table.coming_rules, read_dealers(keeper.journal), self._context.store, by)

    def _save(self, signature: Signature) -> None:
        house = self._house(self._keeper.authorise(signature))
        name = f"{house.school.name or 'Tablekeeper'} {house.made_at[:10]}{SUFFIX}"
        if target := files.ask_to_save(self, tr("Save a house file"), name, _name_filter()):
            write_house_file(house, target)
            self.dismiss()
            self._notice.tell(tr("Saved {file}.", file=target))


class TakingDialog(_HouseDialog):
    """Says what a house file would change here, and takes it in."""

    def __init__(self, over: QWidget, train: QWidget, notice: Notice, path: Path) -> None:
        super().__init__(over, tr("Take in a house file"), train, notice)
        self._path = path
        try:
            self._house = read_house_file(path)
            plan = plan_taking(self._house, self._keeper, self._context.store)
        except TablekeeperError as problem:
            self._refuse(problem)
            return
        self._add_line(
            " · ".join(filter(None, [path.name, show_moment(self._house.made_at), self._house.made_by])), "muted"
        )
        for change in plan.changes:
            self._add_line(f"•  {change.words}")
        for words in plan.left:
            self._add_line(words, "warning")
        if plan.changes:
            self._add_line(tr("Nothing on this computer is removed. The change goes on record."), "muted")
            self._offer(tr("Take it in"), self._take)
        else:
            self._add_line(tr("The file changes nothing on this computer."), "strong")
            self.open()

    def _take(self, signature: Signature) -> None:
        try:
            take_in(self._house, self._path, self._keeper, self._context.store, signature)
        finally:
            self._context.controller.changed.emit()
            self._context.read_school()
        self.dismiss()
        self._notice.tell(tr("The house file {file} was taken in.", file=self._path.name))
