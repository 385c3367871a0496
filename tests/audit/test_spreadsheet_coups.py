"""A spreadsheet's coup is checked as far as its cells allow, and a note says what could not be."""

import pytest
from openpyxl import Workbook

from audits import audited, by_row, noted, sheet, tally
from dealer import house
from tablekeeper.house.loading import load_rules

HEADER = "shoe,coup,player_cards,banker_cards,player_total,banker_total,winner,seat,bet,stake,paid"
ONE_HAND = "Only one hand is given, so the cards were not checked. Row 2."


@pytest.fixture
def audit_of(tmp_path):
    """Audit coup 1 of shoe 1, from its cards, totals and winner, with a row for each wager."""

    def audit(coup, *wagers, rules=None):
        first, *others = wagers or [",,,"]
        rows = [f"1,1,{coup},{first}", *(f",,,,,,,{wager}" for wager in others)]
        return sheet(tmp_path, HEADER, *rows, rules=(rules or load_rules(),))

    return audit


def winners(audit):
    return [winner for winner, count in audit.winners.items() if count]


@pytest.mark.parametrize(
    ("coup", "winner", "notes"),
    [
        ("2 3 7,K 4 5,,,", "banker", []),
        ("2 3 7,,2,9,", "banker", [ONE_HAND]),
        (",K 4 5,,,banker", "banker", [ONE_HAND]),
        (",,9,0,", "player", ["With totals but no cards, only the winner could be checked. Row 2."]),
        (",,9,,tie", "tie", ["With no cards or totals, the winner was taken as recorded. Row 2."]),
        (",,,9,tie", "tie", ["With no cards or totals, the winner was taken as recorded. Row 2."]),
    ],
)
def test_the_winner_follows_the_cards_or_else_the_totals_or_else_the_record(audit_of, coup, winner, notes):
    audit = audit_of(coup)
    assert (winners(audit), audit.findings, audit.notes) == ([winner], [], notes)


@pytest.mark.parametrize(
    ("coup", "messages"),
    [
        ("2 3 7,K 4 5,2,9,banker", []),
        ("2 3 7,K 4 5,3,9,", ["Player is recorded as 3, but 2 3 7 makes 2."]),
        ("2 3 7,K 4 5,2,19,", ["Banker is recorded as 19, but K 4 5 makes 9."]),
        ("2 3 7,K 4 5,,,tie", ["The result is recorded as Tie, but it is Banker, 9–2."]),
        (",,7,3,banker", ["The result is recorded as Banker, but it is Player, 7–3."]),
        (",,10,3,banker", ["Player is recorded as 10, but a total is 0 to 9."]),
        (",,3,10,", ["Banker is recorded as 10, but a total is 0 to 9."]),
        (",,3,,", ["The coup needs both hands, both totals or a winner."]),
    ],
)
def test_totals_and_the_result_must_follow_from_what_else_is_given(audit_of, coup, messages):
    assert [finding.message for finding in audit_of(coup).findings] == messages


@pytest.mark.parametrize(
    ("coup", "kinds"),
    [
        # The 4 was Banker's: the hands lay 0 and 5, and should have been 6 and 9.
        ("K 6 4,2 3,0,5,banker", ["extra_card", "missing_card"]),
        ("K 6 4,2 3,6,9,banker", ["extra_card", "missing_card"]),
        # The 6 was not owed: Player lay ahead, but Banker had won.
        ("K 3 6,4 4,,,player", ["extra_card", "wrong_winner"]),
        # Banker is owed a card, and lies ahead.
        ("2 3 6,K 6,,,banker", ["missing_card"]),
        ("2 3 6,K 6,,,player", ["missing_card", "wrong_winner"]),
        ("2 3,K,,,banker", ["missing_card"]),
    ],
)
def test_a_misdeal_is_not_reported_again_as_a_wrong_total_or_result(audit_of, coup, kinds):
    assert [finding.kind for finding in audit_of(coup).findings] == kinds


@pytest.mark.parametrize("coup", ["K 6 4,2 3,1,1,void", ",,,,void"])
def test_a_void_coup_is_checked_only_for_what_was_paid(audit_of, coup):
    audit = audit_of(coup, "1,player,1,1")
    assert (audit.voids, winners(audit), by_row(audit)) == (1, [], [("overpaid", 2)])


@pytest.mark.parametrize(
    ("coup", "wager", "note"),
    [
        (",,3,,", "1,player,10,10", "Wagers on a coup that cannot be read are left out. Row 2."),
        (
            "2 3 6,K 6,,,",
            "1,tie,10,0",
            "Nothing is due on a coup that is owed a card, so its wagers are left out. Row 2.",
        ),
        (",,9,2,", "1,player_pair,10,0", "Player pair cannot be settled without the cards, and is left out. Row 2."),
        ("0 0,4 5,,,", "1,player_pair,10,0", "Such wagers are left out. Row 2."),
        ("4 5,K Q,,,", "1,player,10,", "Where no payment is recorded, only what was due could be worked out. Row 2."),
    ],
)
def test_a_wager_that_cannot_be_checked_is_noted_with_its_row(audit_of, coup, wager, note):
    assert noted(audit_of(coup, wager), note)


def test_an_unreadable_coup_without_wagers_leaves_none_out(audit_of):
    audit = audit_of(",,3,,")
    assert (audit.coups, audit.findings[0].where.coup, noted(audit, "Wagers")) == (0, "1", False)


@pytest.mark.parametrize(
    ("rules", "wager", "noted_boxes"),
    [
        ("commission-boxes", "1,banker,100,100", True),
        ("commission-boxes", "1,player,10,0", False),
        ("standard", "1,banker,100,95", False),
    ],
)
def test_only_marked_commission_is_noted_as_not_known_to_be_collected(audit_of, rules, wager, noted_boxes):
    audit = audit_of("2 3 7,K 4 5,,,", wager, rules=load_rules(rules))
    assert ["boxes" in note for note in audit.notes] == ([True] if noted_boxes else [])


def test_findings_are_in_the_order_of_their_rows(tmp_path):
    rows = ["2 3 7,K 4 5,1,banker,100,90", ",,2,player,1,0", ",,3,player,lots,0", ",,2,player,1,0"]
    audit = sheet(tmp_path, "player,banker,seat,bet,stake,paid", *rows)
    assert by_row(audit) == [("underpaid", 2), ("limit", 3), ("unreadable", 4), ("limit", 5)]


def test_a_broken_differential_is_placed_at_the_coups_first_row(audit_of):
    audit = audit_of("4 5,K 9,,,", "1,player,6000,0", "2,player,6000,0", rules=load_rules("commission-boxes"))
    assert by_row(audit) == [("limit", 2)]


def test_one_wager_without_a_seat_is_enough_to_allow_both_hands(audit_of, tmp_path):
    rules = house(tmp_path, "[limits]\nboth_hands = false")
    assert audit_of("4 5,K 9,,,", "1,tie,10,80", ",player,10,0", ",banker,10,0", rules=rules).findings == []


def test_cards_are_counted_against_the_decks(audit_of, tmp_path):
    assert by_row(audit_of("4s 5,4s Q,,,", rules=house(tmp_path, "decks = 1"))) == [("impossible_card", 2)]


@pytest.mark.parametrize(
    ("when", "settled"),
    [
        ("player_cards = 2", False),
        ("player_cards = 3", False),
        ("player_cards = [2, 3]", True),
        ("player_total = 9", False),
        ("banker_total = 0", False),
        ("player_total = [1, 2, 3, 4, 5, 6, 7, 8, 9]", True),
    ],
)
def test_without_cards_a_bet_is_settled_only_if_no_cards_could_change_it(audit_of, tmp_path, when, settled):
    rules = house(tmp_path, f'[bets.extra]\nlines = [{{ when = {{ {when} }}, pays = "1:1" }}]')
    audit = audit_of(",,,,player", "1,extra,10,10", rules=rules)
    assert tally(audit).house_net == (-1000 if settled else 0)


@pytest.mark.parametrize(
    ("coup", "wager", "assumed"),
    [
        # Banker won by seven. A dealer who called Player would have taken a Banker wager; one who called a tie, not.
        ("2 3 7,K 4 5,,,player", "banker", "have been taken"),
        ("2 3 7,K 4 5,,,tie", "banker", "have stayed"),
        ("2 3 7,K 4 5,,,", "banker", "have stayed"),
        # A tie loses the bonus unless both hands are naturals, so the call does not say what became of the stake.
        ("2 3 7,K 4 5,,,tie", "banker_bonus", "have stayed"),
        # The hands lay tied at 8 after a card that was not owed, and that tie loses the bonus.
        ("K 3 5,4 4,,,tie", "banker_bonus", "have been taken"),
    ],
)
def test_an_unpaid_stake_is_assumed_to_follow_the_recorded_winner(audit_of, coup, wager, assumed):
    audit = audit_of(coup, f"1,{wager},10,0", rules=load_rules("commission-boxes"))
    assert audit.findings[-1].message.endswith(f"The stake is assumed to {assumed}.")


def test_a_wrong_winner_says_nothing_of_a_pair_bets_stake(audit_of):
    audit = audit_of("4 4,K Q,,,banker", "1,player_pair,10,0")
    assert audit.findings[-1].difference == 11000


def test_a_workbooks_note_names_its_sheet(tmp_path):
    book = Workbook()
    book.active.title = "Monday"
    for tab in (book.active, book.create_sheet("Tuesday")):
        tab.append(["coup", "player_total", "banker_total"])
        tab.append([1, 9, 2])
    book.save(tmp_path / "week.xlsx")
    assert noted(audited(tmp_path / "week.xlsx"), "Tuesday: With totals but no cards")


def test_even_the_smallest_stake_is_said_to_be_assumed_taken(audit_of):
    assert audit_of("4 5,K Q,,,banker", "1,player,0.01,0").findings[-1].message.endswith("to have been taken.")


@pytest.mark.parametrize(
    ("coup", "wager"),
    [
        # The right winner is recorded. The bonus won as the hands lay, by five, but loses as restored, by three.
        ("K 6 4,2 3,,,banker", "banker_bonus"),
        # Some ties push the bonus and others lose it.
        ("2 3 7,K 4 5,,,tie", "player_bonus"),
    ],
)
def test_an_unpaid_loser_is_taken_as_due_unless_a_wrong_winner_says_otherwise(audit_of, coup, wager):
    audit = audit_of(coup, f"1,{wager},10,0", rules=load_rules("commission-boxes"))
    assert (tally(audit).house_net, tally(audit).overpaid) == (1000, 0)
