"""What a table test stores as it is sat, format 2: add to these, never change them.

Test 3 keeps its events under the topic `test/3` of the store, and its result under `test-result/3`.
"""

from enum import StrEnum

from msgspec import Struct

from tablekeeper.table.events import StoredRules
from tablekeeper.training.exam.setting import ExamPaper, ExamSettings
from tablekeeper.training.mock.moves import Move

FORMAT = 2
EVENTS = "test/"
RESULTS = "test-result/"


class HowEnded(StrEnum):
    """Why a test stopped."""

    COMPLETE = "complete"
    TIME = "time"
    EARLY = "early"


class ExamEventBase(Struct, frozen=True, tag_field="event", kw_only=True):
    """Something that happened in a test.

    `used` is the test's own clock, in milliseconds.

    `serial` counts the events. A commit that reports failure may still have reached the disk, so of two events with
    one serial only the later stands.
    """

    serial: int = 0
    used: int = 0


class Started(ExamEventBase, frozen=True, tag="Started"):
    """The test began. This holds the paper and the rules, so that no later change to either can alter it.

    `pins` is a digest of the supervisors and their PINs, if there were any. `attempt` counts the trainee's sittings
    of this paper on this computer.
    """

    format: int
    name: str
    by: str
    setting: ExamSettings
    rules: StoredRules
    paper: ExamPaper
    school: str = ""
    pins: str = ""
    attempt: int = 0


class MoveMade(ExamEventBase, frozen=True, tag="Moved"):
    """The trainee made a move in the coup in play."""

    move: Move


class QuestionAnswered(ExamEventBase, frozen=True, tag="Answered"):
    """The trainee answered the question being asked."""

    given: str


class Ticked(ExamEventBase, frozen=True, tag="Ticked"):
    """Time passed with no move, so that closing the program cannot win it back."""


class Left(ExamEventBase, frozen=True, tag="Left"):
    """The test went off the screen, or another window came in front. Its clock runs on."""


class Resumed(ExamEventBase, frozen=True, tag="Resumed"):
    """The program had been closed, or had crashed, for `away` seconds by the time of day."""

    away: int = 0


class Stopped(ExamEventBase, frozen=True, tag="Stopped"):
    """The test ended, and takes no more answers."""

    ending: HowEnded


Event = Started | MoveMade | QuestionAnswered | Ticked | Left | Resumed | Stopped
