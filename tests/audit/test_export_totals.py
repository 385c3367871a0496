"""An export audits to its journal's totals."""

import csv
import random
from contextlib import suppress

import pytest

from audits import audited, noted
from chance import any_card, any_command
from dealer import coup_of, house, play
from eventful import eventful_shift
from tablekeeper.audit.findings import WRONG_PAYMENT_KINDS
from tablekeeper.audit.journals.export import export_journal
from tablekeeper.betting.bets import Wager
from tablekeeper.errors import TablekeeperError, Unreadable
from tablekeeper.game.coup import deal
from tablekeeper.history import finished_shoe
from tablekeeper.keeper import Keeper
from tablekeeper.table import commands as c

TIE = "K K 7 7"
BANKER_NINE = "2 K 3 4 7 5"
SUFFIXES = [".csv", ".xlsx"]


def paying_ties(folder, odds, extends="standard"):
    line = f'{{ when = {{ winner = "tie" }}, pays = "{odds}:1" }}'
    return house(folder, f'name = "High room"\nbets.tie.lines = [{line}]', extends)


def exported(journal, suffix=".csv"):
    return export_journal(journal, journal.with_suffix(suffix)).path


def money(audit):
    """Every total that both kinds of file hold. A journal also lists those who had only void coups, with nothing."""
    figures = {"coups": audit.coups, "winners": audit.winners}
    for totals in audit.totals.values():
        groups = {"bet": totals.by_bet, "seat": totals.by_seat, "dealer": totals.by_dealer, "": {"": totals.all}}
        groups["shoe"] = {shoe.where.shoe: shoe.tally for shoe in totals.by_shoe}
        for group, tallies in groups.items():
            figures |= {(group, name): tally for name, tally in tallies.items() if tally != type(tally)()}
    wrong = [finding for finding in audit.findings if finding.kind in WRONG_PAYMENT_KINDS]
    figures["wrong"] = sorted((f.where.shoe, f.where.coup, f.seat, f.bet, f.kind, f.difference) for f in wrong)
    return figures


@pytest.fixture
def edited(tmp_path):
    """A tie of 10 is paid 90 in shoe 1 and 100 in shoe 2, under one name."""
    with Keeper(tmp_path / "table.db", paying_ties(tmp_path, 9)) as keeper:
        play(keeper, TIE, "1 tie 10")
        play(keeper, BANKER_NINE)
        keeper.do(c.NewShoe(paying_ties(tmp_path, 10)))
        play(keeper, TIE, "1 tie 10")
    return tmp_path / "table.db"


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("odds_now", [9, 10, 11])
def test_rules_edited_under_one_name_are_audited_as_they_were_played(edited, tmp_path, suffix, odds_now):
    audit = audited(exported(edited, suffix), rules=(paying_ties(tmp_path, odds_now),))
    assert (money(audit)["", ""].house_net, audit.findings) == (-19000, [])
    assert noted(audit, "“High room” were edited")


def test_a_houses_own_rules_must_still_be_given(edited):
    with pytest.raises(Unreadable, match="Give their file with --rules"):
        audited(exported(edited))


@pytest.mark.parametrize("spoil", [lambda text: "", lambda text: text.replace("9:1", "19:1"), lambda text: text[:-9]])
def test_a_missing_or_changed_copy_of_the_rules_is_refused_unless_that_version_is_given(edited, tmp_path, spoil):
    target = exported(edited)
    with target.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    rows[1][-1] = spoil(rows[1][-1])
    with target.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    latest = paying_ties(tmp_path, 10)
    with pytest.raises(Unreadable, match="holds no sound copy"):
        audited(target, rules=(latest,))
    assert money(audited(target, rules=(latest, paying_ties(tmp_path, 9))))["", ""].house_net == -19000


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_money_paid_on_a_void_coup_or_a_wager_amended_away_is_exported(tmp_path, suffix):
    with Keeper(tmp_path / "table.db") as keeper:
        wagers = play(keeper, BANKER_NINE, "1 banker 100", "2 player 25").wagers
        keeper.do(c.Amend(1, coup_of(BANKER_NINE), wagers, "Cards fell", void=True))
        play(keeper, BANKER_NINE, "3 banker 200")
        keeper.do(c.Amend(2, coup_of(BANKER_NINE), (), "No such wager"))
        keeper.do(c.Amend(play(keeper, TIE).number, coup_of(TIE), (), "Cards fell", void=True))
    summary = export_journal(tmp_path / "table.db", tmp_path / f"out{suffix}")
    assert (summary.coups, summary.voids, summary.voids_written, summary.rows) == (1, 2, 1, 3)
    tally = money(audited(summary.path))["", ""]
    assert (tally.wagers, tally.house_net, tally.overpaid, tally.underpaid) == (0, 0, 9500 + 19000, 2500)


def test_an_export_says_which_findings_it_cannot_show(cli, tmp_path):
    status, printed, _ = cli("export", eventful_shift(tmp_path / "shift.db"), "--to", tmp_path / "out.csv")
    assert status == 0
    assert "4 findings on late wagers or commission show only in the journal." in printed


def any_change(chance, table):
    """An amendment, a payment or a putting right, on any of a shoe's coups."""
    played = chance.choice(table.played)
    seats = list(table.rules.bettors)[:3]
    seat, bet = chance.choice([payout.spot for payout in played.payouts] or [(seats[0], "banker")])
    kept = [wager for wager in played.wagers if chance.random() < 0.7]
    added = Wager(chance.choice(seats), bet, chance.choice([500, 3500, 2_000_000]))
    cards = chance.choice([played.coup, deal(any_card(chance) for _ in range(6))[0]])
    void = chance.random() < 0.25
    paid_as_screen = chance.random() < 0.7
    dealt = not void or chance.random() < 0.5
    amend = c.Amend(played.number, cards, (*kept, added), "Slip", void, paid_as_screen, dealt)
    payment = c.RecordPayment(played.number, seat, bet, chance.choice([0, -100, -500, -9000, 475, 9000]))
    return chance.choice([amend, amend, payment, c.PutRight(played.number, chance.choice([None, seat]))])


def any_step(chance, keeper, versions):
    table = keeper.table
    roll = chance.random()
    if roll < 0.03:
        return c.NewShoe(chance.choice(versions))
    if roll < 0.05:
        return c.SetDuty(chance.choice(["Dealer 1", "=Dealer 2"]), "Table 9")
    if roll < 0.12:
        return c.EnterLateWagers((Wager("1", chance.choice(["banker", "player", "tie"]), chance.choice([0, 2500])),))
    if roll < 0.2 and table.played:
        return any_change(chance, table)
    if roll < 0.25 and table.shoe_number > 1:
        shoe = finished_shoe(keeper.journal, table, chance.randrange(1, table.shoe_number))
        if shoe.table.played:
            return c.InFinishedShoe(shoe, any_change(chance, shoe.table))
    return c.Settle() if table.coup.complete and roll < 0.7 else any_command(chance, table)


@pytest.mark.parametrize("seed", range(3))
def test_any_play_exports_to_the_same_totals(tmp_path, seed):
    chance = random.Random(seed)
    extends = ("standard", "commission-boxes", "half-on-six")[seed % 3]
    versions = [paying_ties(tmp_path, odds, extends) for odds in (8, 9)]
    with Keeper(tmp_path / "table.db", versions[0]) as keeper:
        for _ in range(600):
            with suppress(TablekeeperError):
                keeper.do(any_step(chance, keeper, versions))
    expected = money(audited(tmp_path / "table.db"))
    assert expected["coups"] > 10
    assert expected["wrong"]
    for suffix in SUFFIXES:
        assert money(audited(exported(tmp_path / "table.db", suffix), rules=(versions[1],))) == expected
