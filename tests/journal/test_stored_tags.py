"""Stored records name their kind by a tag, which must outlive any renaming of its class."""

import pytest

from tablekeeper.table import events as table_events
from tablekeeper.training import events as training_events
from tablekeeper.training.exam import events as exam_events
from tablekeeper.training.mock import moves

TABLE_TAGS = """
    ShoeOpened RulesChosen Burned CutCardShown WagersSet CardDealt CardNamed CardTakenBack CardAccepted CoupSettled
    CoupVoided CoupAmended MisdealRuled FaceUpRuled PaymentsRecorded PaymentsPutRight CommissionCollected
    CommissionWrittenOff BettorLeft DutyChanged SupervisorEnrolled SupervisorRemoved SupervisorsReset PinTried
    TrayCounted TrayMoved
    HandsCarriedOver LateWagersSet LateWagersSigned CardReplaced CardsWithdrawn FinishedShoeChanged
    OutstandingFound EndLost CoupAbandoned DisputeFiled
"""
RELEASED = [
    (table_events.Event, "event", TABLE_TAGS),
    (training_events.TrainingEvent, "type", "enrolled renamed removed rules answered kept checkpoint"),
    (exam_events.ExamEventBase, "event", "Started Moved Answered Ticked Left Resumed Stopped"),
    (moves.MoveBase, "move", "Staked Dealt Named Stood Declared Handled TakenBack Closed"),
]


@pytest.mark.parametrize(("base", "tag_field", "tags"), RELEASED)
def test_every_released_tag_is_still_read(base, tag_field, tags):
    configs = [kind.__struct_config__ for kind in base.__subclasses__()]
    assert {config.tag_field for config in configs} == {tag_field}
    assert {config.tag for config in configs} >= set(tags.split())
