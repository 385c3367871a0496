import pickle
from contextlib import closing
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from audits import audited, by_coup, edit, noted, tally
from dealer import bet, coup_of, enter, house, play, shuffled_coups
from tablekeeper.audit.findings import FindingKind
from tablekeeper.audit.journals.coup import dealt_rightly
from tablekeeper.audit.sources import AuditFile, open_source
from tablekeeper.audit.summary.files import audit_files
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.audit.summary.json_output import audit_answer
from tablekeeper.errors import Refusal
from tablekeeper.game.cards import CARDS, read_cards
from tablekeeper.game.coup import Coup, Hand, restore
from tablekeeper.game.misdeal import DrawnCard, Misdeal
from tablekeeper.house.loading import load_rules
from tablekeeper.keeper import Keeper, Signature
from tablekeeper.pins import new_supervisor
from tablekeeper.table import commands as c
from tablekeeper.table.pit import Movement

BANKER_9_2 = "2 K 3 4 7 5"
PLAYER_9_0 = "4 K 5 Q"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "table.db"


@pytest.fixture
def two_shoes(path):
    """Records: 1 opens, 2 duty, 3-10 coup 1, 11-16 coup 2, 17 opens, 18 duty, 19-24 coup 1."""
    now = [datetime(2026, 3, 14, 23, 0, tzinfo=UTC)]
    with Keeper(path, clock=lambda: now[0]) as keeper:
        keeper.do(c.SetDuty("Dealer 1", "Table 2"))
        play(keeper, BANKER_9_2, "1 banker 100", "2 player 40")
        play(keeper, PLAYER_9_0, "1 banker 20")
        now[0] = datetime(2026, 3, 15, 1, 0, tzinfo=UTC)
        keeper.do(c.NewShoe())
        keeper.do(c.SetDuty("Dealer 2", "Table 2"))
        play(keeper, PLAYER_9_0, "2 player 30")
    return path


def test_totals_by_bet_seat_dealer_and_shoe(two_shoes):
    answer = audit_answer(pickle.loads(pickle.dumps(audited(two_shoes))))
    assert (answer["coups"], answer["house_net"], answer["findings"]) == (3, "-65.00", [])
    assert answer["winners"] == {"player": 2, "banker": 1, "tie": 0}
    (totals,) = answer["totals"]
    assert (totals["staked"], totals["commission"]) == ("190.00", "5.00")
    nets = {by: {key: it["house_net"] for key, it in totals[by].items()} for by in ("by_bet", "by_seat", "by_dealer")}
    assert nets == {
        "by_bet": {"player": "10.00", "banker": "-75.00"},
        "by_seat": {"1": "-75.00", "2": "10.00"},
        "by_dealer": {"Dealer 1": "-35.00", "Dealer 2": "-30.00"},
    }
    assert [(shoe["shoe"], shoe["house_net"]) for shoe in totals["by_shoe"]] == [("1", "-35.00"), ("2", "-30.00")]


@pytest.mark.parametrize(
    ("wanted", "coups", "net"),
    [
        (Filter(since="2026-03-15"), 1, -3000),
        (Filter(until="2026-03-14"), 2, -3500),
        (Filter(since="2026-03-14T23:00", until="2026-03-15T01:00"), 3, -6500),
        (Filter(shoe="2"), 1, -3000),
        (Filter(dealer="dealer 1"), 2, -3500),
        (Filter(seat="2"), 2, 1000),
        (Filter(bet="banker"), 2, -7500),
    ],
)
def test_a_filter_narrows_the_totals(two_shoes, wanted, coups, net):
    audit = audited(two_shoes, wanted)
    assert (audit.coups, tally(audit).house_net) == (coups, net)


def test_one_shoe_opens_alone(two_shoes):
    with closing(open_source(AuditFile(two_shoes))) as source:
        assert [source.name(index) for index in range(len(source))] == ["1", "2"]
        assert (source.find("2"), source.find("3"), source.find("x")) == (1, None, None)
        (coup,) = source.shoe(1).coups
    assert (coup.number, coup.dealer, coup.coup, coup.record) == ("1", "Dealer 2", coup_of(PLAYER_9_0), 24)


@pytest.mark.parametrize(
    ("sql", "shoe", "record", "words"),
    [
        ("UPDATE records SET at = '2020-01-01' WHERE id = 12", "1", 12, "Record 12 is not as it was written"),
        ("DELETE FROM records WHERE id BETWEEN 11 AND 16", "2", 17, "Records 11 to 16 have been removed"),
        ("DELETE FROM records WHERE id = 20", "2", 21, "Record 20 has been removed"),
        ("DELETE FROM records WHERE id = 1", "", 2, "Record 1 has been removed"),
        ("UPDATE records SET body = '{' WHERE id = 17", "", 17, "Record 17 is not"),
        ("UPDATE records SET landmark = 0 WHERE id = 17", "1", 17, "Record 17 is not"),
    ],
)
def test_a_changed_or_removed_record_is_reported_with_its_place(two_shoes, sql, shoe, record, words):
    edit(two_shoes, sql)
    (finding,) = audited(two_shoes, Filter(kind=FindingKind.ALTERED, dealer="Nobody")).findings
    assert (finding.where.shoe, finding.where.record) == (shoe, record)
    assert words in finding.message


def test_stored_payouts_are_recomputed_not_believed(two_shoes):
    edit(two_shoes, "UPDATE records SET body = replace(body, '9500,500,9500', '10000,0,10000')", rehash=True)
    audit = audited(two_shoes)
    assert by_coup(audit) == [("overpaid", "1", "1", 500)]
    assert (tally(audit).house_net, tally(audit).overpaid) == (-6500, 500)


@given(*[st.lists(st.sampled_from("A23456789T"), min_size=1, max_size=4)] * 2)
@settings(max_examples=500)
def test_the_quick_check_of_the_tableau_agrees_with_dealing_again(player, banker):
    laid = Coup(*(tuple(CARDS[rank] for rank in hand) for hand in (player, banker)))
    coup = restore(laid)[0]
    assert dealt_rightly(laid) == (coup == laid and coup.complete)
    assert dealt_rightly(coup) == coup.complete


def test_a_stored_coup_that_breaks_the_tableau_is_found(two_shoes):
    edit(two_shoes, """UPDATE records SET body = replace(body, '"Q"]', '"Q","2"]') WHERE id = 24""", rehash=True)
    assert {each[:3] for each in by_coup(audited(two_shoes))} == {("extra_card", "2", "1"), ("altered", "2", "1")}


def test_a_settlement_must_follow_from_the_cards_entered(two_shoes):
    edit(two_shoes, """UPDATE records SET body = replace(body, '"Q"', '"J"') WHERE id = 16""", rehash=True)
    assert by_coup(audited(two_shoes)) == [("altered", "1", "2", None)]


def test_a_payment_put_right_is_a_correction_not_a_finding(path):
    with Keeper(path) as keeper:
        play(keeper, BANKER_9_2, "1 banker 100")
        keeper.do(c.RecordPayment(1, "1", "banker", 9000))
        assert by_coup(audited(path)) == [("underpaid", "1", "1", 500)]
        keeper.do(c.PutRight(1))
    audit = audited(path)
    assert (audit.findings, [each.kind for each in audit.corrections]) == ([], ["put_right"])


def test_corrections_are_listed_with_who_and_why(path):
    boss = Signature("Supervisor 1", "1234")
    with Keeper(path) as keeper:
        keeper.do(c.Enrol(new_supervisor(*boss)))
        played = play(keeper, BANKER_9_2, "1 banker 100")
        keeper.do(c.Amend(1, coup_of(PLAYER_9_0), played.wagers, "Wrong cards"), boss)
        enter(keeper, "2 3")
        with pytest.raises(Refusal):
            keeper.do(c.VoidCoup("Spilt drink"), Signature("Supervisor 1", "9999"))
        keeper.do(c.VoidCoup("Spilt drink"), boss)
        keeper.do(c.ResetSupervisors("PIN lost"))
    audit = audited(path)
    assert [(each.kind, each.where.coup, each.reason, each.by) for each in audit.corrections] == [
        ("enrolment", "", "", ""),
        ("amendment", "1", "Wrong cards", "Supervisor 1"),
        ("wrong_pin", "", "", ""),
        ("void", "2", "Spilt drink", "Supervisor 1"),
        ("pin_reset", "", "PIN lost", ""),
    ]
    assert (audit.coups, audit.voids, by_coup(audit)) == (1, 1, [("overpaid", "1", "1", 19500)])


def test_a_misdeal_keeps_the_hands_as_they_lay(path):
    hands = [Hand.PLAYER, Hand.BANKER] * 2 + [Hand.PLAYER]
    with Keeper(path) as keeper:
        keeper.do(c.RuleMisdeal(1, Misdeal(tuple(map(DrawnCard, read_cards("K 2 6 3 4"), hands))), "Drew on six"))
        keeper.do(c.Settle())
    with closing(open_source(AuditFile(path))) as source:
        shoe = source.shoe(0)
    assert (shoe.coups[0].laid, shoe.coups[0].coup) == (Coup(("K", "6", "4"), ("2", "3")), coup_of("K 2 6 3 4"))
    assert (shoe.findings, [each.kind for each in shoe.corrections_of(shoe.coups[0])]) == ([], ["misdeal"])


def test_an_accepted_card_is_a_finding_unless_it_was_taken_back(path, tmp_path):
    with Keeper(path, house(tmp_path, "decks = 1")) as keeper:
        play(keeper, "4s K 5 Q")
        keeper.do(c.DealCard(CARDS["4s"], reason="Slip"))
        keeper.do(c.TakeBack())
        play(keeper, "4h K 5 Q")
        keeper.do(c.DealCard(CARDS["4s"], reason="It is there"))
        enter(keeper, "K 5 Q")
        keeper.do(c.Settle())
    audit = audited(path)
    assert by_coup(audit) == [("impossible_card", "1", "3", None)]
    assert "It is there" in audit.findings[0].message


def test_commission_is_due_before_the_next_shoe_is_dealt(path):
    with Keeper(path, load_rules("commission-boxes")) as keeper:
        keeper.do(c.BurnCards(CARDS["2"]))
        play(keeper, BANKER_9_2, "1 banker 100", "2 banker 200", "3 banker 40")
        assert audited(path).findings == []
        keeper.do(c.WriteOff("3", 200, "Goodwill"))
        keeper.do(c.CollectCommission("2", 400))
        for _ in range(2):
            keeper.do(c.NewShoe())
            if "1" in keeper.table.pit.owed:
                keeper.do(c.CollectCommission("1", 500))
            keeper.do(c.BurnCards(CARDS["2"]))
            play(keeper, PLAYER_9_0)
    audit = audited(path)
    assert [(each.kind, each.where.shoe, each.seat, each.difference) for each in audit.findings] == [
        ("commission", "1", "2", 600)
    ]
    assert [totals.all_boxes for totals in audit.totals.values()] == [(1700, 900, 200)]
    assert [each.kind for each in audit.corrections] == ["write_off"]


@pytest.mark.parametrize(
    ("stored", "marked", "gap"), [("10000,300,9700", "3.00", 200), ("10000,900,9100", "9.00", 400)]
)
def test_wrongly_marked_commission_is_a_finding_though_the_payment_was_right(path, stored, marked, gap):
    with Keeper(path, load_rules("commission-boxes")) as keeper:
        keeper.do(c.BurnCards(CARDS["2"]))
        play(keeper, BANKER_9_2, "5 banker 100")
    edit(path, f"UPDATE records SET body = replace(body, '10000,500,9500', '{stored}')", rehash=True)
    (finding,) = audited(path).findings
    assert (finding.kind, finding.seat, finding.bet, finding.difference) == ("commission", "5", "banker", gap)
    assert finding.message == f"Seat 5: commission of {marked} was marked, but 5.00 was due."


def test_a_tray_period_spans_shoes(path):
    with Keeper(path) as keeper:
        keeper.do(c.CountTray(((10000, 10),)))
        play(keeper, PLAYER_9_0, "1 banker 300")
        keeper.do(c.NewShoe())
        keeper.do(c.MoveChips(Movement.FILL, 50000))
        keeper.do(c.CountTray(((10000, 17),)))
    audit = audited(path)
    (period,) = audit.trays
    assert period.opened and period.closed
    assert (period.gap, audit.findings, noted(audit, "tray")) == (-10000, [], True)


def test_a_repeated_run_is_found_alike_in_a_pass_and_on_demand(path):
    coups = [" ".join(coup.cards) for coup, _ in zip(shuffled_coups(5), range(4), strict=False)]
    with Keeper(path) as keeper:
        for cards in coups:
            play(keeper, cards)
        keeper.do(c.NewShoe())
        keeper.do(c.ChooseRules(load_rules("side-bets")))
        for cards in ["4s Kh 5s Qd", *coups[1:3]]:
            play(keeper, cards)
        bet(keeper, "1 banker 10")
    assert by_coup(audit := audited(path)) == [("repeated_run", "2", "2", None)]
    with closing(open_source(AuditFile(path))) as source:
        assert source.shoe(source.find("2")).findings == audit.findings


def test_currencies_are_never_added_together(two_shoes, tmp_path):
    with Keeper(euros := tmp_path / "euros.db", load_rules("half-on-six")) as keeper:
        play(keeper, PLAYER_9_0, "1 banker 20")
    answer = audit_answer(audit := audit_files([AuditFile(two_shoes), AuditFile(euros)]))
    assert answer["house_net"] is None
    assert [(each["currency"], each["house_net"]) for each in answer["totals"]] == [("", "-65.00"), ("€", "20.00")]
    assert noted(audit, "more than one currency")
