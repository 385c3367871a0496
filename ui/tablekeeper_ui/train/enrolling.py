"""The forms that add, rename and remove a trainee. `over` is the page that they cover."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper.training.summary import Trainee
from tablekeeper_ui.train.school import School
from tablekeeper_ui.widgets.forms import field, label
from tablekeeper_ui.widgets.number_pad import NumberPad
from tablekeeper_ui.widgets.sheet import Sheet, Signing


def ask_to_enrol(school: School, over: QWidget) -> None:
    _ask_name(school, Sheet(over, tr("New trainee"), 460), tr("Add"), "", school.enrol)


def ask_to_rename(school: School, over: QWidget, trainee: Trainee) -> None:
    rename = partial(school.records.rename, trainee.id)
    _ask_name(school, Sheet(over, tr("Rename"), 460), tr("Rename"), trainee.name, rename)


def ask_to_remove(school: School, over: QWidget, trainee: Trainee) -> None:
    sheet = Sheet(over, tr("Remove {name}?", name=trainee.name), 680)
    words = tr("They and their progress leave the class for good. Their answers stay in the file.")
    signing, enrolled = Signing(school.controller.supervisors), bool(school.controller.supervisors)
    sheet.body.addWidget(label(words, wrap=True))
    sheet.body.addWidget(signing)
    signing.setVisible(enrolled)
    if enrolled:
        sheet.body.addWidget(NumberPad(signing.pin, 12))

    def remove() -> None:
        school.records.remove(trainee.id, school.controller.keeper, signing.take() if enrolled else None)

    # With no PIN to type, a stray Enter must not be enough.
    sheet.add_button(tr("Remove"), lambda: _attempt(school, sheet, remove), primary=enrolled)
    sheet.open(signing.pin if enrolled else None)


def _ask_name(school: School, sheet: Sheet, verb: str, name: str, act: Callable[[str], object]) -> None:
    # By touch alone there is no keyboard, so an empty name is a numbered one.
    spare = name or school.spare_name()
    entry = field(tr("Name"), name, spare)
    entry.selectAll()
    sheet.body.addWidget(entry)
    sheet.add_button(verb, lambda: _attempt(school, sheet, lambda: act(entry.text().strip() or spare)), primary=True)
    sheet.open(entry)


def _attempt(school: School, sheet: Sheet, act: Callable[[], object]) -> None:
    try:
        act()
    except TablekeeperError as problem:
        sheet.say(problem)
    else:
        sheet.dismiss()
        school.changed.emit()
