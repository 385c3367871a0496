import re
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeeper.game.coup import Hand
from tablekeeper.house.loading import load_rules
from tablekeeper_ui.check.entry import DisputeEntry, DisputeStep
from tablekeeper_ui.kit import files
from user import click, keys, touch, words

BANKER_NINE = "237<Return>k45<Return>"


@pytest.fixture
def window(open_window):
    made = open_window()
    made.go("check")
    return made


@pytest.fixture
def screen(window):
    return window.screens["check"]


def verdict(screen):
    return screen.verdict.banner.accessibleDescription()


def test_a_one_wager_dispute_takes_under_twenty_presses(window, screen):
    presses = BANKER_NINE + "b<Return>100<Return>100"
    keys(window, presses)
    assert verdict(screen) == "The bettor owes the house 5.00"
    # One more press, Ctrl+3, reaches the screen.
    assert len(re.findall(r"<\w+>|.", presses)) + 1 < 20
    assert "Commission of 5% is 5.00." in words(screen)
    assert "Dealt rightly" in words(screen)


def test_the_live_table_is_left_alone(window):
    before = window.controller.keeper.journal.last()
    keys(window, BANKER_NINE + "b 100 95<Return>")
    assert window.controller.keeper.journal.last() == before


def test_touch_alone(screen):
    for hand, cards in ((Hand.PLAYER, "237"), (Hand.BANKER, "K45")):
        touch(screen.hands.views[hand], hand)
        for card in cards:
            click(screen.cards, card)
    touch(screen.bets, "banker")
    for text in ("2", "0", "Next", "Taken"):
        click(screen, text)
    assert verdict(screen) == "The house owes the bettor 39.00"


@pytest.mark.parametrize(
    ("wager", "answer"),
    [
        ("", "✓ Dealt rightly Banker 9–2"),
        ("b 35", "Due to the bettor 33.25"),
        ("b 35 33.25", "Settled rightly: nobody owes anything ✓ 0.00"),
        ("p 25 l", "The bettor owes the house 25.00"),
        ("p 25 t", "Settled rightly: nobody owes anything ✓ 0.00"),
        ("b 100 95t", "The house owes the bettor 100.00"),
        ("b<Return><KP+End><KP+Insert><KP+Enter><KP+Minus>", "The house owes the bettor 19.50"),
        ("b 10.005", "A wager cannot be read"),
        ("<Left>3<Return>b 20 20", "Seat 3 owes the house 1.00"),
    ],
)
def test_the_answer_shows_as_it_is_typed(window, screen, wager, answer):
    keys(window, BANKER_NINE + wager)
    assert verdict(screen) == answer


def test_a_misdeal_shows_the_coup_as_it_should_have_been(window, screen):
    keys(window, "k64<Right>23")
    assert verdict(screen) == "✕ Misdealt. The right result is Banker 9–6"
    assert screen.verdict.restored.accessibleDescription() == "Player K 6, Banker 2 3 4"


def test_ranks_are_asked_for_only_when_a_bet_depends_on_them(window, screen):
    keys(window, "00<Return>45<Return>b 10<Return><Return>")
    assert verdict(screen) == "Due to the bettor 9.50"
    keys(window, "pp<Return>")
    assert screen.prompt.prompt.headline == "Player, card 1: 10, J, Q or K?"
    keys(window, "kk10<Return>0")
    assert verdict(screen) == "The house owes the bettor 110.00"


def test_other_rules_settle_the_same_entry_their_way(window, screen):
    keys(window, "k5k<Return>k6<Return>b 100")
    assert verdict(screen) == "Due to the bettor 95.00"
    screen.use_rules(load_rules("half-on-six"))
    assert verdict(screen) == "Due to the bettor 50.00"


def test_a_cleared_check_can_be_brought_back(window, screen):
    keys(window, BANKER_NINE + "b 100 100<Escape>")
    assert verdict(screen) == "Enter the hands as they lie"
    keys(window, "<Escape>")
    assert verdict(screen) == "The bettor owes the house 5.00"


def test_the_incident_report_holds_every_particular(window, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "ask_to_save", lambda *_: tmp_path / "incident.pdf")
    keys(window, "k64<Return>23<Return>p 100 100<Ctrl+P>")
    keys(window, "MB 7<Tab>31<Tab>44<Tab><Tab>=Dealer 12<Tab>5<Tab><Tab>Supervisor 2<Return>")
    text = subprocess.run(["pdftotext", tmp_path / "incident.pdf", "-"], capture_output=True, text=True).stdout
    for expected in ("MB 7", "31", "44", "=Dealer 12", "Supervisor 2", "Player: K 6 4 = 0", "Banker: 2 3 4 = 9"):
        assert expected in text
    for expected in ("take 100.00", "paid 100.00", "200.00 over", "Player stands on 6", "Witness", "Page 1 of 1"):
        assert expected in text


PRESSES = [*"0159akhsbptl .,-", "<Return>", "<Backspace>", "<Left>", "<Right>", "<Tab>", "<Up>", "<Down>", "<Delete>"]


@settings(max_examples=12)
@given(st.lists(st.sampled_from(PRESSES), min_size=25, max_size=40))
def test_random_presses_always_leave_a_spare_row_and_an_answer(window, screen, presses):
    screen.entry = DisputeEntry(load_rules("side-bets"))
    keys(window, "00<Return>45<Return>" + "".join(presses))
    assert verdict(screen)
    assert not any(
        screen.entry.wagers[-1].text(step)
        for step in (DisputeStep.SEAT, DisputeStep.BET, DisputeStep.STAKE, DisputeStep.PAID)
    )


def test_a_card_drawn_afterwards_leaves_the_misdeal_on_the_report(window, screen):
    keys(window, "236<Return>k6<Return>b 100 95<Return>")
    assert screen.prompt.prompt.headline == "Banker is owed a card."
    keys(window, "<Return>9<Backspace>4h<Return>")
    incident = screen.incident
    assert (incident.dealt_rightly, incident.laid.banker, incident.coup.banker) == (False, ("K", "6"), ("K", "6", "4h"))
    assert "Banker was owed a card, and the 4♥ was drawn afterwards." in incident.ruling
    assert verdict(screen) == "The bettor owes the house 195.00"
