"""A cut or a flipped bit either changes nothing that is read, or is named. Run with -s to see the counts."""

import json
import logging
import shutil
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

from dealer import play, shuffled_coups
from spoiling import TRIES, spoilt_copies
from tablekeeper.errors import JournalError, RulesError, TablekeeperError
from tablekeeper.files import data_folder
from tablekeeper.house.available_rules import export
from tablekeeper.house.draft import Draft, load_unsaved_draft
from tablekeeper.house.loading import load_rules
from tablekeeper.journal import reader
from tablekeeper.journal.format import TRAINING
from tablekeeper.journal.reader import JournalReader
from tablekeeper.keeper import Keeper
from tablekeeper.notices import NOTICES
from tablekeeper.table.commands import NewShoe
from tablekeeper.training.exam import filing, sitting
from tablekeeper.training.rescue import rescue as rescue_training
from tablekeeper.training.store import TrainingStore
from tablekeeper_ui.preferences import preferences_are_damaged, preferences_file, recall, remember

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(autouse=True)
def warnings_on_standard_error(monkeypatch):
    monkeypatch.setattr(NOTICES, "handlers", [logging.lastResort])


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A closed journal of three shoes, and in `killed` the same as a crash would have left it."""
    folder = tmp_path_factory.mktemp("played")
    (folder / "table").mkdir()
    with Keeper(folder / "table" / "table.db") as keeper:
        for seed in range(3):
            if seed:
                keeper.do(NewShoe())
            for coup in list(shuffled_coups(seed))[:8]:
                play(keeper, " ".join(coup.cards), "1 banker 100")
        shutil.copytree(folder / "table", folder / "killed", ignore=shutil.ignore_patterns("*-shm", "*.lock"))
    return folder


def placed(folder, data, name="table.db"):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    (folder / name).write_bytes(data)
    return folder / name


def records_of(path):
    with JournalReader(path) as journal:
        return list(journal.records())


def verdict_on(path, cli, whole):
    """What the readers of a journal make of it: `same` or `named`. Anything else fails."""
    status, said, error = cli("audit", path, "--json")
    if status == 2:
        assert "damaged" in error
    elif whole["audit"] != said:
        assert {"altered", "unreadable"} & {finding["kind"] for finding in json.loads(said)["findings"]}
    is_same = whole["audit"] == said

    status, _, error = cli("export", path, "--to", path.with_name("out.csv"))
    assert status or path.with_name("out.csv").read_bytes() == whole["export"]

    status, said, error = cli("backup", path, "--to", path.with_name("copy.db"))
    assert "damaged" in said + error if status else records_of(path.with_name("copy.db")) == whole["records"]

    status, said, error = cli("rescue", path, "--to", path.with_name("rescued.db"))
    assert "damaged" in said + error or records_of(path.with_name("rescued.db")) == whole["records"]
    if not status:
        Keeper(path.with_name("rescued.db")).close()

    with suppress(JournalError), Keeper(path) as keeper:
        assert keeper.altered or keeper.table == whole["table"]

    status, said, error = cli("reset-pins", path, "--reason", "Lost")
    assert is_same or "damaged" in said + error
    return "same" if is_same else "named"


def readings_of(path, cli):
    audit = cli("audit", path, "--json")[1]
    cli("export", path, "--to", path.with_name("out.csv"))
    records = records_of(path)
    with Keeper(path) as keeper:
        table = keeper.table
    return {"audit": audit, "export": path.with_name("out.csv").read_bytes(), "records": records, "table": table}


def tally(name, copies, verdict):
    counts = Counter()
    faults = []
    for what, data in copies:
        try:
            counts[verdict(data)] += 1
        except Exception as error:
            faults.append((what, error))
    print(f"{name}: {dict(counts)}")
    for what, error in faults:
        error.add_note(what)
    if faults:
        raise ExceptionGroup(name, [error for _, error in faults])
    assert counts["named"]


@pytest.mark.parametrize("which", ["first release", "new", "new, checked as a large one"])
def test_a_spoilt_journal(played, tmp_path, cli, capsys, monkeypatch, which):
    if "large" in which:
        monkeypatch.setattr(reader, "SMALL_FILE_BYTES", 0)
    data = (SAMPLES / "journal-1.db" if which == "first release" else played / "table" / "table.db").read_bytes()
    folder = tmp_path / "try"
    whole = readings_of(placed(folder, data), cli)
    tally(which, spoilt_copies(data, which), lambda spoilt: verdict_on(placed(folder, spoilt), cli, whole))


@pytest.mark.parametrize("part", ["table.db", "table.db-wal", "table.db-receipt"])
def test_a_spoilt_part_of_a_journal_that_was_never_closed(played, tmp_path, cli, part):
    folder = tmp_path / "try"

    def with_part(data):
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(played / "killed", folder)
        (folder / part).write_bytes(data)
        return folder / "table.db"

    data = (played / "killed" / part).read_bytes()
    whole = readings_of(with_part(data), cli)
    copies = spoilt_copies(data, part, TRIES // 3)
    if part.endswith("receipt"):
        assert {verdict_on(with_part(spoilt), cli, whole) for _, spoilt in copies} == {"same"}
    else:
        tally(f"unclosed {part}", copies, lambda spoilt: verdict_on(with_part(spoilt), cli, whole))


def training_in(path):
    """All that Train reads, or None if it is told of damage."""
    try:
        with TrainingStore(path) as store:
            mistakes = [store.mistake(number) for trainee in store.trainees for number in trainee.mistakes]
            tests = [filing.filed(store, number) for number in filing.finished(store)]
            open_test = filing.unfinished(store)
            progress = sitting.Exam(store, open_test, lambda: 0).progress if open_test else None
            if store.unreadable or any(test.altered for test in tests) or (progress and progress.altered):
                return None
            return store.trainees, [(wrong.id, wrong.posed.question) for wrong in mistakes], tests, open_test
    except TablekeeperError as error:
        assert "damaged" in str(error) or "newer" in str(error)
        return None


@pytest.mark.parametrize("name", ["training-format-1.db", "table-test-format-1.db"])
def test_spoilt_training_records(tmp_path, name):
    data = (SAMPLES / name).read_bytes()
    whole = training_in(placed(tmp_path / "try", data))
    assert whole

    def verdict(spoilt):
        path = placed(tmp_path / "try", spoilt)
        if read := training_in(path):
            assert read == whole
            return "same"
        try:
            rescue_training(path)
        except JournalError as error:
            assert "newer" in str(error)
        else:
            JournalReader(path, TRAINING).close()
            training_in(path)
        return "named"

    tally(name, spoilt_copies(data, name), verdict)


def test_a_cut_rules_file_that_we_wrote(tmp_path):
    """A flipped bit that leaves valid rules cannot be told from an edit, so it only must not crash."""
    file = tmp_path / "house.toml"
    export(load_rules("side-bets"), file)
    data = file.read_bytes()
    whole = load_rules(file)

    def verdict(spoilt):
        file.write_bytes(spoilt)
        try:
            rules = load_rules(file)
        except RulesError:
            return "named"
        assert rules == whole or len(spoilt) == len(data)
        return "same" if rules == whole else "read as an edit"

    between_tables = [(f"cut to {size}", data[:size]) for size in range(len(data)) if data.startswith(b"\n[", size)]
    tally("rules", [*between_tables, *spoilt_copies(data, "rules")], verdict)


def test_spoilt_unsaved_rules(capsys):
    draft = Draft(load_rules("standard"), None)
    draft.document["name"] = "Half done"
    draft.read()
    draft.keep()
    file = data_folder() / "unsaved-rules.json"

    def verdict(spoilt):
        file.write_bytes(spoilt)
        read = load_unsaved_draft()
        if "damaged" in capsys.readouterr().err:
            return "named"
        assert (read.document, read.base, read.file) == (draft.document, draft.base, None)
        return "same"

    tally("unsaved rules", spoilt_copies(file.read_bytes(), "unsaved", TRIES * 4), verdict)


def test_spoilt_preferences(tmp_path, monkeypatch):
    chosen = {"journal": "/tables/one, two.db", "language": "it", "recent": '["a", "b"]', "mock/help": "coached"}
    for key, value in chosen.items():
        remember(key, value)
    data = preferences_file().read_bytes()
    assert not preferences_are_damaged()
    homes = (tmp_path / str(number) for number in range(TRIES * 4))

    def verdict(spoilt):
        # Qt caches a file by its name.
        monkeypatch.setenv("TABLEKEEPER_HOME", str(placed(next(homes), spoilt, "preferences.ini").parent))
        read = {key: recall(key) for key in chosen}
        if preferences_are_damaged():
            return "named"
        assert read == chosen
        return "same"

    tally("preferences", spoilt_copies(data, "preferences", TRIES * 4), verdict)
