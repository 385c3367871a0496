"""A journal's cards against the decks, its runs, its commission boxes and its tray."""

import pytest

from audits import audited, by_coup, edit, shoes_of
from dealer import bet, coup_of, enter, house, play
from tablekeeper.audit.journals.coup import dealt_rightly
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.game.cards import CARDS, read_cards
from tablekeeper.game.coup import Coup
from tablekeeper.house.loading import load_rules
from tablekeeper.keeper import Keeper
from tablekeeper.table import commands as c

BANKER_9_2 = "2 K 3 4 7 5"
PLAYER_9_0 = "4 K 5 Q"
BOXES = '[commission]\ncollect = "boxes"'


@pytest.fixture
def open_table(tmp_path):
    """Open a keeper on `open_table.path`, under a few lines of rules."""
    keepers = []

    def build(rules=""):
        keepers.append(Keeper(build.path, house(tmp_path, rules) if rules else load_rules()))
        keepers[-1].do(c.SetDuty("Dealer 1", "Table 2"))
        return keepers[-1]

    build.path = tmp_path / "table.db"
    yield build
    for keeper in keepers:
        keeper.close()


@pytest.mark.parametrize(
    ("player", "banker", "right"),
    [
        ("4 5", "K Q", True),
        ("2 3 7", "K 4 5", True),
        ("2 3 8", "K 3", True),
        ("K 6", "2 3 4", True),
        ("K 6 4", "K 7", False),
        ("K 6 4", "2 3 5", False),
        ("K 6", "K 7 2", False),
        ("K 6", "2 3", False),
        ("2 3 7 A", "K 7", False),
        ("4 5", "K Q 2 3", False),
        ("9", "K 9", False),
        ("K 9", "9", False),
    ],
)
def test_hands_are_rightly_dealt_if_complete_by_the_tableau(player, banker, right):
    assert dealt_rightly(Coup(read_cards(player), read_cards(banker))) == right


def test_coups_that_end_alike_are_settled_by_their_own_pairs(open_table):
    keeper = open_table()
    play(keeper, "4 K 4 Q", "1 player_pair 10", "1 banker_pair 10")
    play(keeper, "3 K 5 Q", "1 player_pair 10", "1 banker_pair 10")
    play(keeper, "3 K 5 K", "1 player_pair 10", "1 banker_pair 10")
    (shoe,) = shoes_of(open_table.path)
    assert ([coup.house_net for coup in shoe.coups], shoe.findings) == ([-10000, 2000, -10000], [])


def test_a_coup_keeps_every_finding_of_its_wagers(open_table):
    keeper = open_table()
    play(keeper, PLAYER_9_0, "1 player 1", "2 player 10")
    keeper.do(c.RecordPayment(1, "1", "player", 300))
    keeper.do(c.RecordPayment(1, "2", "player", 900))
    (shoe,) = shoes_of(open_table.path)
    assert [(finding.kind, finding.seat) for finding in shoe.findings] == [
        ("limit", "1"),
        ("overpaid", "1"),
        ("underpaid", "2"),
    ]
    assert [payment.overpaid for payment in shoe.coups[0].payments] == [200, -100]


def test_a_coup_with_no_payment_on_record_claims_none(open_table):
    play(open_table(), PLAYER_9_0, "1 player 10")
    (shoe,) = shoes_of(open_table.path)
    assert [payment.gain for payment in shoe.coups[0].payments] == [None]


def test_a_void_coup_has_no_winner_and_returns_its_stakes(open_table):
    keeper = open_table()
    bet(keeper, "1 player 10")
    enter(keeper, PLAYER_9_0)
    keeper.do(c.VoidCoup("Spilt drink"))
    (shoe,) = shoes_of(open_table.path)
    (coup,) = shoe.coups
    assert (coup.void, coup.winner, [payout.outcome for payout in coup.payouts]) == (True, None, ["push"])


def test_an_amended_coup_keeps_the_cards_first_entered(open_table):
    keeper = open_table()
    play(keeper, BANKER_9_2)
    keeper.do(c.Amend(1, coup_of("9 K K Q"), (), "Wrong cards"))
    keeper.do(c.Amend(1, coup_of(PLAYER_9_0), (), "Wrong again"))
    (shoe,) = shoes_of(open_table.path)
    assert (shoe.coups[0].laid, shoe.coups[0].coup) == (coup_of(BANKER_9_2), coup_of(PLAYER_9_0))


def test_a_card_that_the_decks_cannot_hold_is_found_though_never_accepted(open_table):
    keeper = open_table("decks = 1")
    play(keeper, "4s K 5 Q")
    play(keeper, "4h K 5 Q")
    play(keeper, "4d K 5 Q")
    keeper.close()
    edit(open_table.path, "UPDATE records SET body = replace(body, '4h', '4s')", rehash=True)
    assert by_coup(audited(open_table.path)) == [("impossible_card", "1", "2", None)]


@pytest.mark.parametrize(("turned", "found"), [("4s", ["1"]), ("4h", [])])
def test_the_card_turned_for_the_burn_counts_once(open_table, turned, found):
    keeper = open_table("decks = 1")
    keeper.do(c.BurnCards(CARDS["4d"]))
    play(keeper, "4s K 5 Q")
    play(keeper, "9s K J Q")
    keeper.do(c.DealCard(CARDS["9s"], reason="Slip"))
    keeper.do(c.TakeBack())
    keeper.close()
    edit(open_table.path, f"UPDATE records SET body = replace(body, '4d', '{turned}')", rehash=True)
    assert [finding.where.coup for finding in audited(open_table.path).findings] == found


def test_a_card_burned_by_a_ruling_counts_against_the_decks(open_table):
    keeper = open_table('decks = 1\n[misdeals]\nface_up = "burn"')
    play(keeper, "4s K 5 Q")
    keeper.do(c.RuleFaceUp(CARDS["4h"]))
    keeper.close()
    edit(open_table.path, "UPDATE records SET body = replace(body, '4h', '4s')", rehash=True)
    assert by_coup(audited(open_table.path)) == [("impossible_card", "1", "", None)]


def test_an_accepted_card_is_found_while_its_coup_is_still_in_play(open_table):
    keeper = open_table("decks = 1")
    play(keeper, "4s K 5 Q")
    keeper.do(c.DealCard(CARDS["4s"], reason="It is there"))
    enter(keeper, "K")
    audit = audited(open_table.path)
    assert by_coup(audit) == [("impossible_card", "1", "", None)]
    assert audit.findings[0].where.dealer == "Dealer 1"


def test_an_accepted_card_that_was_replaced_is_only_a_correction(open_table):
    keeper = open_table("decks = 1")
    play(keeper, "4s K 5 Q")
    keeper.do(c.DealCard(CARDS["4s"], reason="Slip"))
    keeper.do(c.TakeBack())
    play(keeper, "4h K 5 Q")
    audit = audited(open_table.path)
    assert (audit.findings, [(listed.kind, listed.where.coup) for listed in audit.corrections]) == (
        [],
        [("accepted_card", "2")],
    )


def test_a_correction_is_placed_at_its_coup_and_under_the_dealer_of_the_time(open_table):
    keeper = open_table()
    keeper.do(c.RuleFaceUp(CARDS["4"]))
    play(keeper, PLAYER_9_0)
    keeper.do(c.ChooseRules(load_rules("side-bets")))
    keeper.do(c.SetDuty("Dealer 2", "Table 2"))
    play(keeper, BANKER_9_2)
    keeper.do(c.Amend(1, coup_of("9 K K Q"), (), "Wrong cards"))
    keeper.do(c.RuleFaceUp(CARDS["4"]))
    assert [
        (listed.kind, listed.where.coup, listed.where.dealer) for listed in audited(open_table.path).corrections
    ] == [
        ("face_up", "1", "Dealer 1"),
        ("rules_change", "", "Dealer 1"),
        ("amendment", "1", "Dealer 1"),
        ("face_up", "", "Dealer 2"),
    ]


def test_a_run_is_set_against_the_last_shoe_that_dealt_cards(open_table):
    keeper = open_table()
    shoes = [["9d 2c Kd 3s"], ["4s Kh 5s Qd", "8c 2d Jh 3h"], [], ["4s Kh 5s Qd", "8c 2d Jh 3h"]]
    for coups in shoes:
        keeper.do(c.BurnCards(CARDS["2"]))
        for cards in coups:
            play(keeper, cards)
        keeper.do(c.NewShoe())
    (finding,) = audited(open_table.path).findings
    # A shoe that dealt no coup passes its number on.
    assert (finding.where.shoe, finding.message[:39]) == ("3", "8 cards came out as they did in shoe 2:")
    assert audited(open_table.path, Filter(shoe="3")).findings == [finding]

    keeper.close()
    third_opening = "SELECT id FROM records WHERE landmark ORDER BY id LIMIT 1 OFFSET 2"
    edit(open_table.path, f"UPDATE records SET body = '{{' WHERE id = ({third_opening})")
    assert audited(open_table.path, Filter(shoe="3")).findings == [finding]


def box_findings(path):
    return [(finding.where.shoe, finding.seat, finding.difference) for finding in audited(path).findings]


def test_commission_is_due_once_the_shoes_last_coup_is_played(open_table):
    keeper = open_table(BOXES)
    play(keeper, BANKER_9_2, "1 banker 100", "2 player 10")
    keeper.do(c.ToggleCutCard())
    while not keeper.table.shoe_finished:
        play(keeper, PLAYER_9_0)
    (shoe,) = shoes_of(open_table.path)
    assert [finding.message for finding in shoe.findings] == [
        "Seat 1: commission of 5.00 was not collected when the shoe ended."
    ]
    assert shoe.boxes == {"1": (500, 0, 0)}


def test_commission_taken_at_once_fills_no_box(open_table):
    play(open_table(), BANKER_9_2, "1 banker 100")
    assert shoes_of(open_table.path)[0].boxes == {}


def test_commission_collected_after_the_next_shoes_first_card_is_late(open_table):
    keeper = open_table(BOXES)
    play(keeper, BANKER_9_2, "1 banker 100")
    play(keeper, BANKER_9_2, "1 banker 100")
    keeper.do(c.NewShoe())
    keeper.do(c.WriteOff("1", 300, "Goodwill"))
    keeper.do(c.CollectCommission("1", 699))
    play(keeper, PLAYER_9_0)
    keeper.do(c.CollectCommission("1", 1))
    first, _ = shoes_of(open_table.path)
    (finding,) = first.findings
    assert finding.message == "Seat 1: commission of 0.01 was collected late, after its shoe had ended."
    assert (finding.where.record, first.boxes["1"].marked) == (first.coups[-1].record, 1000)


@pytest.mark.parametrize(
    ("collected", "found"), [(1, [("2", "1", 99)]), (99, [("2", "1", 1)]), (100, []), (101, []), (599, [])]
)
def test_a_debt_is_reported_only_in_the_shoe_that_made_it(open_table, collected, found):
    keeper = open_table(BOXES)
    play(keeper, BANKER_9_2, "1 banker 100")
    keeper.do(c.NewShoe())
    play(keeper, BANKER_9_2, "1 banker 20")
    keeper.do(c.CollectCommission("1", collected))
    keeper.do(c.NewShoe())
    assert box_findings(open_table.path) == [("1", "1", 500), *found]


@pytest.mark.parametrize(("given_back", "kept"), [(0, 500), (499, 1), (500, 0)])
def test_commission_on_a_coup_amended_to_a_loss_must_go_back(open_table, given_back, kept):
    keeper = open_table(BOXES)
    played = play(keeper, BANKER_9_2, "1 banker 100")
    keeper.do(c.CollectCommission("1", 500))
    keeper.do(c.Amend(1, coup_of(PLAYER_9_0), played.wagers, "Wrong cards", money_moved=False))
    keeper.do(c.NewShoe())
    if given_back:
        keeper.do(c.CollectCommission("1", -given_back))
    findings = audited(open_table.path).findings
    assert [finding.difference for finding in findings] == ([kept] if kept else [])
    assert all(f"Seat 1: {kept // 100}.{kept % 100:02} too much commission" in finding.message for finding in findings)


@pytest.mark.parametrize(("collected", "found"), [(1, [("2", "1", 1)]), (0, [])])
def test_too_much_commission_is_reported_only_in_the_shoe_that_took_it(open_table, collected, found):
    keeper = open_table(BOXES)
    played = play(keeper, BANKER_9_2, "1 banker 20")
    keeper.do(c.CollectCommission("1", 100))
    keeper.do(c.Amend(1, coup_of(PLAYER_9_0), played.wagers, "Wrong cards", money_moved=False))
    keeper.do(c.NewShoe())
    played = play(keeper, BANKER_9_2, "1 banker 100")
    if collected:
        keeper.do(c.CollectCommission("1", collected))
    keeper.do(c.Amend(1, coup_of(PLAYER_9_0), played.wagers, "Wrong cards", money_moved=False))
    keeper.do(c.NewShoe())
    assert box_findings(open_table.path) == [("1", "1", 100), *found]


def test_each_tray_period_is_listed_once_and_the_last_may_be_open(open_table):
    keeper = open_table()
    keeper.do(c.CountTray(((10000, 10),)))
    keeper.do(c.CountTray(((10000, 11),)))
    play(keeper, PLAYER_9_0)
    keeper.do(c.Amend(1, coup_of(BANKER_9_2), (), "Wrong cards"))
    keeper.do(c.CountTray(((10000, 12),)))
    audit = audited(open_table.path)
    assert [(period.tray.opening, period.gap, bool(period.opened), bool(period.closed)) for period in audit.trays] == [
        (100000, 10000, True, True),
        (120000, None, True, False),
    ]
    assert [listed.kind for listed in audit.corrections] == ["amendment"]


def test_an_accepted_card_stays_a_finding_after_its_twin_is_amended(open_table):
    keeper = open_table("decks = 1")
    play(keeper, "4s K 5 Q")
    keeper.do(c.DealCard(CARDS["4s"], reason="It is there"))
    play(keeper, "K 5 Q")
    keeper.do(c.Amend(1, coup_of("4h K 5 Q"), (), "Wrong suit"))
    assert by_coup(audited(open_table.path)) == [("impossible_card", "1", "2", None)]


def test_a_run_goes_by_the_cards_as_amended(open_table):
    keeper = open_table()
    play(keeper, "4s Kh 5s Qd")
    play(keeper, "8c 2d Jh 3h")
    keeper.do(c.NewShoe())
    play(keeper, "4s Kh 5s Qd")
    play(keeper, "9d 2c Kd 3s")
    keeper.do(c.Amend(2, coup_of("8c 2d Jh 3h"), (), "Wrong cards"))
    assert by_coup(audited(open_table.path)) == [("repeated_run", "2", "1", None)]


def test_commission_collected_in_a_shoe_that_is_opened_again_counts_once(open_table):
    keeper = open_table(BOXES)
    play(keeper, BANKER_9_2, "1 banker 100")
    keeper.do(c.NewShoe())
    keeper.do(c.CollectCommission("1", 400))
    keeper.do(c.ChooseRules(load_rules("commission-boxes")))
    assert box_findings(open_table.path) == [("1", "1", 100)]


def test_a_tray_period_runs_on_past_a_correction(open_table):
    keeper = open_table()
    keeper.do(c.CountTray(((10000, 10),)))
    play(keeper, PLAYER_9_0)
    keeper.do(c.Amend(1, coup_of(BANKER_9_2), (), "Wrong cards"))
    keeper.do(c.CountTray(((10000, 10),)))
    assert [period.gap for period in audited(open_table.path).trays] == [0]
