"""Money that changes after the cards is a finding or a correction, also when its shoe has ended."""

import csv
from datetime import timedelta

import pytest

from audits import audited, by_coup, edit, shoes_of, tally
from dealer import bet, coup_of, enter, play, rules_of
from recorder import bet_late, enrol, take_all_back, wagers_of
from tablekeeper.audit.journals.export import export_journal
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.game.cards import CARDS
from tablekeeper.game.coup import CardPlace, Coup, Hand
from tablekeeper.keeper import Keeper
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.outstanding import money_owed

BANKER_WINS = "2 9 K K"
PLAYER_WINS = "9 2 K K"
BOXES = '[commission]\ncollect = "boxes"'
FIRST_CARD = CardPlace(Hand.PLAYER, 0)


def listed(audit, kind):
    return [correction for correction in audit.corrections if correction.kind == kind]


def messages(audit, kind):
    return [correction.message for correction in listed(audit, kind)]


# Late wagers


def test_a_bet_moved_by_taking_the_cards_back_is_found(recorder_of):
    keeper = recorder_of()
    bet(keeper, "1 player 1000", "2 tie 10")
    enter(keeper, BANKER_WINS)
    take_all_back(keeper)
    play(keeper, BANKER_WINS, "1 player 0", "1 banker 1000", "2 tie 5")
    audit = keeper.audit()
    assert by_coup(audit) == [("late_wager", "1", "1", None)] * 3
    assert [finding.message for finding in audit.findings] == [
        "Seat 1: Player 1,000.00 was taken off late. 4 cards were known.",
        "Seat 1: Banker 1,000.00 was placed late. 4 cards were known.",
        "Seat 2: Tie was changed late, from 10.00 to 5.00. 4 cards were known.",
    ]
    finding = audit.findings[0]
    assert finding.as_json(finding.currency).items() >= {"seat": "1", "bet": "player", "cards_known": 4}.items()
    assert audit.corrections == []


def test_a_late_wager_is_found_before_its_coup_is_settled(recorder_of):
    keeper = recorder_of()
    keeper.do(c.SetDuty("Dee", ""))
    enter(keeper, "2")
    bet_late(keeper, "1 banker 100")
    (finding,) = keeper.audit().findings
    assert finding.message == "Seat 1: Banker 100.00 was placed late. 1 card was known."
    assert (finding.where.coup, finding.where.dealer, finding.where.record) == ("1", "Dee", 4)


@pytest.mark.parametrize("shoe_ended", [False, True])
def test_a_signed_late_wager_is_a_correction(recorder_of, shoe_ended):
    keeper = recorder_of()
    enrol(keeper)
    enter(keeper, BANKER_WINS)
    bet_late(keeper, "1 banker 100")
    keeper.do(c.Settle())
    assert by_coup(keeper.audit()) == [("late_wager", "1", "1", None)]
    if shoe_ended:
        keeper.do(c.NewShoe())
        keeper.in_shoe(1, c.SignLateWagers(1), "Sue")
    else:
        keeper.do(c.SignLateWagers(1), "Sue")
    audit = keeper.audit()
    (signed,) = listed(audit, "late_wager")
    assert (audit.findings, signed.label, signed.by, signed.where.coup) == ([], "Late wager", "Sue", "1")


def test_a_wager_typed_as_cards_is_neither_late_nor_retyping(recorder_of):
    keeper = recorder_of()
    bet(keeper, "1 banker 100")
    enter(keeper, "6 T 2 5")
    keeper.do(c.WithdrawCards())
    play(keeper, BANKER_WINS, "6 tie 25")
    audit = keeper.audit()
    assert (audit.findings, audit.corrections) == ([], [])


# Retyped cards


@pytest.mark.parametrize(
    ("first", "then", "count"),
    [
        (PLAYER_WINS, BANKER_WINS, 1),
        ("3 9 K K", BANKER_WINS, 0),
        ("9 2 K", BANKER_WINS, 0),
        # The winner is the same, but the pair is gone.
        ("2 9 2 K", BANKER_WINS, 1),
        # Nobody could yet tell whether this was a pair.
        ("0 9 0 K", BANKER_WINS, 0),
    ],
)
def test_a_complete_coup_entered_again_with_another_result_is_listed(recorder_of, first, then, count):
    keeper = recorder_of()
    bet(keeper, "1 player_pair 10")
    enter(keeper, first)
    take_all_back(keeper)
    play(keeper, then)
    audit = keeper.audit()
    assert (audit.findings, len(audit.corrections), len(listed(audit, "cards_retyped"))) == ([], count, count)


@pytest.mark.parametrize("settled", [False, True])
def test_so_is_one_whose_result_changes_with_one_card(recorder_of, settled):
    keeper = recorder_of()
    enter(keeper, "9 8 K K")
    keeper.do(c.ReplaceCard(FIRST_CARD, CARDS["2"]))
    if settled:
        keeper.do(c.Settle())
        keeper.do(c.Amend(1, coup_of("9 8 K K"), (), "Right the first time"))
    assert messages(keeper.audit(), "cards_retyped") == [
        "Player 9 K, Banker 8 K (Player wins 9–8) was taken back. "
        "The coup was entered again as Player 2 K, Banker 8 K (Banker wins 8–2)."
    ]


def test_so_is_one_whose_payment_changes_with_a_suit(recorder_of):
    keeper = recorder_of('[bets.same]\nlabel = "Same"\nlines = [{ when = { player_pair = "perfect" }, pays = "25:1" }]')
    bet(keeper, "1 same 10")
    enter(keeper, "2h 9 2s K")
    keeper.do(c.NameCard(FIRST_CARD, CARDS["2s"]))
    keeper.do(c.Settle())
    assert len(listed(keeper.audit(), "cards_retyped")) == 1


@pytest.mark.parametrize("ending", [c.NewShoe(), c.VoidCoup("Why")])
def test_a_lost_coup_cannot_be_dropped_unseen(recorder_of, ending):
    keeper = recorder_of()
    play(keeper, BANKER_WINS)
    bet(keeper, "1 banker 100")
    enter(keeper, PLAYER_WINS)
    keeper.do(c.TakeBack())
    assert keeper.audit().corrections == []
    take_all_back(keeper)
    keeper.do(ending)
    (correction,) = listed(keeper.audit(), "cards_retyped")
    assert correction.message.endswith("(Player wins 9–2) was taken back. The coup was not completed again.")
    assert (correction.where.shoe, correction.where.coup) == ("1", "2")


@pytest.mark.parametrize("settled", [False, True])
def test_a_void_as_never_dealt_says_what_it_cancelled(recorder_of, settled):
    keeper = recorder_of()
    bet(keeper, "1 banker 100")
    enter(keeper, PLAYER_WINS)
    if settled:
        wagers = keeper.do(c.Settle()).played[0].wagers
        keeper.do(c.Amend(1, Coup(), wagers, "Why", void=True, money_moved=False, dealt=False))
    else:
        keeper.do(c.VoidCoup("Why", dealt=False))
    audit = keeper.audit()
    assert (audit.findings, audit.voids) == ([], 1)
    assert [correction.message for correction in audit.corrections] == [
        "The coup is void. It is said never to have been dealt, so its cards are back in the shoe: "
        "Player 9 K, Banker 2 K. The house’s win on it would have been +100.00."
    ]


# Payments


def test_retyping_a_payment_is_listed_but_recording_it_twice_is_not(recorder_of):
    keeper = recorder_of()
    play(keeper, BANKER_WINS, "1 banker 100")
    for gain in (50000, 50000, 9500):
        keeper.do(c.RecordPayment(1, "1", "banker", gain))
    audit = keeper.audit()
    assert audit.findings == []
    assert messages(audit, "payment_retyped") == ["Seat 1: Banker was on record at +500.00, then at +95.00."]


def test_a_payment_cleared_by_taking_the_cards_back_is_listed(recorder_of):
    keeper = recorder_of()
    play(keeper, BANKER_WINS)
    bet(keeper, "1 banker 100")
    enter(keeper, BANKER_WINS)
    keeper.do(c.RecordPayment(2, "1", "banker", 50000))
    take_all_back(keeper)
    play(keeper, BANKER_WINS)
    (correction,) = keeper.audit().corrections
    assert correction.message == "Seat 1: Banker was on record at +500.00, and that was cleared."
    assert (correction.kind, correction.where.coup) == ("payment_retyped", "2")


def test_money_that_moved_on_wagers_amended_away_is_found(recorder_of):
    keeper = recorder_of()
    played = play(keeper, BANKER_WINS, "1 banker 100", "2 player 20", "3 tie 5")
    keeper.do(c.Amend(1, played.coup, wagers_of(keeper, "3 tie 5"), "Not valid"))
    audit = keeper.audit()
    assert sorted((finding.kind, finding.message) for finding in audit.findings) == [
        ("overpaid", "Seat 1: No wager stands on Banker, but 95.00 was paid. The bettor owes the house 95.00."),
        ("underpaid", "Seat 2: No wager stands on Player, but 20.00 was taken. The house owes the bettor 20.00."),
    ]
    assert (tally(audit).wagers, tally(audit).overpaid, tally(audit).underpaid) == (1, 9500, 2000)


def test_a_typing_slip_blames_nobody_and_says_so(recorder_of):
    keeper = recorder_of()
    played = play(keeper, BANKER_WINS, "1 banker 100")
    keeper.do(c.RecordPayment(1, "1", "banker", 9500))
    keeper.do(c.Amend(1, coup_of(PLAYER_WINS), played.wagers, "Slip", money_moved=False), "Sue")
    audit = keeper.audit()
    assert audit.findings == []
    assert [(listed.kind, listed.by) for listed in audit.corrections] == [
        ("amendment", "Sue"),
        ("payment_retyped", "Sue"),
    ]
    assert audit.corrections[0].message.endswith("It was a typing slip: bettors were paid as the felt showed.")


# Rules


def test_each_change_of_rules_is_listed_once(recorder_of):
    keeper = recorder_of()
    keeper.do(c.ChooseRules(rules_of("side-bets")), "Sue")
    play(keeper, BANKER_WINS)
    keeper.do(c.NewShoe(rules_of("standard")), "Ann")
    play(keeper, PLAYER_WINS)
    keeper.do(c.NewShoe())
    first, second = keeper.audit().corrections
    assert (first.kind, first.by, first.where.record, second.kind, second.by) == (
        "rules_change",
        "Sue",
        2,
        "rules_change",
        "Ann",
    )
    assert first.message == f"The rules {rules_of('side-bets').title} replaced Standard before the shoe’s first card."


# A finished shoe


@pytest.fixture
def amended_later(recorder_of):
    """Shoe 1 paid 95 on a Banker wager. A day later, in shoe 3, its coup is amended to a Player win."""
    keeper = recorder_of()
    played = play(keeper, BANKER_WINS, "1 banker 100")
    keeper.do(c.NewShoe())
    play(keeper, "K 8 3 K")
    keeper.now += timedelta(days=1)
    keeper.do(c.NewShoe())
    keeper.in_shoe(1, c.Amend(1, coup_of(PLAYER_WINS), played.wagers, "Hands swapped"), "Sue")
    keeper.flush()
    return keeper


def test_the_audit_and_the_export_show_a_finished_shoe_as_amended(amended_later, tmp_path):
    audit = amended_later.audit()
    assert (by_coup(audit), tally(audit).house_net) == ([("overpaid", "1", "1", 19500)], 10000)
    (amendment,) = audit.corrections
    assert (amendment.where.shoe, amendment.where.coup, amendment.where.at[:10]) == ("1", "1", "2026-03-15")
    assert shoes_of(amended_later.journal.path)[0].coups[0].played.original.coup == coup_of(BANKER_WINS)
    export_journal(amended_later.journal.path, tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
        assert [row["winner"] for row in csv.DictReader(file)] == ["player", "banker"]


def test_once_put_right_it_is_no_longer_a_finding(amended_later):
    amended_later.in_shoe(1, c.PutRight(1, "1"), "Sue")
    audit = amended_later.audit()
    assert (audit.findings, [listed.kind for listed in audit.corrections]) == ([], ["amendment", "put_right"])


@pytest.mark.parametrize(("since", "kinds"), [("2026-03-15", ["amendment"]), ("2026-03-16", [])])
def test_the_period_in_which_it_was_amended_lists_the_amendment(amended_later, since, kinds):
    audit = amended_later.audit(Filter(since=since))
    assert (audit.coups, [listed.kind for listed in audit.corrections]) == (0, kinds)


def test_opening_the_table_needs_only_the_last_shoe_to_know_what_is_owed(amended_later):
    amended_later.do(c.BurnCards(CARDS["2"]))
    amended_later.do(c.NewShoe())
    amended_later.flush()
    amended_later.journal.close()
    path = amended_later.journal.path
    edit(path, "UPDATE records SET body = 'x' WHERE id < (SELECT max(id) FROM records)")
    with Keeper(path) as keeper:
        assert money_owed(keeper.table) == [(1, 1, "1", "banker", 19500)]


def test_a_later_change_that_fits_no_coup_is_unreadable(amended_later):
    path = amended_later.journal.path
    edit(path, """UPDATE records SET body = replace(body, 'CoupAmended","number":1', 'CoupAmended","number":7')""")
    assert sorted(finding.kind for finding in audited(path).findings) == ["altered", "unreadable"]


@pytest.mark.parametrize("loss", ["DELETE FROM records", "UPDATE records SET body = 'spoilt'"])
@pytest.mark.parametrize("settled", [True, False])
def test_a_lost_settlement_does_not_make_the_next_wagers_late(recorder_of, loss, settled):
    keeper = recorder_of()
    enter(keeper, BANKER_WINS)
    bet_late(keeper, "5 banker 500")
    keeper.do(c.Settle())
    play(keeper, BANKER_WINS, "1 banker 100")
    bet(keeper, "2 player 50")
    if settled:
        play(keeper, PLAYER_WINS)
    keeper.flush()
    edit(keeper.journal.path, f"""{loss} WHERE body LIKE '%CoupSettled","number":2%'""")
    findings = audited(keeper.journal.path).findings
    assert [finding.seat for finding in findings if finding.kind == "late_wager"] == ["5"]
    assert "altered" in {finding.kind for finding in findings}


# Commission that is overdue


def forget_two_shoes(keeper):
    """Seat 1 is marked 5.00 in shoe 1 and 1.00 in shoe 2, and shoe 3 has started."""
    for stake in (100, 20):
        play(keeper, BANKER_WINS, f"1 banker {stake}")
        keeper.do(c.NewShoe())
    enter(keeper, "K")


@pytest.mark.parametrize(
    ("amounts", "late"),
    [([], [False, False]), ([99], [False, False]), ([100], [False, True]), ([599, 1], [True, True])],
)
def test_commission_collected_late_says_so_and_stays_a_finding(recorder_of, amounts, late):
    keeper = recorder_of(BOXES)
    forget_two_shoes(keeper)
    for amount in amounts:
        keeper.do(c.CollectCommission("1", amount))
    findings = keeper.audit().findings
    assert [finding.difference for finding in findings] == [500, 100]
    assert [bool(finding.collected_at) for finding in findings] == late
    assert ["collected late" in finding.message for finding in findings] == late


def test_it_says_when_the_last_of_it_was_collected(recorder_of):
    keeper = recorder_of(BOXES)
    forget_two_shoes(keeper)
    keeper.do(c.CollectCommission("1", 300))
    keeper.now += timedelta(days=1)
    keeper.do(c.CollectCommission("1", 300))
    stated = [finding.as_json(finding.currency)["collected_at"][:10] for finding in keeper.audit().findings]
    assert stated == ["2026-03-15", "2026-03-14"]


def test_commission_written_off_is_never_called_collected(recorder_of):
    keeper = recorder_of(BOXES)
    forget_two_shoes(keeper)
    keeper.do(c.CollectCommission("1", 100))
    keeper.do(c.WriteOff("1", 400, "Gone"))
    keeper.do(c.CollectCommission("1", 100))
    first, second = keeper.audit().findings
    assert first.message.endswith("not collected when the shoe ended. The box was cleared later, with a write-off.")
    assert (first.collected_at, bool(second.collected_at)) == ("", True)


def test_commission_that_a_later_amendment_marks_is_due_in_the_shoe_then_open(recorder_of):
    keeper = recorder_of(BOXES)
    played = play(keeper, PLAYER_WINS, "1 banker 100")
    keeper.do(c.NewShoe())
    play(keeper, "K 8 3 K")
    keeper.in_shoe(1, c.Amend(1, coup_of(BANKER_WINS), played.wagers, "Slip", money_moved=False))
    keeper.do(c.NewShoe())
    assert by_coup(keeper.audit()) == [("commission", "2", "", 500)]


def test_retyping_that_changes_one_side_bet_alone_is_listed(recorder_of):
    keeper = recorder_of()
    bet(keeper, "1 banker 100", "2 player_pair 10")
    enter(keeper, "K 9 K K")
    take_all_back(keeper)
    play(keeper, "K 9 Q K")
    assert len(listed(keeper.audit(), "cards_retyped")) == 1


def test_corrections_of_every_kind_come_in_the_order_that_they_were_made(recorder_of):
    keeper = recorder_of()
    enter(keeper, PLAYER_WINS)
    take_all_back(keeper)
    played = play(keeper, BANKER_WINS)
    keeper.do(c.Amend(1, played.coup, wagers_of(keeper, "1 banker 100"), "Wager missed"))
    keeper.flush()
    (shoe,) = shoes_of(keeper.journal.path)
    assert [correction.kind for correction in shoe.corrections] == ["cards_retyped", "amendment"]


def test_money_taken_on_a_wager_that_was_amended_away_is_said_to_be_taken(recorder_of):
    keeper = recorder_of()
    played = play(keeper, BANKER_WINS, "1 player 100", "2 banker 100")
    keeper.do(c.Amend(1, played.coup, (), "No bets", money_moved=True))
    found = " ".join(finding.message for finding in keeper.audit().findings)
    assert "No wager stands on Player, but 100.00 was taken." in found
    assert "No wager stands on Banker, but 95.00 was paid." in found


def test_a_journal_that_lost_its_end_says_how_many_records_are_missing(recorder_of):
    keeper = recorder_of()
    keeper.store(e.EndLost("table.db", after=1, after_time="2026-03-14T20:00:00+00:00", saved=8))
    (finding,) = keeper.audit().findings
    assert finding.message == (
        "This journal was rescued from table.db, as far as 2026-03-14 20:00. "
        "7 later records are missing here. Their coups were not checked."
    )
