import pickle
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from itertools import count

import pytest

from dealer import coup_of, play
from tablekeeper.audit.findings import Where
from tablekeeper.audit.review.browser import Review
from tablekeeper.audit.review.coup import first_cards
from tablekeeper.audit.review.lines import IncidentLine
from tablekeeper.audit.review.packed_lines import PackedLines
from tablekeeper.audit.review.survey import PARTS, WinCurve, survey_files
from tablekeeper.audit.review.theory import Theory
from tablekeeper.audit.sources import AuditFile
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.betting.bets import Wager
from tablekeeper.betting.settlement import returned
from tablekeeper.game.cards import show_cards
from tablekeeper.house.loading import load_rules
from tablekeeper.keeper import Keeper
from tablekeeper.table.commands import NewShoe, SetDuty

# The published counts of ordered six-card deals from eight decks.
DEALS = (2_292_252_566_437_888, 2_230_518_282_592_256, 475_627_426_473_216)
BANKER, PLAYER, TIE = (Fraction(each, sum(DEALS)) for each in DEALS)


def theory_of(rules, **stakes):
    expected, variance = Theory(load_rules(rules), PARTS).of([returned(Wager("1", *each)) for each in stakes.items()])
    return Fraction(expected, PARTS), Fraction(variance, PARTS)


def test_theory_follows_the_published_counts_and_allows_for_hedged_wagers():
    # The house's result on 100 on each hand and 10 on the tie, for each winner.
    results = {BANKER: 100 - 95 + 10, PLAYER: 10, TIE: -80}
    mean = sum(chance * win for chance, win in results.items())
    variance = sum(chance * (win - mean) ** 2 for chance, win in results.items())
    assert theory_of("standard", banker=100, player=100, tie=10) == pytest.approx((mean, variance))


def test_pair_bets_that_win_together_add_to_the_variance():
    # A hand pairs when its second card is one of the 31 matching cards among 415. Either pair then wins too.
    pair = Fraction(31, 415)
    (one_mean, one), (either_mean, either) = (
        theory_of("side-bets", **{bet: 1}) for bet in ("player_pair", "either_pair")
    )
    either_wins = (1 - either_mean) / 6
    covariance = 12 * 6 * (pair - pair * either_wins)
    assert one_mean == pytest.approx(1 - 12 * pair)
    assert theory_of("side-bets", player_pair=1, either_pair=1)[1] == pytest.approx(one + either + 2 * covariance)


def test_a_long_curve_is_thinned_and_still_ends_on_the_total():
    curve = WinCurve()
    for _ in range(10_001):
        curve.add(3, PARTS, PARTS)
    assert len(curve.points) <= 2001
    assert curve.points[-1] == (10_001, 30_003, 10_001, 200)


def test_cards_come_out_in_shoe_order():
    assert show_cards(first_cards(coup_of("2 K 3 4 7 5"), 3).player) == "2 3"


@pytest.fixture
def journal(tmp_path):
    """Three shoes of two coups, each of five records ten seconds apart, and an untouched fourth."""
    ticks = count()
    start = datetime(2026, 3, 1, 20, tzinfo=UTC)
    with Keeper(tmp_path / "t.db", clock=lambda: start + timedelta(seconds=10 * next(ticks))) as keeper:
        for dealer in ("Dealer 1", "Dealer 2", "Dealer 1"):
            keeper.do(SetDuty(dealer, "Table 1"))
            play(keeper, "9 2 K 3", "1 banker 100")
            play(keeper, "2 9 3 K", "2 banker 100")
            keeper.do(NewShoe())
    return AuditFile(tmp_path / "t.db")


def test_the_pace_leaves_out_the_time_between_shoes(journal):
    # A wager, four cards and the settlement take a minute.
    assert survey_files([journal], Filter()).pace.by_period() == {"2026-03-01T20": 60}


def test_review_opens_on_the_latest_shoe_with_coups_and_turns_past_unwanted_ones(journal):
    review = Review([journal])
    assert review.shoe.name == "3"
    review.narrow(Filter(dealer="Dealer 1", seat="2"))
    assert review.step_shoe(-1)
    assert (review.shoe.name, [coup.number for coup in review.coups]) == ("1", ["2"])
    assert not review.step_shoe(-1)
    review.close_journals()


def test_packed_lines_read_as_the_list_that_they_were():
    lines = [IncidentLine((), "", str(number), Where(dealer="Dealer 7" * (number == 200)), "") for number in range(201)]
    packed = pickle.loads(pickle.dumps(PackedLines(lines)))
    assert (list(packed), packed[-1], packed[99:101]) == (lines, lines[-1], lines[99:101])
    assert (packed.has_dealers, packed.has_times, bool(PackedLines([]))) == (True, False, False)
