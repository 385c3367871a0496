import pytest

from audits import HEADER, by_row, noted, sheet, tally
from dealer import house
from tablekeeper.house.loading import load_rules

BANKER_WINS = "1,1,2 3 7,K 4 5"


@pytest.mark.parametrize(
    ("winner", "wager", "found"),
    [
        ("banker", "banker,100,95,", []),
        ("banker", "player,25,-25,", []),
        ("banker", "player,25,0,", []),
        ("banker", "player,25,,", []),
        ("banker", "player,25,25,", [("overpaid", 5000)]),
        ("banker", "player,25,0,no", [("overpaid", 2500)]),
        ("banker", "banker,100,0,", [("underpaid", 9500)]),
        ("banker", "banker,100,0,yes", [("underpaid", 19500)]),
        ("player", "banker,100,0,", [("wrong_winner", None), ("underpaid", 19500)]),
        ("tie", "player,25,0,", [("wrong_winner", None), ("overpaid", 2500)]),
        ("void", "player,25,0,", []),
    ],
)
def test_paid_against_due(tmp_path, winner, wager, found):
    audit = sheet(tmp_path, f"{HEADER},collected", f"{BANKER_WINS},{winner},1,{wager}")
    assert [(each.kind, each.difference) for each in audit.findings] == found


def test_an_assumed_collection_is_said_to_be_assumed(tmp_path):
    audit = sheet(tmp_path, HEADER, f"{BANKER_WINS},player,1,banker,100,0")
    assert "assumed" in audit.findings[1].message


def test_with_commission_boxes_the_right_payment_is_the_full_win(tmp_path):
    audit = sheet(tmp_path, HEADER, f"{BANKER_WINS},banker,1,banker,12,12", rules=(load_rules("commission-boxes"),))
    assert (audit.findings, tally(audit).house_net) == ([], -1125)


def test_rows_without_cards_are_checked_as_far_as_they_can_be(tmp_path):
    audit = sheet(
        tmp_path,
        "player total,banker total,winner,bet,stake,paid",
        "2,6,banker,banker,100,100",
        "7,3,banker,,,",
        ",,banker,banker,100,100",
        ",,tie,tie,10,80",
        "12,3,,,,",
        rules=(load_rules("half-on-six"),),
    )
    assert by_row(audit) == [("overpaid", 2), ("wrong_winner", 3), ("wrong_total", 6)]
    assert tally(audit).house_net == -13000
    assert noted(audit, "Banco cannot be settled without the cards, and is left out. Row 4.")


def test_a_pair_of_unknown_rank_is_never_guessed(tmp_path):
    audit = sheet(tmp_path, HEADER, "1,1,0 0,4 5,banker,1,player_pair,10,110", ",,,,,2,banker,20,19")
    assert (audit.findings, tally(audit).house_net, noted(audit, "rank")) == ([], -1900, True)


def test_without_a_shoe_cards_are_not_counted(tmp_path):
    rows = ["9s 9s,9s 9s"] * 3
    audit = sheet(tmp_path, "player,banker", *rows)
    assert (audit.coups, audit.findings, noted(audit, "No shoe is named")) == (3, [], True)


def test_wagers_on_both_hands_need_seats_to_break_a_rule(tmp_path):
    rules = (house(tmp_path, "[limits]\nboth_hands = false"),)
    for seat, found in (("", []), ("1", [("limit", 3)])):
        rows = f"{BANKER_WINS},banker,{seat},player,20,0", f",,,,,{seat},banker,20,19"
        assert by_row(sheet(tmp_path, HEADER, *rows, rules=rules)) == found


def test_commission_in_the_boxes_is_said_to_be_unchecked_if_any_wager_owes_some(tmp_path):
    rows = ("1,1,2 K,9 K,B,1,banker,100,100", "1,1,,,,2,player,100,0")
    audit = sheet(tmp_path, HEADER, *rows, rules=(load_rules("commission-boxes"),))
    assert noted(audit, "commission in the boxes")
