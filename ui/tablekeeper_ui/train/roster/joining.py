"""The instructor says whether trainees of one name, who were enrolled apart, are one person."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr, trn
from tablekeeper.training.progress import overall
from tablekeeper.training.roster import ClassMember
from tablekeeper.training.whole_class.people import SAME_PERSON, SamePerson
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label, tick_box
from tablekeeper_ui.kit.layouts import ignore_width_hint
from tablekeeper_ui.train.context import TrainingContext

_WIDTH = 720


def ask_to_join(
    context: TrainingContext, over: QWidget, namesakes: Sequence[ClassMember], done: Callable[[], object]
) -> None:
    dialog = Dialog(over, tr("Is {name} one person?", name=namesakes[0].trainee.name), _WIDTH)
    dialog.body.addWidget(
        label(tr("Those who are ticked will share one row, with all their answers and tests."), wrap=True)
    )
    ticks = [tick_box(_describe(member), ticked=True) for member in namesakes]
    for tick in ticks:
        dialog.body.addWidget(ignore_width_hint(tick))

    def join() -> None:
        people = [member.trainee.person for member, tick in zip(namesakes, ticks, strict=True) if tick.isChecked()]
        _rule(context, dialog, [SamePerson(people[0], other) for other in people[1:]], done)

    dialog.add_button(tr("Join them"), join, primary=True)
    dialog.open()


def ask_to_part(context: TrainingContext, over: QWidget, member: ClassMember, done: Callable[[], object]) -> None:
    dialog = Dialog(over, tr("Is {name} one person?", name=member.trainee.name), _WIDTH)
    dialog.body.addWidget(
        label(tr("This row joins trainees who were enrolled apart. Parting them loses nothing."), wrap=True)
    )
    partings = [replace(link, parted=True) for link in member.links]
    dialog.add_button(tr("Part them"), lambda: _rule(context, dialog, partings, done), primary=True)
    dialog.open()


def _describe(member: ClassMember) -> str:
    facts = [
        trn("{n} answer", "{n} answers", overall(member.trainee).asked),
        trn("{n} test", "{n} tests", len(member.tests)),
        *(f"{path.parent.name}/{path.name}" for path in member.answers_in),
    ]
    return " · ".join(facts)


def _rule(context: TrainingContext, dialog: Dialog, rulings: Sequence[SamePerson], done: Callable[[], object]) -> None:
    signature = context.instructor.signature
    try:
        for ruling in rulings:
            context.store.keep(SAME_PERSON, replace(ruling, by=signature.name if signature else ""))
    except TablekeeperError as problem:
        dialog.say(problem)
    else:
        dialog.dismiss()
        done()
