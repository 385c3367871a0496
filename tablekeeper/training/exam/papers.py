"""Papers that the instructor has named and saved, to set again. A paper is its `ExamSettings`."""

from msgspec import Struct
from msgspec.structs import replace

from tablekeeper.errors import Refusal
from tablekeeper.table.words import LONGEST_NAME, plain_words
from tablekeeper.text import tr
from tablekeeper.training.exam.setting import ExamSettings, check_setting
from tablekeeper.training.store import TrainingStore

TOPIC = "papers"


class PaperKept(Struct, frozen=True, omit_defaults=True):
    """A paper was saved, in place of any with its title, or was `removed`. `by` is who did it."""

    setting: ExamSettings
    by: str = ""
    removed: bool = False


def saved_papers(store: TrainingStore) -> list[ExamSettings]:
    """The saved papers, by title."""
    latest = {kept.value.setting.title.casefold(): kept.value for kept in store.kept(TOPIC, PaperKept)}
    return [latest[title].setting for title in sorted(latest) if not latest[title].removed]


def save_paper(store: TrainingStore, setting: ExamSettings, by: str) -> ExamSettings:
    """Save the paper under its title, and return it as it was saved."""
    title = plain_words(setting.title, LONGEST_NAME)
    if not title:
        raise Refusal(tr("Give the paper a name."))
    check_setting(setting)
    named = replace(setting, title=title)
    store.keep(TOPIC, PaperKept(named, by))
    return named


def remove_paper(store: TrainingStore, setting: ExamSettings, by: str) -> None:
    """Take a paper off the list. The tests that were sat on it keep its name."""
    store.keep(TOPIC, PaperKept(setting, by, removed=True))
