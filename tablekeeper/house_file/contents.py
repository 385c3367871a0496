"""What a house file holds, and reading and writing one. These fields are its format: add to them, never change them."""

import re
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct

from tablekeeper.errors import TablekeeperError, Unreadable
from tablekeeper.files import replacing
from tablekeeper.table.events import StoredRules
from tablekeeper.table.pit import Supervisor
from tablekeeper.table.words import LONGEST_NAME, plain_words
from tablekeeper.text import quote, tr
from tablekeeper.training.exam.setting import ExamSettings, check_setting
from tablekeeper.training.school import SchoolSettings

FORMAT = 1
SUFFIX = ".house"
_KIND = "tablekeeper-house"
_LARGEST_BYTES = 20_000_000
# A cost above 16 needs more memory than a PIN is allowed.
_PIN_HASH = re.compile(r"scrypt:([1-9]|1[0-6]):([0-9a-f]{2})+:[0-9a-f]{64}")


class Classmate(Struct, frozen=True):
    """A trainee, with the identity that they have on every computer."""

    name: str
    person: str


class HouseFile(Struct, frozen=True):
    """One computer's set-up. `rules` are those in force, and `other_rules` the house's other saved ones."""

    made_at: str
    made_by: str
    rules: StoredRules
    other_rules: tuple[StoredRules, ...] = ()
    dealers: tuple[str, ...] = ()
    supervisors: tuple[Supervisor, ...] = ()
    trainees: tuple[Classmate, ...] = ()
    papers: tuple[ExamSettings, ...] = ()
    school: SchoolSettings = SchoolSettings()


class _Envelope(Struct):
    kind: str
    format: int
    sha256: str
    contents: msgspec.Raw


def write_house_file(house: HouseFile, target: Path) -> None:
    if target.suffix.lower() != SUFFIX:
        raise Unreadable(tr("The name of a house file ends in .house, and {file} does not.", file=quote(target)))
    contents = msgspec.json.encode(house)
    with replacing(target) as scratch:
        envelope = _Envelope(_KIND, FORMAT, sha256(contents).hexdigest(), msgspec.Raw(contents))
        scratch.write_bytes(msgspec.json.encode(envelope))


def read_house_file(path: Path) -> HouseFile:
    """The file's contents, all checked, so that taking them in does not stop half way."""
    text = _read_bytes(path)
    damaged = Unreadable(tr("{file} is damaged, or was changed by hand.", file=path), tr("Save a new house file."))
    if _KIND.encode() not in text[:100]:
        raise Unreadable(tr("{file} is not a house file.", file=path))
    try:
        envelope = msgspec.json.decode(text, type=_Envelope)
        if envelope.format > FORMAT:
            newer = tr("{file} was written by a newer Tablekeeper.", file=path)
            raise Unreadable(newer, tr("Update this one to open it."))
        if sha256(bytes(envelope.contents)).hexdigest() != envelope.sha256:
            raise damaged
        house = msgspec.json.decode(envelope.contents, type=HouseFile)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise damaged from error
    try:
        is_sound = _is_sound(house)
    except (TablekeeperError, msgspec.MsgspecError) as error:
        raise Unreadable(damaged.headline, str(error)) from error
    if not is_sound:
        raise damaged
    return house


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # Some editors put a byte order mark before a file that they save.
            return file.read(_LARGEST_BYTES).removeprefix(b"\xef\xbb\xbf")
    except FileNotFoundError as error:
        raise Unreadable(tr("There is no file {file}.", file=path)) from error
    except OSError as error:
        raise Unreadable(tr("{file} cannot be used: {cause}.", file=path, cause=error.strerror or error)) from error


def _is_sound(house: HouseFile) -> bool:
    for rules in (house.rules, *house.other_rules):
        rules.load()
    for paper in house.papers:
        check_setting(paper)
    names = [
        *house.dealers,
        *(supervisor.name for supervisor in house.supervisors),
        *(trainee.name for trainee in house.trainees),
        *(paper.title for paper in house.papers),
    ]
    return (
        all(name and plain_words(name, LONGEST_NAME) == name for name in names)
        and all(_PIN_HASH.fullmatch(supervisor.pin_hash) for supervisor in house.supervisors)
        and all(trainee.person for trainee in house.trainees)
    )
