"""The figures of Who needs help, against what each dealer was made to do."""

from collections import Counter
from datetime import date, timedelta
from fractions import Fraction

import pytest

from dealer import bet, enter, rule, rules_of
from dealers_at_work import EVENING, working
from pits import copy_of, edit
from tablekeeper.audit.findings import Where
from tablekeeper.audit.review.dealer_errors import DealerError, ErrorKind
from tablekeeper.audit.sources import AuditFile
from tablekeeper.audit.summary.files import audit_files
from tablekeeper.betting.bets import Wager
from tablekeeper.errors import TablekeeperError
from tablekeeper.pit.disputes import RuledError
from tablekeeper.pit.drill import questions_from
from tablekeeper.pit.figures import Comparison, Duty, Grouping, PitFigures, Work, count_figures
from tablekeeper.shifts import (
    Period,
    Shift,
    Span,
    checked_shifts,
    read_hour,
    read_shifts,
    shifts_file,
    store_shifts,
    usual_shifts,
)
from tablekeeper.simulation import simulate
from tablekeeper.table import commands as c

SATURDAY = EVENING.date()


def figures_in(folder, day=SATURDAY, span=Span.DAY):
    return count_figures(folder, [], usual_shifts(), Period.around(day, span))


def rows_of(figures, grouping=Grouping.DEALER, **only):
    return {row.name: row for row in figures.rows(grouping, **only)}


def coups_of(figures, grouping=Grouping.DEALER, **only):
    return {name: row.work.coups for name, row in rows_of(figures, grouping, **only).items()}


def test_every_kind_of_error_counts_whether_or_not_it_was_put_right(tmp_path):
    with working(tmp_path, "4", "Dealer 12") as table:
        table.mispay(put_right=True)
        table.mispay(put_right=True)
        table.mispay(paid=9_000)
        table.void()
        enter(table.keeper, "2 K 3 6 K")
        rule(table.keeper, "2p Kb 3p 6b Kp 4b")
        table.play("")
        bet(table.keeper, "1 player 10")
        enter(table.keeper, "9 K K")
        table.keeper.do(c.EnterLateWagers((Wager("7", "player", 5_000),)))
        table.play("5")
        table.deal(15)
    (row,) = figures_in(tmp_path).rows(Grouping.DEALER)
    assert row.by_kind == Counter(overpaid=2, underpaid=1, void=1, misdeal=1, late_wager=1)
    assert (row.work.coups, row.rate(), row.rate(ErrorKind.OVERPAID)) == (20, 30, 10)
    assert row.comparison is Comparison.TOO_FEW
    tally = audit_files([AuditFile(tmp_path)]).dealers["Dealer 12"]
    assert vars(tally) == {"coups": 20, "misdeals": 1, "voids": 1, "payment_errors": 3, "late_wagers": 1}


def test_rows_go_by_dealer_table_and_shift_and_a_copy_counts_once(tmp_path):
    with working(tmp_path, "3", "Dealer 12", seconds=45) as table:
        table.deal(4)
        table.hand_to("Dealer 7", EVENING + timedelta(hours=6))
        table.deal(2)
    with working(tmp_path, "", "dealer  12", seconds=45) as table:
        table.deal(3)
    copy_of(tmp_path / "3" / "table.db", "copy.db")
    figures = figures_in(tmp_path)
    assert coups_of(figures) == {"Dealer 12": 7, "Dealer 7": 2}
    assert coups_of(figures, Grouping.TABLE) == {"Table 3": 6, "back room": 3}
    assert coups_of(figures, Grouping.SHIFT) == {"Evening shift": 7, "Night shift": 2}
    assert coups_of(figures, table="Table 3", shift="Evening shift") == {"Dealer 12": 4}
    # The six hours' break is not slow dealing.
    assert {row.work.pace for row in figures.rows(Grouping.TABLE)} == {80}


@pytest.mark.parametrize(
    ("day", "span", "coups"),
    [
        (14, Span.DAY, 3),
        (15, Span.DAY, 4),
        (16, Span.DAY, 8),
        (14, Span.WEEK, 7),
        (16, Span.WEEK, 8),
        (1, Span.MONTH, 15),
    ],
)
def test_a_night_belongs_to_the_day_on_which_it_began(tmp_path, day, span, coups):
    with working(tmp_path, "3", "Dealer 12") as table:
        table.deal(1)
        # These two end at 05:58 and 05:59 on Sunday, and the next four from 06:00.
        table.now = EVENING + timedelta(hours=9, minutes=57)
        table.deal(6)
        table.now = EVENING + timedelta(days=2)
        table.deal(8)
        table.now = EVENING + timedelta(days=18)
        table.deal(16)
    assert coups_of(figures_in(tmp_path, date(2026, 3, day), span)) == {"Dealer 12": coups}


def pit_with(*dealers):
    """Each dealer is a count of coups, and the numbers of those on which an error was made."""
    figures = PitFigures()
    for name, (coups, wrong) in zip("AB", dealers, strict=True):
        errors = [DealerError(ErrorKind.OVERPAID, Where(name, coup=str(number)), "") for number in wrong]
        figures.work[Duty(name, "", "")] = Work(coups, errors=[RuledError(each, None) for each in errors])
    return figures


@pytest.mark.parametrize(
    ("first", "second", "comparison"),
    [
        # With equal shares, all of 7 incidents fall to one dealer once in 128 times, and all of 6 once in 64.
        ((200, range(1, 8)), (200, []), Comparison.NEEDS_HELP),
        ((200, range(1, 7)), (200, []), Comparison.IN_LINE),
        ((200, [1] * 7), (200, []), Comparison.IN_LINE),
        ((1800, range(1, 10)), (200, []), Comparison.IN_LINE),
        ((200, []), (200, []), Comparison.IN_LINE),
        ((199, range(1, 50)), (200, []), Comparison.TOO_FEW),
        ((200, range(1, 50)), (199, []), Comparison.NO_OTHERS),
    ],
)
def test_only_more_incidents_than_chance_explains_are_marked(first, second, comparison):
    assert rows_of(pit_with(first, second))["A"].comparison is comparison


def test_one_coup_is_one_incident_however_many_wagers_were_wrong(tmp_path):
    with working(tmp_path, "4", "Dealer 12") as table:
        table.mispay(seats="123")
        table.deal(2)
    (row,) = figures_in(tmp_path).rows(Grouping.DEALER)
    assert ([len(errors) for errors in row.work.incidents()], row.rate()) == ([3], Fraction(100))


def test_a_changed_or_unreadable_file_is_said_to_leave_the_figures_in_doubt(tmp_path):
    with working(tmp_path, "4", "Dealer 12") as table:
        table.mispay()
        table.deal(2)
    assert figures_in(tmp_path).doubts == []
    edit(tmp_path / "4" / "table.db", "DELETE FROM records WHERE body LIKE '%PaymentsRecorded%'")
    (tmp_path / "5.db").write_bytes(bytes(4096))
    unreadable, changed = figures_in(tmp_path).doubts
    assert "5.db" in unreadable
    assert changed.startswith("Table 4: ")


def test_simulated_coups_never_join_real_ones(tmp_path):
    made = simulate(tmp_path / "sample.db", 1, 1, rules_of("standard"), True, EVENING)
    alone = figures_in(tmp_path)
    assert (alone.simulated, coups_of(alone)) == (True, {"Dealer 12": made.coups})
    with working(tmp_path, "4", "Dealer 12") as table:
        table.deal(2)
    figures = figures_in(tmp_path)
    assert (figures.simulated, coups_of(figures)) == (False, {"Dealer 12": 2})
    assert not rows_of(figures)["Dealer 12"].by_kind


@pytest.mark.parametrize(
    ("right_cards", "drawn", "hands", "answer"),
    [
        ("2 K 3 6 K", "2p Kb 3p 6b Kp 4b", ("23K", "K6"), "none"),
        ("9 K K 5", "9p Kb Kp 5b 4p", ("9K", "K5"), "none"),
        ("2 K 3 7", "2p Kb 3p 7b 4b", ("23", "K7"), "player"),
        ("2 K 3 2 K 4", "2p Kb 3p 2b Kp 4b 7p", ("23K", "K24"), "none"),
    ],
)
def test_a_misdeal_is_drilled_at_the_decision_that_went_wrong(tmp_path, right_cards, drawn, hands, answer):
    with working(tmp_path, "4", "Dealer 12") as table:
        enter(table.keeper, right_cards)
        rule(table.keeper, drawn)
        table.play("")
    (row,) = figures_in(tmp_path).rows(Grouping.DEALER)
    (posed,) = questions_from(row.work.errors)
    coup = posed.question.coup
    assert (("".join(coup.player), "".join(coup.banker)), posed.answer) == (hands, answer)


@pytest.mark.parametrize(("text", "minute"), [("6", 360), ("06:00", 360), ("22.30", 1350), ("2230", 1350), ("24", 0)])
def test_an_hour_is_read_as_people_write_it(text, minute):
    assert read_hour(text) == minute


@pytest.mark.parametrize("text", ["", "25", "24:30", "6pm", "6:7"])
def test_what_is_not_an_hour_is_refused(text):
    with pytest.raises(TablekeeperError, match="not a time of day"):
        read_hour(text)


@pytest.mark.parametrize(
    ("shifts", "refusal"),
    [
        ([], "1 to 6"),
        ([("Day", 360, 840), ("day", 840, 360)], "name of its own"),
        ([("Day", 360, 840), ("Night", 1320, 361)], "overlap"),
    ],
)
def test_shifts_that_would_be_ambiguous_are_refused(shifts, refusal):
    with pytest.raises(TablekeeperError, match=refusal):
        checked_shifts([Shift(*each) for each in shifts])


def test_shifts_are_stored_in_format_1_and_a_spoilt_list_is_named():
    stored = b'{"format":1,"shifts":[{"name":"Swing","start":1200,"end":240}]}'
    shifts = checked_shifts([Shift("Swing", 1200, 240)])
    store_shifts(shifts)
    assert (shifts_file().read_bytes(), read_shifts()) == (stored, shifts)
    shifts_file().write_bytes(stored[:-5])
    with pytest.raises(TablekeeperError, match="cannot be read"):
        read_shifts()
