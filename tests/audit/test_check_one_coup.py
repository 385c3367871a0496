"""What `check` says of one coup's cards and payments."""

import pytest

from dealer import house
from tablekeeper import api
from tablekeeper.errors import Unreadable

BANKER_9_2 = "2 K 3 4 7 5"
TIE_9_9 = "4 K 5 9"
BETTOR_OWES = "The bettor owes the house"
HOUSE_OWES = "The house owes the bettor"


def first_sentences(answer):
    return [(finding["kind"], finding["message"].partition(". ")[0]) for finding in answer["findings"]]


def test_a_sound_coup_is_answered_in_full():
    answer = api.check(BANKER_9_2.split(), bets="banker:100")
    assert answer["player"] == {"cards": ["2", "3", "7"], "total": 2}
    assert answer["banker"] == {"cards": ["K", "4", "5"], "total": 9}
    assert (answer["winner"], answer["next"]) == ("banker", None)
    assert (answer["surplus"], answer["findings"], answer["notes"]) == ([], [], [])
    (wager,) = answer["wagers"]
    assert (wager["outcome"], wager["commission"], wager["net"], wager["due"]) == ("win", "5.00", "95.00", "95.00")


def test_nothing_is_due_on_a_wager_while_a_card_is_owed():
    answer = api.check("2 K 3 4", bets=["banker:100:95"])
    assert (answer["winner"], answer["next"]) == (None, "player")
    assert [(wager["stake"], wager["outcome"], wager["due"]) for wager in answer["wagers"]] == [("100.00", None, None)]
    assert first_sentences(answer) == [("missing_card", "Player is owed a card")]
    assert answer["notes"] == ["Nothing is due until the coup is complete."]
    assert api.check("2 K 3 4")["notes"] == []


def test_cards_that_the_coup_did_not_need_are_surplus():
    answer = api.check(f"{TIE_9_9} 2 3")
    assert answer["surplus"] == ["2", "3"]
    assert first_sentences(answer) == [("extra_card", "Surplus: 2 3")]


@pytest.mark.parametrize(
    ("player", "banker", "found"),
    [
        ("2 3 7", "K 4 5", []),
        ("4 5", "K 9 2", [("extra_card", "Banker should not hold the 2")]),
        ("K 6 4", "2 3", [("extra_card", "Player should not hold the 4"), ("missing_card", "The 4 belongs to Banker")]),
        ("2 3 6", "K 6", [("missing_card", "Banker is owed a card")]),
        ("2 3 6", "K", [("missing_card", "Banker is owed a card")]),
        ("2 3 6 7", "K", [("extra_card", "Player should not hold the 6 7"), ("missing_card", "Banker is owed a card")]),
    ],
)
def test_each_hand_is_set_against_the_tableau(player, banker, found):
    assert first_sentences(api.check(player=player, banker=banker)) == found


@pytest.mark.parametrize(
    ("player", "banker", "notes"),
    [
        ("K 6 4", "2 3", ["The cards are taken to have left the shoe in this order: K 2 6 3 4."]),
        ("K 6", "2 3 4", []),
        ("K 6 4", "2", []),
    ],
)
def test_the_assumed_order_is_given_only_where_cards_were_moved(player, banker, notes):
    assert api.check(player=player, banker=banker)["notes"] == notes


@pytest.mark.parametrize(
    ("cards", "bet", "message"),
    [
        (BANKER_9_2, "banker:100:95.01", f"Banker 100.00 wins 95.00, but 95.01 was paid. {BETTOR_OWES} 0.01."),
        (BANKER_9_2, "banker:100:94.99", f"Banker 100.00 wins 95.00, but 94.99 was paid. {HOUSE_OWES} 0.01."),
        (BANKER_9_2, "banker:100:0.01", f"Banker 100.00 wins 95.00, but 0.01 was paid. {HOUSE_OWES} 94.99."),
        (BANKER_9_2, "banker:100:-0.01", f"Banker 100.00 wins 95.00, but 0.01 was taken. {HOUSE_OWES} 95.01."),
        (BANKER_9_2, "banker:100::taken", f"Banker 100.00 wins 95.00, but 100.00 was taken. {HOUSE_OWES} 195.00."),
        (BANKER_9_2, "banker:20::LEFT", None),
        (
            BANKER_9_2,
            "banker:20:0:left",
            f"Banker 20.00 wins 19.00, but nothing was paid or taken. {HOUSE_OWES} 19.00.",
        ),
        (BANKER_9_2, "player:25:0.01", f"Player 25.00 loses 25.00, but 0.01 was paid. {BETTOR_OWES} 25.01."),
        (BANKER_9_2, "player:25:-0.01", f"Player 25.00 loses 25.00, but 0.01 was taken. {BETTOR_OWES} 24.99."),
        (
            BANKER_9_2,
            "player:25::left",
            f"Player 25.00 loses 25.00, but nothing was paid or taken. {BETTOR_OWES} 25.00.",
        ),
        (TIE_9_9, "player:25:0.01", f"Player 25.00 pushes, but 0.01 was paid. {BETTOR_OWES} 0.01."),
        (TIE_9_9, "player:25::taken", f"Player 25.00 pushes, but 25.00 was taken. {HOUSE_OWES} 25.00."),
    ],
)
def test_a_wrong_payment_is_told_to_the_coin(cards, bet, message):
    findings = api.check(cards, bets=[bet])["findings"]
    assert [finding["message"] for finding in findings] == ([message] if message else [])
    for finding in findings:
        assert finding["kind"] == ("overpaid" if BETTOR_OWES in message else "underpaid")
        assert message.endswith(f" {finding['difference']}.")


def test_a_stake_whose_fate_is_not_given_is_said_to_be_assumed():
    (finding,) = api.check(BANKER_9_2, bets=["banker:100:0"])["findings"]
    assert finding["message"].endswith(f"{HOUSE_OWES} 95.00. The stake is assumed to have stayed.")


def test_every_kind_of_finding_is_kept_beside_the_others(tmp_path):
    house(tmp_path, "decks = 1")
    answer = api.check("4s K 5 Q 4s", bets=["player:1:2", "tie:10:80"], rules=tmp_path / "house.toml")
    assert [(finding["kind"], finding.get("bet")) for finding in answer["findings"]] == [
        ("extra_card", None),
        ("impossible_card", None),
        ("overpaid", "player"),
        ("overpaid", "tie"),
        ("limit", "player"),
    ]


def test_a_broken_differential_is_no_one_wagers_fault():
    (finding,) = api.check(TIE_9_9, bets=["player:6000", "player:6000"], rules="commission-boxes")["findings"]
    assert (finding["kind"], "bet" in finding) == ("limit", False)


@pytest.mark.parametrize(
    ("bet", "words"),
    [("banker", "is not a wager"), ("banker:10:0:left:x", "is not a wager"), ("banker:10:0:kept", "“taken” or “left”")],
)
def test_a_malformed_wager_is_refused(bet, words):
    with pytest.raises(Unreadable, match=words):
        api.check(BANKER_9_2, bets=[bet])


@pytest.mark.parametrize("given", [{}, {"cards": "2 K", "player": "2"}])
def test_cards_come_in_shoe_order_or_as_hands_but_not_both(given):
    with pytest.raises(Unreadable, match="or else both hands"):
        api.check(**given)


@pytest.mark.parametrize("way", ["cards", "player"])
def test_at_most_a_hundred_cards_are_checked(way):
    assert api.check(**{way: "9 " * 100})["player"]["cards"] == ["9", "9"]
    with pytest.raises(Unreadable, match="more than 100 cards"):
        api.check(**{way: "9 " * 101})
