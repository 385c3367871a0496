import tracemalloc
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest

from dealer import house
from tablekeeper.betting.conditions import Ending
from tablekeeper.game.coup import Hand, Winner
from tablekeeper.game.shoe import Burn
from tablekeeper.house.loading import load_rules
from tablekeeper.keeper import Keeper
from tablekeeper.roads.boards import CoupScore, build_roads, next_marks, run_lengths
from tablekeeper.table.commands import BurnCards, DealCard, Settle, ToggleCutCard
from tablekeeper.training.prediction import readings
from tablekeeper.training.prediction.shoes import CARD_OF_VALUE, NO_COUP, deal_shoes, shuffle, tables
from tablekeeper.training.prediction.signals import SIGNALS, AfterTie, RoadReading, RoadSignal, Streak, count_signals
from tablekeeper.training.prediction.study import INTERVAL_Z_SCORE, SignalCount, run_study


@pytest.fixture(scope="module")
def study():
    return run_study(load_rules(), 1_000_000, seed=1)


def at_the_table(values, rules, journal):
    """One shoe through the live table, whose dealer reports the cut card when it shows."""
    cards, keeper = [CARD_OF_VALUE[value] for value in values], Keeper(journal, rules)
    if rules.burn is not Burn.NONE:
        keeper.do(BurnCards(cards[0]))
    while not keeper.table.shoe_finished and (left := keeper.table.shoe_now.left):
        if left <= rules.cut_card and keeper.table.last_coup is None:
            keeper.do(ToggleCutCard())
        # The values stand for any rank, so the table is told to accept more kings than a shoe holds.
        if keeper.do(DealCard(cards[-left], reason="by value")).coup.complete:
            keeper.do(Settle())
    keeper.close()
    return [Ending.of(each.coup) for each in keeper.table.played]


@pytest.mark.parametrize("after", ["stop", "one-more"])
@pytest.mark.parametrize(("burn", "cut"), [("none", 14), ("value", 16), ("decks", 10), ("value", 2), ("value", 50)])
def test_shoes_are_dealt_as_the_live_table_deals_them(tmp_path, burn, cut, after):
    text = f'decks = 1\n[shoe]\nburn = "{burn}"\ncut_card = {cut}\nafter_cut_card = "{after}"'
    rules = house(tmp_path, text)
    shoes = shuffle(1, 10, np.random.default_rng(cut))
    for number, (values, endings) in enumerate(zip(shoes.tolist(), deal_shoes(shoes, rules).T, strict=True)):
        dealt = [tables().endings[each] for each in endings if each != NO_COUP]
        assert dealt == at_the_table(values, rules, tmp_path / f"{number}.db")


def test_a_shuffled_shoe_holds_its_decks():
    first, second = shuffle(6, 2, np.random.default_rng(1)).tolist()
    assert first != second
    assert Counter(first) == Counter(second) == {0: 96, **dict.fromkeys(range(1, 10), 24)}


def shown_by_the_roads(winners):
    scores = [CoupScore(winner) for winner in winners]
    roads = build_roads(scores)
    if lengths := run_lengths(winners):
        yield Streak(Hand(roads.big_road[-1].winner), min(6, lengths[-1]))
    if winners[-1:] == [Winner.TIE]:
        yield AfterTie()
    for back, road, asked in zip((1, 2, 3), roads.derived, next_marks(scores, Winner.BANKER), strict=True):
        if road:
            yield RoadSignal(back, RoadReading.LAST, road[-1].colour)
        if asked:
            yield RoadSignal(back, RoadReading.ASK, asked)


def test_signals_are_those_that_the_drawn_roads_show():
    winners = tables().winner[deal_shoes(shuffle(8, 30, np.random.default_rng(2)), load_rules())]
    seen = Counter()
    for shoe in winners.T:
        results = [list(Winner)[each] for each in shoe if each != NO_COUP]
        for number, winner in enumerate(results):
            seen.update((signal, winner) for signal in shown_by_the_roads(results[:number]))
    expected = [[seen[signal, Winner.PLAYER], seen[signal, Winner.BANKER]] for signal in SIGNALS]
    assert count_signals(winners).tolist() == expected
    assert all(map(all, expected))


def test_honest_shoes_agree_with_the_published_chance(study):
    assert study.chance == Fraction(2_292_252_566_437_888, 2_292_252_566_437_888 + 2_230_518_282_592_256)
    assert 1_000_000 <= study.coups < 1_000_100
    assert 76 <= study.coups / study.shoes <= 88
    assert (len(study.counts), study.outliers) == (25, [])
    assert readings.headline(study).startswith("No.")
    assert "50.68%" in readings.finding(study)


def test_roads_that_did_predict_would_change_the_answer(study):
    rigged = study._replace(counts=(SignalCount(SIGNALS[0], 40_000, 60_000), *study.counts[1:]))
    assert readings.headline(rigged) == "Unclear: 1 signal of 25 is off the exact chance."
    assert readings.spread(rigged.counts, rigged).endswith("to 60.00%.\n1 bar misses the exact chance.")


def test_intervals_allow_for_all_the_signals_at_once():
    # 1% shared among 25 two-sided tests leaves 0.0002 in each tail.
    assert pytest.approx(3.5401, abs=1e-4) == INTERVAL_Z_SCORE
    assert SignalCount(AfterTie(), 500_000, 500_000).interval == pytest.approx((0.49823, 0.50177), abs=1e-5)
    assert SignalCount(AfterTie(), 0, 1).agrees_with(Fraction(1, 2))


def test_short_runs_stray_as_the_published_deviation_says(study):
    assert (study.bet, float(study.edge)) == ("banker", pytest.approx(0.010579, abs=1e-6))
    hundred = next(swing for swing in study.swings if swing.length == 100)
    reach = 1.645 * 0.927 / 10
    assert hundred.runs == 10_000
    assert hundred.most == pytest.approx((0.0106 - reach, 0.0106 + reach), abs=0.008)
    assert hundred.behind == pytest.approx(0.455, abs=0.02)


def test_a_seed_repeats_its_study():
    first, again, other = (run_study(load_rules("half-on-six"), 5000, seed) for seed in (1, 1, 2))
    assert first == again
    assert first.counts != other.counts


def test_progress_can_cancel():
    reported = []

    def progress(done, total):
        reported.append((done, total))
        if done:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        run_study(load_rules(), 10**12, 1, progress)
    assert [total for _, total in reported] == [10**12] * 2


def test_memory_does_not_grow_with_the_coups(study):
    peaks = []
    for coups in (600_000, 2_400_000):
        tracemalloc.start()
        run_study(load_rules(), coups, 1)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.25 * peaks[0] < 40e6


def test_shoes_of_one_coup_give_no_answer(tmp_path):
    study = run_study(house(tmp_path, "decks = 1\n[shoe]\ncut_card = 51"), 1000, 1)
    assert (study.shoes, study.counts) == (1000, ())
    assert readings.headline(study) == "These shoes are too short to draw a road."
