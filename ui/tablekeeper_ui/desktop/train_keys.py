"""The keys that the help lists for each page of Train."""

from tablekeeper.text import tr
from tablekeeper_ui.kit.forms import BACKSPACE_KEY, ENTER_KEY, ESCAPE_KEY
from tablekeeper_ui.train.context import TrainPage
from tablekeeper_ui.train.screen import TrainScreen

_Keys = list[tuple[str, str]]


def train_keys(screen: TrainScreen) -> dict[str, _Keys]:
    """The keys of the page in front, under their headings."""
    if screen.context.test_is_open:
        return {tr("Table test"): _dealing_keys(), tr("Answering"): _answering_keys()}
    back = (ESCAPE_KEY, tr("Go back"))
    match screen.page:
        case TrainPage.HOME:
            return {tr("Train"): _home_keys()}
        case TrainPage.COURSE:
            return {tr("Course"): [*_course_keys(), back]}
        case TrainPage.LESSON:
            page_on = (tr("PgUp PgDn"), tr("Scroll the notes"))
            return {tr("Course"): [page_on, back], tr("Answering"): [*_answering_keys(), _after_answer()]}
        case TrainPage.DRILL_LIST:
            return {
                tr("Drills"): [(ENTER_KEY, tr("Start the drill that is most needed")), _any_drill(), _stakes(), back]
            }
        case TrainPage.DRILLS:
            answering = [*_answering_keys(), _after_answer()]
            return {tr("Drills"): [*_drill_keys(), back], tr("Answering"): answering}
        case TrainPage.MOCK:
            return {tr("Mock table"): [*_dealing_keys(), *_mock_keys(), back], tr("Assessor"): _assessor_keys()}
        case TrainPage.PROGRESS:
            return {tr("Progress"): [*_progress_keys(), back]}
        case TrainPage.PREDICTION:
            return {tr("Do the roads predict?"): [(ENTER_KEY, tr("Shuffle and deal")), *_form_keys(), back]}
        case TrainPage.INSTRUCTOR:
            return {tr("Instructor"): [*_instructor_keys(), back]}
        case TrainPage.EXAM:
            return {tr("Table test"): [(ENTER_KEY, tr("Press the gold button")), *_form_keys(), _pages(), back]}
        case TrainPage.PAPER:
            return {tr("Worksheets"): [(ENTER_KEY, tr("Save as PDF")), *_form_keys(), _pages(), back]}
        case TrainPage.ROSTER:
            return {tr("The class"): [*_class_keys(), back]}


def _any_drill() -> tuple[str, str]:
    return "1–9", tr("Start a drill by its number")


def _stakes() -> tuple[str, str]:
    return "S", tr("Other stakes")


def _pages() -> tuple[str, str]:
    return tr("PgUp PgDn"), tr("Turn the pages")


def _after_answer() -> tuple[str, str]:
    return ENTER_KEY, tr("Go on, once you have read why")


def _trainee_keys() -> _Keys:
    return [("↑ ↓", tr("Another trainee")), ("N", tr("New trainee"))]


def _home_keys() -> _Keys:
    return [
        (ENTER_KEY, tr("Start the next right thing")),
        ("C", tr("Course")),
        ("D", tr("Drills")),
        _any_drill(),
        ("M", tr("Mock table")),
        ("T", tr("Table test")),
        ("G", tr("Progress")),
        ("R", tr("Do the roads predict?")),
        ("I", tr("Instructor")),
        *_trainee_keys(),
    ]


def _course_keys() -> _Keys:
    return [
        ("← ↑ ↓ →", tr("Another stage")),
        (ENTER_KEY, tr("Start")),
        ("K", tr("Skip to a stage that is not open yet")),
        ("X", tr("Skip the course")),
    ]


def _answering_keys() -> _Keys:
    return [
        ("A–Z  0–9", tr("The choice, or the wager, that shows this key")),
        ("← ↓ →", tr("The first, second or third of three choices")),
        (f"0–9  {ENTER_KEY}", tr("Type an amount, then give it")),
        ("T  L", tr("Take a wager; leave it")),
        (BACKSPACE_KEY, tr("Erase a digit, or take a step back")),
    ]


def _drill_keys() -> _Keys:
    return [
        ("H", tr("Show the rule")),
        _stakes(),
        ("↑ ↓", tr("Scroll the notes")),
        ("G", tr("Progress, at the end of a round")),
    ]


def _dealing_keys() -> _Keys:
    return [
        ("A 2–9 T J Q K", tr("A real card, then its suit if you like: S H D C")),
        ("← →", tr("The hand that gets the card, or that won")),
        (ENTER_KEY, tr("Deal the first four virtual cards; no more cards; finish the coup")),
        ("P  B  T", tr("The result")),
        ("↑ ↓", tr("Pick a wager")),
        ("T  L", tr("Take a wager; leave it")),
        (f"0–9  {ENTER_KEY}", tr("Type an amount, then give it")),
        ("I", tr("Call the supervisor")),
        (BACKSPACE_KEY, tr("Take back a typing slip")),
    ]


def _mock_keys() -> _Keys:
    return [
        ("B", tr("Your own wagers, as at the table")),
        ("F5", tr("Other cards: real, virtual or from a list")),
        ("F6", tr("Other stakes")),
    ]


def _assessor_keys() -> _Keys:
    return [
        ("W  N", tr("Mark a wrong card; a wrong result")),
        ("X  O", tr("Mark wrong money; a wrong order")),
        ("U  I", tr("Mark the burn or the cut; a missed irregularity")),
    ]


def _progress_keys() -> _Keys:
    return [
        ("← →", tr("Another skill")),
        ("↑ ↓", tr("Pick a mistake")),
        (ENTER_KEY, tr("Replay that mistake, or else drill this skill")),
        ("R", tr("Replay all")),
        ("D", tr("By day")),
    ]


def _instructor_keys() -> _Keys:
    return [
        ("T", tr("Table test")),
        ("W", tr("Worksheets")),
        ("C", tr("The class")),
        ("B", tr("Bets that are drilled")),
        ("S", tr("The school’s name")),
        ("J", tr("Your own items to judge")),
        *_trainee_keys(),
        (tr("Del"), tr("Remove")),
    ]


def _class_keys() -> _Keys:
    return [
        *_trainee_keys(),
        (ENTER_KEY, tr("Progress")),
        ("T", tr("Results")),
        ("O", tr("Other computers")),
        ("R", tr("Read again")),
        ("J", tr("One person?")),
        ("E", tr("Export")),
    ]


def _form_keys() -> _Keys:
    return [(tr("Tab  Shift+Tab"), tr("The next control; the one before")), ("↑ ↓", tr("Another value"))]
