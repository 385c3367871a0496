"""What every worksheet has: each answer, the main bets, its pay tables, and a key that can be kept apart."""

import json

import pytest

from dealer import house
from pdfs import pdf_text
from tablekeeper.house.loading import load_rules
from tablekeeper.training.paper.worksheet import WorksheetOrder, make_paper
from tablekeeper.training.skills import Level, Skill

# A PDF would otherwise start an application that cannot hold the later tests' widgets.
pytestmark = pytest.mark.usefixtures("qapp")


def text_of(file):
    return pdf_text(file)


@pytest.mark.parametrize("count", [3, 20])
def test_a_third_card_sheet_has_all_three_answers(count):
    rules = load_rules("standard")
    for seed in range(30):
        sheet = make_paper(WorksheetOrder(Skill.THIRD_CARD, count, seed, rules))
        assert {posed.answer for posed in sheet.questions} == {"player", "banker", "none"}


@pytest.mark.parametrize("name", ["standard", "side-bets"])
@pytest.mark.parametrize("skill", [Skill.PAYOUT, Skill.LAYOUT, Skill.SPOT_ERROR])
def test_a_sheet_of_20_is_half_main_bets_with_four_on_banker(name, skill):
    rules = load_rules(name)
    for seed in range(4):
        sheet = make_paper(WorksheetOrder(skill, 20, seed, rules))
        bets = [wager.bet for posed in sheet.questions for wager in posed.question.wagers]
        assert len(sheet.questions) == 20
        assert 2 * sum(bet in ("player", "banker", "tie") for bet in bets) >= len(bets)
        assert bets.count("banker") >= 4


def test_a_sheet_prints_the_pay_table_of_each_side_bet_that_it_asks(cli, tmp_path):
    order = ("worksheet", "--skill", "payout", "--seed", 3, "--rules", "side-bets")
    _, out, _ = cli(*order, "--json", "--to", tmp_path / "sheet.pdf")
    assert "lucky_6" in {question["bet"] for question in json.loads(out)["questions"]}
    for text in (text_of(tmp_path / "sheet.pdf"), cli(*order)[1]):
        assert "Banker wins on 6 with 3 cards: 20 to 1" in text.partition("Answer key")[0]


def test_a_sheet_says_how_the_house_rounds(tmp_path):
    rules = house(tmp_path, '[commission]\nstep = "0.25"\nrounding = "up"')
    assert "0.25" in " ".join(make_paper(WorksheetOrder(Skill.COMMISSION, 2, 1, rules)).instructions)


def test_the_key_can_be_a_pdf_of_its_own(cli, tmp_path):
    sheet, key = tmp_path / "sheet.pdf", tmp_path / "key.pdf"
    status, out, _ = cli("worksheet", "--skill", "total", "--seed", 7, "--json", "--to", sheet, "--key-to", key)
    assert (status, json.loads(out)["key_file"], json.loads(out)["key_pages"]) == (0, str(key), 1)
    assert "Answer key" not in text_of(sheet) and "Sheet 7" in text_of(sheet)
    assert "Answer key" in text_of(key) and "Sheet 7" in text_of(key) and "Write the total" not in text_of(key)


@pytest.mark.parametrize(
    ("skill", "to", "key", "why"),
    [
        ("total", "", "key.pdf", "needs --to"),
        ("total", "key.pdf", "key.pdf", "another file"),
        ("total", "sheet.pdf", "key.txt", "must end in .pdf"),
        ("stacking", "sheet.pdf", "key.pdf", "no answer key"),
    ],
)
def test_a_key_that_cannot_be_written_apart_writes_nothing(cli, tmp_path, skill, to, key, why):
    sheet = ("--to", tmp_path / to) if to else ()
    status, _, err = cli("worksheet", "--skill", skill, *sheet, "--key-to", tmp_path / key)
    assert status == 2 and why in err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("skill", [Skill.STACK, Skill.COMMISSION, Skill.PAYOUT, Skill.LAYOUT])
def test_a_sheet_of_real_chips_prints_no_stake(cli, tmp_path, skill):
    order = ("worksheet", "--skill", skill, "--count", 2, "--seed", 5, "--level", Level.CHIPS)
    _, out, _ = cli(*order, "--json", "--to", tmp_path / "sheet.pdf")
    wagers = [wager for question in json.loads(out)["questions"] for wager in question.get("wagers", [question])]
    mixed = [f"{int(wager['stake'][:-3]):,}" for wager in wagers if len(wager["chips"]) > 1]
    assert mixed
    for text in (text_of(tmp_path / "sheet.pdf"), cli(*order)[1]):
        assert not set(mixed) & set(text.partition("Answer key")[0].split())
