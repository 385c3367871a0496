"""A run is flagged from 6 cards with suits, 9 ranks, or 12 values where tens were entered as `0`."""

import pytest

from audits import sheet
from tablekeeper.audit.checks.shuffle import CardOrder, could_be_same, decks_hold
from tablekeeper.game.cards import CARDS, read_cards

SUITED = list(read_cards("Ks 2d 9h 4c 4s Jd 7h 3c Ad Qs 8h 5c 6d 2h 9c Td 3s 7d 5h Ac"))
RANKS = [card[0] for card in SUITED]
VALUES = ["0" if rank in "TJQK" else rank for rank in RANKS]


def runs(later, earlier):
    return CardOrder(read_cards(" ".join(later))).runs_from(CardOrder(read_cards(" ".join(earlier))))


@pytest.mark.parametrize(
    ("later", "earlier", "needed"),
    [(SUITED, SUITED, 6), (RANKS, SUITED, 9), (SUITED, RANKS, 9), (VALUES, SUITED, 12), (SUITED, VALUES, 12)],
)
def test_a_run_is_judged_by_the_shoe_of_which_less_is_known(later, earlier, needed):
    assert runs(later[:needed], earlier) == [range(needed)]
    assert runs(later[: needed - 1], earlier) == []


def test_six_suited_cards_are_enough_inside_a_vaguer_run():
    assert runs(["K", *SUITED[1:7]], SUITED) == [range(7)]
    assert runs(["K", *SUITED[1:6]], SUITED) == []


def test_a_run_ends_at_the_first_card_that_differs():
    assert runs(["8s", *SUITED[3:10], "8s", *SUITED[11:14]], SUITED) == [range(1, 8)]


def test_runs_that_touch_are_joined_and_others_are_not():
    assert runs(SUITED[12:18] + SUITED[:6], SUITED) == [range(12)]
    assert runs([*SUITED[12:18], "8s", *SUITED[:6]], SUITED) == [range(6), range(7, 13)]
    assert runs([*SUITED[6:12], "8s", *SUITED[12:18], *SUITED[:6]], SUITED) == [range(6), range(7, 19)]


def test_a_run_after_a_long_one_is_found_too():
    assert runs([*SUITED[6:], "8s", *SUITED[:6]], SUITED) == [range(14), range(15, 21)]


def test_a_short_repeat_inside_a_run_does_not_cut_it_short():
    assert runs(SUITED[:6] + RANKS[6:9], SUITED) == [range(9)]
    assert runs(SUITED[:6] + RANKS[6:12], [*SUITED[:12], "8s"]) == [range(12)]


def test_the_longest_of_several_matches_counts():
    assert runs(SUITED[:9], [*SUITED[:6], "8s", *SUITED[:9]]) == [range(9)]
    assert runs(RANKS[:9], [*RANKS[:8], "8", *RANKS[:9]]) == [range(9)]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Ks", "Ks", True),
        ("Ks", "K", True),
        ("Ks", "0", True),
        ("Ks", "Kh", False),
        ("K", "Q", False),
        ("9", "0", False),
    ],
)
def test_cards_could_be_the_same_if_all_that_is_known_agrees(one, other, same):
    assert could_be_same(CARDS[one], CARDS[other]) == could_be_same(CARDS[other], CARDS[one]) == same


@pytest.mark.parametrize(
    ("cards", "held"),
    [("4s 4h", True), ("4s 4s", False), ("4 4 4 4", True), ("4s 4h 4d 4c 4", False), ("4 4 4 4 4", False)],
)
def test_a_deck_holds_one_of_each_card_and_four_of_each_rank(cards, held):
    assert decks_hold(1, read_cards(cards)) == held


def rows_of(shoe, cards):
    """Four cards a coup, in shoe order."""
    return [
        f"{shoe},{' '.join(cards[at : at + 4 : 2])},{' '.join(cards[at + 1 : at + 4 : 2])}"
        for at in range(0, len(cards), 4)
    ]


def flagged(tmp_path, kind, *rows):
    audit = sheet(tmp_path, "shoe,player,banker", *rows)
    return [(finding.where.row, finding.message) for finding in audit.findings if finding.kind == kind]


@pytest.mark.parametrize(
    "pack",
    ["Ah 2h 3h 4h 5h 6h 9s 9c", "8h 7h 6h 5h 4h 3h 9s 9c", "9h Th Jh Qh Kh Ah 9s 9c", "5h 4h 3h 2h Ah Kh 9s 9c"],
)
def test_a_new_pack_may_rise_or_fall_and_have_its_ace_at_either_end(tmp_path, pack):
    ((row, message),) = flagged(tmp_path, "factory_order", *rows_of(1, ["9d", "2c", "Kd", "3s", *pack.split()]))
    assert row == 3
    assert message.startswith("6 cards came out in the order of a new pack")


@pytest.mark.parametrize(("length", "ending"), [(12, "5."), (13, "5 ….")])
def test_a_finding_shows_the_first_twelve_cards_of_a_run(tmp_path, length, ending):
    second = (RANKS[:length] + ["A"] * 4)[:16]
    ((row, message),) = flagged(tmp_path, "repeated_run", *rows_of(1, RANKS), *rows_of(2, second))
    assert row == 7
    assert (
        message == f"{length} cards came out as they did in shoe 1: K 2 9 4 4 J 7 3 A Q 8 {ending} Check the shuffle."
    )
