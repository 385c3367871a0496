"""The camera at the live table, alone and mixed with keys."""

import json
import sqlite3
from contextlib import closing

import pytest

from camera_felt import CameraFelt
from tablekeeper.camera.sight import Trouble
from tablekeeper.game.cards import CARDS
from tablekeeper.game.coup import Hand
from tablekeeper_ui.live_table.dialogs.misdeal import MisdealDialog
from user import keys, words

# Player 2 3 draws a 7; Banker K 4 draws against it.
SIX_CARDS = "p:2c b:Kh p:3d b:4s p:7s b:5d"
NATURAL = "p:9h b:2c p:Ks b:3d"


class Seat:
    def __init__(self, window, monkeypatch):
        self.window = window
        self.felt = CameraFelt(window, monkeypatch)
        self.screen = window.screens["table"]

    @property
    def table(self):
        return self.window.controller.table

    @property
    def hands(self):
        return hands_of(self.table.coup)

    @property
    def settled(self):
        return [hands_of(played.coup) for played in self.table.played]

    @property
    def prompt(self):
        return self.screen.felt.prompt.describe()

    def type(self, text):
        keys(self.window, text)


def hands_of(coup):
    return f"{' '.join(coup.player)} | {' '.join(coup.banker)}".strip()


@pytest.fixture
def seat(open_window, monkeypatch):
    return Seat(open_window(), monkeypatch)


def test_a_coup_needs_no_key_and_the_journal_says_who_entered_it(seat):
    seat.felt.lay(SIX_CARDS)
    assert seat.hands == "2c 3d 7s | Kh 4s 5d"
    assert seat.settled == []
    seat.felt.clear()
    assert seat.settled == ["2c 3d 7s | Kh 4s 5d"]
    seat.type("8")
    with closing(sqlite3.connect(seat.window.controller.journal)) as journal:
        events = [json.loads(body) for (body,) in journal.execute("SELECT body FROM records")]
    assert [each.get("by_camera", False) for each in events if each["event"] == "CardDealt"] == [True] * 6 + [False]


def test_cards_that_appear_together_go_in_by_the_rules_and_the_sideways_one_is_third(seat):
    seat.felt.lay_together("b:5d- b:Kh b:4s p:7s- p:2c p:3d")
    assert seat.hands == "2c 3d 7s | Kh 4s 5d"


def test_a_card_typed_before_the_camera_sees_it_goes_in_once(seat):
    seat.type("20")
    seat.felt.lay("p:2c b:Kh p:3d")
    assert seat.hands == "2 3d | 0"


def test_keys_that_lag_behind_the_camera_enter_nothing_twice(seat):
    seat.felt.lay("p:2c b:Kh p:3d")
    seat.type("2ck")
    assert "already entered the K♥" in seat.prompt
    seat.type("3")
    assert seat.hands == "2c 3d | Kh"
    seat.type("3")
    assert seat.hands == "2c 3d | Kh 3"


def test_a_coup_typed_and_settled_ahead_of_the_camera_is_not_entered_again(seat):
    seat.felt.lay("p:9h")
    seat.type("2k3<Return>")
    seat.felt.lay("b:2c p:Ks b:3d")
    seat.felt.clear()
    assert (seat.settled, seat.hands, seat.screen.dialog) == (["9h K | 2 3"], "|", None)
    seat.felt.lay("p:4c")
    assert seat.hands == "4c |"


@pytest.mark.parametrize(("answer", "hands"), [("<Return>", "2c 3d | 7h"), ("8", "2c 3d | 8")])
def test_a_doubtful_card_is_asked_about_and_holds_back_those_after_it(seat, answer, hands):
    seat.felt.lay("p:2c b:7h? p:3d")
    assert seat.hands == "2c |"
    assert "Banker: is this the 7♥?" in seat.prompt
    seat.type(answer)
    assert seat.hands == hands
    assert "is this" not in seat.prompt


def test_a_doubtful_card_goes_in_once_it_is_sure_and_a_thing_that_is_no_card_is_dismissed(seat):
    seat.felt.lay("p:? p:2c?")
    assert "which card is this?" in seat.prompt
    seat.type("<Escape>")
    seat.felt.change(1, sure=True, picture=b"")
    assert seat.hands == "2c |"


@pytest.mark.parametrize(("answer", "hands"), [("<Return>", "7h |"), ("<Escape>", "8 |")])
def test_a_typed_card_that_the_camera_contradicts_is_asked_about(seat, answer, hands):
    seat.type("8")
    seat.felt.lay("p:7h")
    assert "8 was typed, but the camera sees 7♥" in seat.prompt
    seat.type(answer)
    assert seat.hands == hands
    assert "camera" not in seat.prompt


@pytest.mark.parametrize(("answer", "banker"), [("<Return>", "Kh 4s 5d"), ("<Escape>", "Q 4s 5d")])
def test_the_question_about_a_typed_card_waits_while_the_dealer_deals_on(seat, answer, banker):
    seat.type("2q")
    seat.felt.lay(SIX_CARDS)
    seat.felt.clear()
    seat.felt.lay(NATURAL)
    assert "Q was typed, but the camera sees K♥" in seat.prompt
    seat.type(answer)
    assert seat.settled == [f"2 3d 7s | {banker}"]
    assert seat.hands == "9h Ks | 2c 3d"


def test_a_card_taken_back_is_not_put_in_again_by_the_camera(seat):
    seat.felt.lay("p:2c")
    seat.type("<Backspace>")
    assert seat.hands == "|"
    assert "taken back" in seat.prompt
    seat.type("3")
    seat.felt.lay("b:Kh")
    assert seat.hands == "3 | Kh"


@pytest.mark.parametrize(
    ("cards", "last"),
    [(f"{NATURAL} b:4s", "b:4s"), ("p:2c b:Kh p:3d b:4s b:7s", "b:7s"), ("p:2c p:Kh", "p:Kh"), ("b:2c", "b:2c")],
)
def test_a_card_too_many_or_in_the_wrong_hand_raises_the_misdeal_with_the_cards_filled_in(seat, cards, last):
    seat.felt.lay(cards)
    dialog = seat.screen.dialog
    assert isinstance(dialog, MisdealDialog)
    assert [f"{drawn.put[0]}:{drawn.card}" for drawn in dialog._cards.list.drawn] == cards.split()
    assert last[2:] not in seat.hands


def test_a_misdealt_coup_is_never_settled_by_clearing_and_the_next_coup_waits_for_it(seat):
    seat.felt.lay(f"{NATURAL} b:4s")
    seat.type("<Escape>")
    assert "A card too many" in seat.prompt
    seat.felt.clear()
    assert "not settled" in seat.prompt
    assert "Banker 2♣ 3♦ 4♠" in seat.prompt
    seat.felt.lay("p:2c b:Kh")
    assert (seat.settled, seat.hands) == ([], "9h Ks | 2c 3d")
    seat.type("m")
    assert "Surplus: 4♠" in words(seat.screen.dialog)
    seat.type("<Escape><Return>")
    assert (seat.settled, seat.hands) == (["9h Ks | 2c 3d"], "2c | Kh")


def test_after_a_ruling_the_camera_carries_on(seat):
    seat.felt.lay("p:2c b:Kh p:3d b:4s b:7s")
    seat.screen.dialog.reason.box.setEditText("Wrong hand")
    seat.screen.dialog.primary.click()
    seat.felt.change(4, hand=Hand.PLAYER)
    assert seat.hands == "2c 3d 7s | Kh 4s"
    seat.felt.lay("b:5d")
    seat.felt.clear()
    assert seat.settled == ["2c 3d 7s | Kh 4s 5d"]


def test_a_card_after_the_coup_was_settled_by_key_is_one_too_many(seat):
    seat.felt.lay(NATURAL)
    seat.type("<Return>")
    seat.felt.lay("p:4s")
    assert isinstance(seat.screen.dialog, MisdealDialog)
    assert seat.hands == "|"


def test_no_misdeal_is_raised_while_the_card_that_is_owed_may_be_under_a_hand(seat):
    seat.felt.show(busy=frozenset({Hand.PLAYER}))
    seat.felt.lay("b:Kh p:2c")
    assert (seat.hands, seat.screen.dialog) == ("2c | Kh", None)


def test_an_incomplete_coup_is_not_settled_and_goes_on_if_its_cards_are_put_back(seat):
    seat.felt.lay("p:2c b:Kh p:3d b:4s")
    seat.felt.clear()
    assert seat.settled == []
    assert "not settled" in seat.prompt
    seat.felt.lay(SIX_CARDS)
    seat.felt.clear()
    assert seat.settled == ["2c 3d 7s | Kh 4s 5d"]


def test_a_card_that_was_never_read_keeps_a_complete_coup_from_settling_itself(seat):
    seat.felt.lay(f"{NATURAL} b:?")
    assert "one card too many at Banker?" in seat.prompt
    seat.felt.clear()
    assert seat.settled == []
    assert "A card was not read" in seat.prompt


def test_a_whole_coup_dealt_under_a_dialog_is_not_lost(seat):
    seat.type("w")
    seat.felt.lay(NATURAL)
    seat.felt.clear()
    seat.felt.lay("p:2c")
    assert seat.hands == "|"
    seat.type("<Escape>")
    assert (seat.settled, seat.hands) == (["9h Ks | 2c 3d"], "2c |")


def test_a_wager_finished_after_the_camera_saw_a_card_is_late(seat):
    seat.type("b3p10")
    seat.felt.lay(NATURAL)
    seat.type("0<Return>")
    assert [wager.stake for wager in seat.table.wagers] == [10000]
    assert len(seat.table.late_in(1)) == 1


def test_the_turned_card_is_the_burn_and_no_part_of_the_coup(seat):
    seat.type("u")
    seat.felt.lay("b:7h")
    seat.felt.lay("p:2c")
    assert (seat.table.burn.turned, seat.hands) == (CARDS["7h"], "2c |")


def test_the_camera_gives_the_rank_that_a_typed_ten_is_asked_for(seat):
    seat.type("b1pp5<Return>0909")
    seat.felt.lay("p:Kh b:9c p:Ks b:9d")
    assert seat.hands == "Kh Ks | 9 9"


def test_cards_laid_during_set_up_or_in_another_place_are_not_entered(seat):
    seat.window.set_up_camera()
    seat.felt.lay("p:2c b:Kh")
    seat.type("<Return>")
    seat.felt.clear()
    seat.window.go("check")
    seat.felt.lay(NATURAL)
    seat.felt.clear()
    seat.window.go("table")
    assert (seat.settled, seat.hands) == ([], "|")


def test_trouble_is_named_and_the_keys_go_on(seat):
    seat.felt.lay("p:9h")
    seat.felt.feed.take(Trouble("The camera was unplugged."))
    seat.type("2k3<Return>")
    assert seat.screen.camera.picture.describe() == "The camera was unplugged."
    assert seat.settled == ["9h K | 2 3"]
    seat.type("<Ctrl+K>")
    assert seat.screen.camera.picture is None
