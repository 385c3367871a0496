"""The manual's examples run, its links lead somewhere, and it names every option.

An example is a line of a fenced block that runs a command. After a `$` prompt, the lines that follow are its output,
in which `...` stands for anything. A page's examples run in order, in a folder that has a few sample files.
"""

import doctest
import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from tablekeeper import api
from tablekeeper.audit.journals.export import export_journal
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.house.loading import load_rules
from tablekeeper.simulation import simulate
from tablekeeper_ui.cli.main import COMMANDS, command_parser, window_parser

ROOT = Path(__file__).parent.parent
PAGES = {
    page.relative_to(ROOT).as_posix(): page for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
}
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
EXAMPLE = re.compile(
    rf"^(\$ )?tablekeeper ((?:{'|'.join(COMMANDS)}|--version)\b.*)\n(?(1)((?:[^$].*\n)*))", re.MULTILINE
)
SYNOPSIS = re.compile(r"\[|\b[A-Z]{4,}\b(?<![BPT]{4})|--\w+ [RNS]\b")


def text_of(page):
    return PAGES[page].read_text("utf-8")


def commands_in(page):
    found = (each for _, block in FENCED.findall(text_of(page)) for each in EXAMPLE.findall(block))
    return [(line, shown) for _, line, shown in found if not SYNOPSIS.search(line)]


def python_in(page):
    return [block for language, block in FENCED.findall(text_of(page)) if language == "python"]


def section(title):
    page = text_of("docs/reference/commands.md")
    return re.search(rf"^## {title}\n(.*?)(?=^## |\Z)", page, re.MULTILINE | re.DOTALL)[1]


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    simulate(folder / "table.db", 1, 1, load_rules())
    for name in ("shift.csv", "shift.xlsx"):
        export_journal(folder / "table.db", folder / name, Filter())
    (folder / "notes.csv").write_text("player,banker,advice\n2 3 7,K 4 5,B\n")
    return folder


@pytest.fixture
def in_samples(samples, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(samples, tmp_path / "samples"))


@pytest.mark.parametrize("page", list(filter(commands_in, PAGES)))
def test_commands_run_as_shown(page, cli, in_samples):
    for line, shown in commands_in(page):
        command, _, target = line.partition(" > ")
        status, out, error = cli(*shlex.split(command, comments=True))
        assert status in (0, 1), f"{line}: {error}"
        assert not shown or doctest.OutputChecker().check_output(shown, out, doctest.ELLIPSIS), f"{line}: {out}"
        if target:
            Path(target).write_text(out, "utf-8")


@pytest.mark.parametrize("page", list(filter(python_in, PAGES)))
def test_python_runs_as_shown(page, in_samples):
    for block in python_in(page):
        if ">>>" in block:
            examples = doctest.DocTestParser().get_doctest(block, {}, page, page, 0)
            assert not doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed
        else:
            exec(block, {})


@pytest.mark.parametrize("command", [None, *COMMANDS])
def test_every_option_is_documented_and_no_other(command):
    parser = command_parser(command) if command else window_parser()
    real = set(re.findall(r"--[a-z-]+", parser.format_usage())) - {"--json", "--language"}
    text = section(command or "The window") + (section("audit") if command == "report" else "")
    assert set(re.findall(r"`(?:[^`\n]* )?(--[a-z][a-z-]*)", text)) - {"--json", "--help"} == real


@pytest.mark.parametrize(
    "line",
    [
        "check 2 K 3 4 7 5 --bet banker:100:100",
        "roads BPT",
        "export table.db --to out.csv",
        "simulate --journal new.db --errors",
        "backup table.db --to new.db",
        "rescue table.db --to new.db",
        "audit table.db",
    ],
)
def test_every_json_key_is_documented(line, cli, in_samples):
    command = line.split()[0]
    answer = json.loads(cli(*line.split(), "--json")[1])
    entries = [each[0] for each in answer.values() if isinstance(each, list) and each and isinstance(each[0], dict)]
    text = section(command) + (text_of("docs/reference/audit.md") if command == "audit" else "")
    assert [key for each in (answer, *entries) for key in each if f"`{key}`" not in text] == []


def test_the_python_interface_is_documented_and_no_more():
    assert sorted(re.findall(r"^\| `(\w+)", section("Python"), re.MULTILINE)) == sorted(api.__all__)


def anchors_of(page):
    titles = re.findall(r"^#+ (.*)", FENCED.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    broken = []
    for file, anchor in re.findall(r"\]\((?![a-z]+:)([^)#]*)#?([^)]*)\)", FENCED.sub("", text_of(page))):
        target = PAGES[page].parent / file if file else PAGES[page]
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            broken.append(f"{file}#{anchor}".rstrip("#"))
    assert broken == []


def test_the_readme_lists_every_page():
    assert [page for page in PAGES if f"]({page})" not in text_of("README.md")] == ["README.md"]
