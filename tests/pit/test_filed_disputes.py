"""A dispute counts with the dealer's other errors, and only once."""

from datetime import timedelta

import pytest

from dealer import coup_of, enter, play, rules_of
from dealers_at_work import BANKER_WINS, EVENING, working
from tablekeeper.audit.checks.coup import read_claim
from tablekeeper.audit.checks.incident import Particulars, rule_on_dispute
from tablekeeper.audit.sources import AuditFile
from tablekeeper.audit.summary.files import audit_files
from tablekeeper.betting.bets import Wager
from tablekeeper.game.cards import read_cards
from tablekeeper.game.coup import Coup
from tablekeeper.journal.writer import stamp
from tablekeeper.keeper import Keeper
from tablekeeper.pit.disputes import dispute_of
from tablekeeper.pit.figures import Grouping, count_figures
from tablekeeper.shifts import Period, Span, usual_shifts
from tablekeeper.table import commands as c

GIVEN = Particulars("4", "1", "1", stamp(EVENING), "Dealer 12")


def filing(paid="100", seat="", laid=None, drawn="", **given):
    """By default, 100 was paid where 95 was due."""
    rules = rules_of("standard")
    claim = read_claim(f"banker:100:{paid}", rules) if paid else None
    claims = [claim._replace(wager=Wager(seat, "banker", 10_000))] if claim else []
    incident = rule_on_dispute(laid or coup_of(BANKER_WINS), claims, rules, read_cards(drawn))
    return c.FileDispute(dispute_of(incident, GIVEN._replace(**given)))


@pytest.fixture
def errors_after(tmp_path):
    """File disputes at a podium whose journal is outside the pit's folder, and count each dealer's errors."""

    def count(*filings):
        (tmp_path / "pit").mkdir(exist_ok=True)
        with Keeper(tmp_path / "podium.db") as podium:
            for each in filings:
                podium.do(each)
        month = Period.around(EVENING.date(), Span.MONTH)
        figures = count_figures(tmp_path / "pit", [tmp_path / "podium.db"], usual_shifts(), month)
        assert figures.doubts == []
        return {row.name: dict(row.by_kind) for row in figures.rows(Grouping.DEALER) if row.by_kind}

    return count


@pytest.mark.parametrize(
    ("later", "errors"),
    [
        ({}, {"Dealer 12": {"overpaid": 1}}),
        ({"table": "Table 4", "shoe": "", "coup": "", "seat": ""}, {"Dealer 12": {"overpaid": 1}}),
        ({"dealer": "Dealer 7"}, {"Dealer 7": {"overpaid": 1}}),
        ({"paid": "90"}, {"Dealer 12": {"underpaid": 1}}),
        ({"paid": "95"}, {}),
        ({"seat": "5"}, {"Dealer 12": {"overpaid": 2}}),
        ({"table": "5"}, {"Dealer 12": {"overpaid": 2}}),
        ({"coup": "2"}, {"Dealer 12": {"overpaid": 2}}),
        ({"time": stamp(EVENING + timedelta(days=1))}, {"Dealer 12": {"overpaid": 2}}),
    ],
)
def test_a_later_dispute_replaces_only_what_it_rules_on_again(errors_after, later, errors):
    assert errors_after(filing(seat="3"), filing(**{"seat": "3", **later})) == errors


@pytest.mark.parametrize(("given", "count"), [({}, 1), ({"shoe": "", "coup": ""}, 1), ({"seat": "5"}, 2)])
def test_what_the_tables_journal_holds_already_is_not_counted_again(errors_after, tmp_path, given, count):
    with working(tmp_path / "pit", "4", "Dealer 12") as table:
        table.mispay(put_right=True)
    assert errors_after(filing(**given)) == {"Dealer 12": {"overpaid": count}}


@pytest.mark.parametrize(
    ("player", "banker", "drawn", "errors"),
    [("9 K 4", "K 5", "", {"Dealer 12": {"misdeal": 1}}), ("2 3", "K 7", "4", {})],
)
def test_a_card_too_many_is_a_misdeal_and_one_that_is_only_late_is_not(errors_after, player, banker, drawn, errors):
    laid = Coup(tuple(read_cards(player)), tuple(read_cards(banker)))
    assert errors_after(filing("", laid=laid, drawn=drawn)) == errors


def test_filing_in_the_middle_of_a_coup_leaves_the_table_and_its_money_alone(tmp_path):
    path = tmp_path / "table.db"
    with Keeper(path) as keeper:
        before = enter(keeper, "9 K")
        assert keeper.do(filing()) == before
    with Keeper(path) as keeper:
        assert keeper.table == before
        play(keeper, "K 5")
    audit = audit_files([AuditFile(path)])
    assert (audit.coups, audit.findings) == (1, [])
    (listed,) = audit.corrections
    assert listed.message.startswith("Table 4, shoe 1, coup 1, Dealer 12: ")
