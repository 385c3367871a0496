"""Wagers typed run together, without B, never become a payment, a cut card or a late wager."""

import pytest

from audits import audited
from user import keys

LAST_COUP = "b1p100 2b100 3b50\n9kkk\n"
NEXT_CARDS = "5k3k\n"


def typed(window, text):
    keys(window, text.replace("\n", "<Return>"))


def wagers(played):
    return " ".join(sorted(f"{wager.seat}:{wager.bet}:{wager.stake // 100}" for wager in played.wagers))


@pytest.mark.parametrize(
    ("slip", "placed"),
    [
        ("1p25\n", "1:player:25"),
        ("2p50\n", "2:player:50"),
        ("2p\n", "2:player:100"),
        ("1b25\n", "1:banker:25"),
        ("1t25\n", "1:tie:25"),
        ("5b200\n", "5:banker:200"),
        ("5b100 6p25\n", "5:banker:100 6:player:25"),
        ("5b5\n", "5:banker:5"),
        ("5b10 6t5\n", "5:banker:10 6:tie:5"),
        ("3b\n", "3:banker:50"),
        ("3b 2p\n", "2:player:100 3:banker:50"),
        ("3b p 25\n", "3b:player:25"),
        ("3bp5\n", "3:banker_pair:5"),
        ("3pp5\n", "3:player_pair:5"),
        ("6tie25\n", "6:tie:25"),
        ("6t25 3p100\n", "3:player:100 6:tie:25"),
        ("6t25z\n", "6:tie:25"),
        ("6t10\nz\n", "6:tie:10"),
        ("r1x\n", "2:banker:100 3:banker:50"),
        ("r1 x\n", "2:banker:100 3:banker:50"),
        ("r3x\n", "1:player:100 2:banker:100"),
        ("r3x 2x\n", "1:player:100"),
    ],
)
def test_the_wager_is_placed_and_nothing_else_is_recorded(open_window, slip, placed):
    typed(window := open_window(), LAST_COUP + slip + NEXT_CARDS)
    table = window.controller.table
    first, second = table.played
    assert (wagers(second), second.coup.player, second.coup.banker) == (placed, ("5", "3"), ("K", "K"))
    assert (first.moved, table.last_coup, table.shoe.left) == ((), None, 408)
    audit = audited(window.controller.journal)
    assert ([finding for finding in audit.findings if finding.kind != "limit"], audit.corrections) == ([], [])


@pytest.mark.parametrize(
    ("text", "cards", "last_coup", "late"),
    [
        ("6t25", "62T5", None, 0),
        ("3x4", "34", 2, 0),
        ("3bk4", "34K", None, 0),
        ("3b10k", "3KT", None, 0),
        ("3l5p25\n", "3", None, 1),
        ("3b5p25\nl\n", "3", None, 1),
        ("3b5 b 25\nl\n", "3", None, 1),
        ("2k34z", "23K4", None, 0),
    ],
)
def test_keys_that_mean_something_after_a_card_still_do(open_window, text, cards, last_coup, late):
    typed(window := open_window(), LAST_COUP + text)
    table = window.controller.table
    assert (sorted(table.coup.cards), table.last_coup, len(table.late_in(2))) == (sorted(cards), last_coup, late)


def test_a_cut_card_that_was_out_stays_out(open_window):
    typed(window := open_window(), LAST_COUP + "xr3x\n")
    assert (window.controller.table.last_coup, len(window.controller.table.wagers)) == (2, 2)


def test_the_bar_offers_to_make_such_cards_a_wager_only_while_they_read_as_one(open_window):
    typed(window := open_window(), "6t2")
    bar = window.screens["table"].felt.prompt
    assert bar.prompt.detail.startswith("If 6t2 was a wager, press Z.")
    typed(window, "k")
    assert "wager" not in bar.prompt.detail


def test_cards_that_were_called_a_wager_and_then_return_make_it_late(open_window):
    typed(window := open_window(), "6t25z<Escape>b1p100\n6t25\n")
    assert [finding.kind for finding in audited(window.controller.journal).findings] == ["late_wager"]


@pytest.mark.parametrize(("text", "line"), [("2p50", "2p50"), ("2b3b100", "3b100")])
def test_a_burn_stays_and_opens_no_payments(open_window, text, line):
    typed(window := open_window(), "u" + text)
    assert (window.controller.table.burn.turned, window.screens["table"].wagers.line) == ("2", line)
