from hypothesis import given
from hypothesis import strategies as st

from dealer import coup_of
from tablekeeper.api import roads
from tablekeeper.game.coup import Winner
from tablekeeper.roads.boards import CoupScore, build_roads, next_marks, read_results


def test_beads_fill_columns_of_six():
    assert roads("BPPTBBP")["bead_plate"][5:] == [[0, 5, "B"], [1, 0, "P"]]


def test_the_first_win_inherits_the_ties_before_it():
    assert roads("TT")["big_road"] == [[0, 0, "T", 2]]
    assert roads("TTBT")["big_road"] == [[0, 0, "B", 3]]


def test_a_tail_turns_right_and_the_next_run_turns_above_it():
    cells = [cell[:2] for cell in roads("B" * 8 + "P" * 7)["big_road"]]
    assert cells[5:8] == [[0, 5], [1, 5], [2, 5]]
    assert cells[12:] == [[1, 4], [2, 4], [3, 4]]


def test_a_run_that_outgrows_its_reference_is_blue_once():
    assert "".join(cell[2] for cell in roads("PTTBBBBBB")["big_eye"]) == "BRRRR"


def test_a_cell_shows_the_pairs_of_the_ties_it_carries():
    [cell] = build_roads([CoupScore.of(coup_of("K 9 2 K")), CoupScore.of(coup_of("4 K 4 8"))]).big_road
    assert (cell.ties, cell.player_pair, cell.banker_pair) == (1, True, False)


@given(st.text("BPT", max_size=120))
def test_no_two_marks_share_a_cell(results):
    for road in build_roads(read_results(results)):
        assert len({cell[:2] for cell in road}) == len(road)


@given(st.text("BPT", max_size=40))
def test_the_ask_road_is_the_mark_that_would_be_drawn(results):
    before, after = build_roads(read_results(results)), build_roads(read_results(results + "B"))
    drawn = [new[-1].colour if new != old else None for old, new in zip(before.derived, after.derived, strict=True)]
    assert list(next_marks(read_results(results), Winner.BANKER)) == drawn
