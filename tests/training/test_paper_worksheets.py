import json
import re
import subprocess
import sys
from decimal import Decimal

import pytest

from pdfs import pdf_text
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.training.paper.worksheet import WorksheetOrder, make_paper
from tablekeeper.training.skills import Skill
from tablekeeper_ui.paper.worksheet import booklet_of
from tablekeeper_ui.paper.worksheet_booklet import HEIGHT

BANKER_DRAWS = {0: "0123456789", 1: "0123456789", 2: "0123456789", 3: "012345679", 4: "234567", 5: "4567", 6: "67"}


@pytest.fixture
def worksheet(cli):
    def make(skill, count, *more, seed=1):
        status, out, err = cli("worksheet", "--skill", skill, "--count", count, "--seed", seed, "--json", *more)
        assert (status, err) == (0, "")
        return json.loads(out)

    return make


def points(cards):
    return [max(0, "A23456789".find(card[0]) + 1) for card in cards]


def next_card(values):
    """The published tableau, written out apart from the program's: who draws, and Banker's decision if any."""
    player, banker = (values[0] + values[2]) % 10, (values[1] + values[3]) % 10
    if max(player, banker) >= 8:
        return "none", None
    if player >= 6:
        return "banker" if banker <= 5 else "none", (banker, None)
    if len(values) == 4:
        return "player", None
    return "banker" if str(values[4]) in BANKER_DRAWS.get(banker, "") else "none", (banker, values[4])


def pages_of(file):
    return pdf_text(file, "-layout").split("\f")[:-1]


@pytest.mark.parametrize("seed", range(5))
def test_200_third_card_questions_cover_banker_3_to_6_and_are_answered_rightly(worksheet, seed):
    questions = worksheet("third-card", 200, seed=seed)["questions"]
    answers, decisions = zip(*(next_card(points(each["cards"])) for each in questions), strict=True)
    assert [each["answer"] for each in questions] == list(answers)
    assert {(total, third) for total in range(3, 7) for third in (None, *range(10))} <= set(decisions)


@pytest.mark.parametrize("rules", SHIPPED)
def test_a_payout_answer_is_the_net_that_check_gives(worksheet, cli, rules):
    made = worksheet("payout", 30, "--rules", rules, "--level", "awkward")
    assert made["rules"] == rules
    for each in made["questions"]:
        _, out, _ = cli("check", *each["cards"], "--bet", f"{each['bet']}:{each['stake']}", "--rules", rules, "--json")
        (wager,) = json.loads(out)["wagers"]
        assert (each["answer"], each["due"]) == (wager["net"], wager["due"])


def test_standard_commission_is_a_twentieth(worksheet):
    questions = worksheet("commission", 20)["questions"]
    assert [Decimal(each["answer"]) * 20 for each in questions] == [Decimal(each["stake"]) for each in questions]


@pytest.mark.parametrize("skill", [*Skill, "stacking"])
def test_a_seed_gives_the_same_paper_in_every_form(worksheet, cli, qapp, tmp_path, skill):
    made = worksheet(skill, 12, "--to", tmp_path / "sheet.pdf")
    assert len(made["questions"]) == 12
    assert made["questions"] == worksheet(skill, 12)["questions"] != worksheet(skill, 12, seed=2)["questions"]
    pages = pages_of(tmp_path / "sheet.pdf")
    assert len(pages) == made["pages"]
    assert all("Standard · 8 decks" in page and "Sheet 1" in page for page in pages)
    status, out, _ = cli("worksheet", "--skill", skill, "--count", 12, "--seed", 1)
    assert status == 0
    assert "  12. " in out
    assert skill == "layout" or made["questions"][-1]["reason"] in out


def test_answers_are_only_on_the_keys_own_pages(worksheet, qapp, tmp_path):
    questions = worksheet("commission", 30, "--to", tmp_path / "sheet.pdf")["questions"]
    *asked, key = pages_of(tmp_path / "sheet.pdf")
    assert key.startswith("Answer key: Commission")
    assert all(each["answer"] in key and each["answer"] not in "".join(asked) for each in questions)


def test_every_page_of_roads_carries_the_caption(worksheet, qapp, tmp_path):
    worksheet("roads", 30, "--to", tmp_path / "sheet.pdf")
    boards = [page for page in pages_of(tmp_path / "sheet.pdf") if "Answer key" not in page]
    assert len(boards) > 2
    assert all("It does not predict the next coup." in page for page in boards)


def test_example_prices_and_a_houses_own_words_are_printed_as_they_are(worksheet, qapp, tmp_path):
    (tmp_path / "own.toml").write_text('extends = "half-on-six"\nname = "<b>Room</b> & {2}"', encoding="utf-8")
    worksheet("payout", 40, "--rules", tmp_path / "own.toml", "--to", tmp_path / "sheet.pdf")
    first = pages_of(tmp_path / "sheet.pdf")[0]
    assert "<b>Room</b> & {2}" in first
    assert "* An example price" in first


@pytest.mark.parametrize("skill", [Skill.PAYOUT, Skill.LAYOUT, Skill.SPOT_ERROR])
def test_no_page_overflows_under_the_largest_layout(qapp, skill):
    booklet = booklet_of(make_paper(WorksheetOrder(skill, 100, 1, load_rules("side-bets"))))
    assert max(page.height for page in booklet.pages) <= HEIGHT


def test_without_a_seed_the_worksheet_names_the_one_it_took(cli, worksheet):
    made = json.loads(cli("worksheet", "--skill", "call", "--json")[1])
    assert worksheet("call", 20, seed=made["seed"]) == made


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--skill", "juggling"], "third-card"),
        (["--skill", "total", "--count", "0"], "1 to 1000 questions, not 0"),
        (["--skill", "total", "--count", "1001"], "1 to 1000 questions, not 1001"),
        (["--skill", "stacking", "--count", "66"], "1 to 65 coups, not 66"),
        (["--skill", "commission", "--rules", "half-on-six"], "no commission"),
        (["--skill", "call", "--to", "table.db"], "must end in .pdf"),
        (["--skill", "call", "--to", "nowhere/sheet.pdf"], "cannot be written"),
    ],
)
def test_what_cannot_be_made_is_refused_with_its_cause(cli, qapp, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    status, out, err = cli("worksheet", *arguments)
    assert (status, out, list(tmp_path.iterdir())) == (2, "", [])
    assert cause in err


def test_qt_is_loaded_only_for_a_pdf():
    code = "from tablekeeper_ui.cli.main import *; main(['worksheet', '--skill', 'roads']); print(*sys.modules)"
    out = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "Answer key" in out
    assert "PySide6" not in out


@pytest.mark.parametrize(("level", "naming"), [("chips", "Wager on Banker"), ("round", r"Stake [\d,]+ on\s+Banker")])
def test_a_wagers_bet_is_never_a_bare_name_like_a_hands(worksheet, qapp, tmp_path, level, naming):
    worksheet("commission", 1, "--level", level, "--to", tmp_path / "sheet.pdf")
    page = pages_of(tmp_path / "sheet.pdf")[0]
    assert re.search(naming, page)
