"""Finding a journal's shoes, and reporting its records that were changed, removed or cannot be read."""

from contextlib import closing
from datetime import UTC, datetime

import pytest

from audits import audited, by_coup, edit, shoes_of
from dealer import bet, enter, play
from tablekeeper.audit.journals.source import JournalSource
from tablekeeper.audit.sources import AuditFile, open_source
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.keeper import Keeper
from tablekeeper.table import commands as c


@pytest.fixture
def journal(tmp_path):
    """A shoe a day from 14 March, each of two coups of a wager, four cards and the settlement.

    Records: 1 opens, 2-7 and 8-13; 14 opens, 15-20 and 21-26; 27 opens, 28-33 and 34-39.
    """
    path = tmp_path / "table.db"
    now = [datetime(2026, 3, 14, 12, tzinfo=UTC)]
    with Keeper(path, clock=lambda: now[0]) as keeper:
        for day in (14, 15, 16):
            now[0] = now[0].replace(day=day)
            if day > 14:
                keeper.do(c.NewShoe())
            play(keeper, "4 K 5 Q", "1 player 10")
            play(keeper, "4 K 5 Q", "1 player 20")
    return path


def placed(path):
    return [(finding.where.shoe, finding.where.coup, finding.message) for finding in audited(path).findings]


def test_a_shoe_is_found_by_its_number_and_by_nothing_else(journal):
    with closing(open_source(AuditFile(journal))) as source:
        assert [source.find(name) for name in ("1", "2", "3")] == [0, 1, 2]
        assert [source.find(name) for name in ("0", "4", "02", "x", "", "9" * 5000)] == [None] * 6
        assert (source.last_record, len(source.last_hash)) == (39, 64)


def test_a_shoe_whose_opening_is_lost_has_no_number(journal):
    edit(journal, "DELETE FROM records WHERE id = 1")
    with closing(open_source(AuditFile(journal))) as source:
        assert [source.name(index) for index in range(len(source))] == ["", "2", "3"]
        assert [source.find(name) for name in ("0", "1", "2")] == [None, None, 1]
    assert placed(journal) == [
        ("", "", "Record 1 has been removed."),
        ("", "", "Records 2 to 13 cannot be read, and are left out."),
    ]


def test_a_journal_with_no_opening_at_all_is_one_unreadable_shoe(journal):
    edit(journal, "DELETE FROM records WHERE id <> 2", rehash=True)
    assert placed(journal) == [("", "", "Record 2 cannot be read, and is left out.")]


def test_a_journal_with_no_records_has_no_shoes(journal):
    edit(journal, "DELETE FROM records")
    with closing(open_source(AuditFile(journal))) as source:
        assert (len(source), source.last_record, source.last_hash, source.find("1")) == (0, 0, "", None)


def test_a_last_record_without_its_hash_is_altered(journal):
    edit(journal, "UPDATE records SET hash = x'' WHERE id = 39")
    assert by_coup(audited(journal)) == [("altered", "3", "2", None)]


def test_an_open_journal_stays_as_it_stood(journal):
    with Keeper(journal) as keeper:
        enter(keeper, "4 K 5 Q")
    with closing(open_source(AuditFile(journal))) as source:
        with Keeper(journal) as keeper:
            keeper.do(c.Settle())
        assert len(source.shoe(2).coups) == 2


@pytest.mark.parametrize(
    ("wanted", "names"),
    [
        (Filter(), ["1", "2", "3"]),
        (Filter(shoe="2"), ["2"]),
        (Filter(until="2026-03-15"), ["1", "2"]),
        # Shoe 2 may have run until shoe 3 opened.
        (Filter(since="2026-03-16"), ["2", "3"]),
        (Filter(since="2026-03-17"), ["3"]),
    ],
)
def test_shoes_outside_the_dates_or_the_shoe_asked_for_are_not_read(journal, wanted, names):
    reached = []
    with closing(open_source(AuditFile(journal))) as source:
        assert [shoe.name for shoe in source.shoes(wanted, lambda *step: reached.append(step))] == names
    assert reached == [(0, 3), (1, 3), (2, 3)]


def test_an_audit_lets_go_of_the_journal(journal):
    with Keeper(journal) as keeper:
        play(keeper, "4 K 5 Q")
        source = open_source(AuditFile(journal))
        source.close()
    assert [file.name for file in journal.parent.glob("table.db-*")] == []


@pytest.mark.parametrize(("record", "coup"), [(1, "1"), (7, "1"), (8, "2"), (13, "2")])
def test_a_changed_record_is_placed_at_the_coup_it_leads_to(journal, record, coup):
    edit(journal, f"UPDATE records SET at = at || '0' WHERE id = {record}")
    assert placed(journal) == [("1", coup, f"Record {record} is not as it was written: it fails its hash.")]


def test_findings_follow_the_coups_and_those_of_no_coup_come_last(journal):
    with Keeper(journal) as keeper:
        keeper.do(c.SetDuty("Dealer 2", "Table 2"))
        keeper.do(c.RecordPayment(2, "1", "player", 0))
        bet(keeper, "1 player 10")
    edit(journal, "UPDATE records SET at = at || '0' WHERE id IN (28, 42)")
    assert [(finding.kind, finding.where.coup, finding.where.dealer) for finding in audited(journal).findings] == [
        ("altered", "1", ""),
        ("underpaid", "2", ""),
        ("altered", "", "Dealer 2"),
    ]


def test_unreadable_records_are_grouped_and_explain_what_does_not_add_up(journal):
    edit(journal, "UPDATE records SET body = '{' WHERE id IN (2, 4, 5, 6, 8)", rehash=True)
    findings = audited(journal).findings
    assert [(finding.where.record, finding.message) for finding in findings] == [
        (2, "Record 2 cannot be read, and is left out."),
        (4, "Records 4 to 6 cannot be read, and are left out."),
        (8, "Record 8 cannot be read, and is left out."),
    ]


def test_a_shoe_hidden_inside_another_is_left_out_whole(journal):
    edit(journal, "UPDATE records SET landmark = 0, body = iif(id = 14, body, '{') WHERE id IN (8, 14)", rehash=True)
    assert placed(journal) == [
        ("1", "2", "Record 8 cannot be read, and is left out."),
        ("1", "", "Records 14 to 26 cannot be read, and are left out."),
    ]
    assert [len(shoe.coups) for shoe in shoes_of(journal)] == [2, 2]


@pytest.mark.parametrize(
    ("record", "old", "new"), [(2, "1000", "3000"), (3, '"4"', '"4s"'), (7, '"number":1', '"number":5')]
)
def test_a_settlement_must_have_the_wagers_cards_and_number_entered(journal, record, old, new):
    edit(journal, f"UPDATE records SET body = replace(body, '{old}', '{new}') WHERE id = {record}", rehash=True)
    messages = [finding.message for finding in audited(journal).findings]
    assert messages == ["Record 7 settles other cards or wagers than were entered."]


def test_a_removed_record_explains_a_settlement_that_does_not_follow(journal):
    edit(journal, "DELETE FROM records WHERE id IN (3, 4)")
    assert placed(journal) == [("1", "1", "Records 3 to 4 have been removed.")]


@pytest.mark.parametrize(
    ("old", "new", "kinds", "winner"),
    [
        ('"Q"]', '"Q","2"]', ["extra_card", "altered"], "player"),
        ('"5"]', '"A"]', ["missing_card", "altered"], None),
        ('"1","player"', '"1","dragon"', ["unreadable", "altered"], "player"),
    ],
)
def test_a_stored_coup_that_the_rules_do_not_allow_is_reported(journal, old, new, kinds, winner):
    edit(journal, f"UPDATE records SET body = replace(body, '{old}', '{new}') WHERE id = 7", rehash=True)
    shoe = shoes_of(journal)[0]
    assert ([finding.kind for finding in shoe.findings], shoe.coups[0].winner) == (kinds, winner)


def test_only_a_wrong_pin_is_listed(journal):
    with Keeper(journal) as keeper:
        keeper.do(c.SetDuty("Dealer 2", "Table 2"))
        keeper.do(c.SetDuty("Dealer 3", "Table 2"))
    tried = (
        """'{"event":"PinTried","name":"Supervisor 1","second":1,"right":' || iif(id = 40, 'true', 'false') || '}'"""
    )
    edit(journal, f"UPDATE records SET body = {tried} WHERE id >= 40", rehash=True)
    assert [(listed.kind, listed.where.record) for listed in audited(journal).corrections] == [("wrong_pin", 41)]


def test_a_damaged_opening_does_not_hide_the_shoes_around_it(journal):
    edit(journal, "UPDATE records SET body = '{' WHERE id = 14")
    with closing(open_source(AuditFile(journal))) as source:
        assert [source.find(name) for name in ("1", "2", "3")] == [0, None, 2]


def test_a_stray_record_does_not_take_the_next_shoes_number(journal):
    edit(journal, "DELETE FROM records WHERE id < 13")
    with closing(open_source(AuditFile(journal))) as source:
        assert [source.name(index) for index in range(len(source))] == ["", "2", "3"]


@pytest.mark.parametrize(("until", "shoes", "coups", "day"), [(12, 1, 1, 14), (13, 1, 2, 14), (14, 2, 0, 15)])
def test_a_journal_can_be_read_as_it_stood_at_a_record(journal, until, shoes, coups, day):
    with closing(JournalSource(journal, until)) as source:
        assert (source.last_record, len(source), len(source.shoe(shoes - 1).coups)) == (until, shoes, coups)
        assert source.last_at.startswith(f"2026-03-{day}")


def test_cards_still_out_are_noted_once_however_often_the_shoe_is_audited(journal):
    with Keeper(journal) as keeper:
        enter(keeper, "9 K")
    with closing(JournalSource(journal)) as source:
        source.shoe(2)
        source.shoe(2)
        assert source.notes == ["Coup 3 of shoe 3 has 9 K out and is not settled, so it is not counted."]


def test_a_journal_goes_by_the_name_that_its_table_had_last(journal):
    with Keeper(journal) as keeper:
        keeper.do(c.SetDuty("Dealer 12", "7"))
    with closing(JournalSource(journal)) as source:
        assert source.last_table_name() == "7"
