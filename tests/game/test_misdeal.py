"""`misdeal("Kp 2b ?-")` gives each card, or ? if unseen, and the hand that it was put to."""

import pytest

from dealer import coup_of, misdeal
from tablekeeper.errors import Refusal
from tablekeeper.game.calls import Names
from tablekeeper.game.cards import CARDS, read_cards
from tablekeeper.game.coup import Coup, EntryOrder
from tablekeeper.game.misdeal import (
    Remedies,
    Remedy,
    Restore,
    Ruling,
    as_drawn,
    burned_by,
    describe_remedy,
    describe_ruling,
    face_down_count,
    rule,
    show_hands,
    with_drawn,
)

PLENTY = 100
USUAL = Remedies()
STAND_OFF = "Kp Kb 6p 7b"


def lying(player, banker):
    return Coup(read_cards(player), read_cards(banker))


def instructions(happened, remedies=USUAL, left=PLENTY):
    return describe_ruling(happened, rule(happened, remedies, left), remedies, Names())


@pytest.mark.parametrize(
    ("drawn", "decision", "moves"),
    [
        ("Kp 2b 6p 3b 4p", "Banker wins 9–6.", ["The 4 belongs to Banker."]),
        ("Kp Kb 6p 7b 5p", "Banker wins 7–6.", ["Surplus: 5. Burn it."]),
        ("2p Kb 3p 3b 8p 5b", "Tie 3–3.", ["Surplus: 5. Burn it."]),
        ("2p Kb 3p 6b 6p", "Banker is owed a card.", []),
        ("2p Kb 3p 6b 6p 4b", "Player wins 1–0.", []),
        ("Kp Kb 6p 7b ?-", "Banker wins 7–6.", ["Surplus: an unseen card. Hold it over to start the next coup."]),
    ],
)
def test_the_usual_misdeals_get_their_rulings(drawn, decision, moves):
    first, _reason, *rest = instructions(misdeal(drawn))
    assert (first, rest) == (decision, moves)


@pytest.mark.parametrize(
    ("facts", "restore", "left", "why"),
    [
        ({"order_known": False}, Restore.ALWAYS, PLENTY, "The order of the cards is not known."),
        ({}, Restore.NEVER, PLENTY, "The house does not restore a coup at this stage."),
        ({"money_moved": True}, Restore.BEFORE_PAYMENT, PLENTY, "The house does not restore a coup at this stage."),
        ({}, Restore.ALWAYS, 0, "A card is owed and the shoe has none."),
    ],
)
def test_a_void_coup_says_why(facts, restore, left, why):
    assert instructions(misdeal("2p Kb 3p 6b 6p", **facts), Remedies(restore), left)[:2] == ["The coup is void.", why]


@pytest.mark.parametrize(("facts", "restore"), [({"money_moved": True}, Restore.ALWAYS), ({}, Restore.BEFORE_PAYMENT)])
def test_a_coup_is_restored_while_the_house_allows_and_one_card_is_left(facts, restore):
    assert rule(misdeal("2p Kb 3p 6b 6p", **facts), Remedies(restore), 1) == Ruling(coup_of("2 K 3 6 6"), (), None, 0)


def test_a_complete_coup_needs_no_card_from_the_shoe():
    assert rule(misdeal(STAND_OFF), USUAL, 0) == Ruling(coup_of("K K 6 7"))


def test_an_unseen_card_of_the_coup_must_be_turned_over():
    with pytest.raises(Refusal) as refusal:
        rule(misdeal("Kp Kb ?p 7b 5p"), USUAL, PLENTY)
    assert (refusal.value.headline, refusal.value.detail) == (
        "Card 3 belongs to the coup.",
        "Turn it over and enter it.",
    )


@pytest.mark.parametrize(
    ("surplus", "remedy", "left", "burned"),
    [
        ("5p", Remedy.BURN, PLENTY, ["5"]),
        ("2p", Remedy.BURN_VALUE, PLENTY, ["2", None, None]),
        ("Kp", Remedy.BURN_VALUE, 3, ["K", None, None, None]),
        ("?- Ap", Remedy.BURN_VALUE, PLENTY, [None, "A", None]),
        ("5p", Remedy.FREE_HAND, PLENTY, []),
        ("?-", Remedy.BURN, PLENTY, []),
    ],
)
def test_a_surplus_is_burned_or_held_over(surplus, remedy, left, burned):
    happened = misdeal(f"{STAND_OFF} {surplus}")
    assert list(burned_by(happened, rule(happened, Remedies(surplus_seen=remedy), left))) == burned


def test_a_void_coup_burns_the_cards_that_lie_in_neither_hand():
    happened = misdeal("Kp ?b 6- 7b")
    assert burned_by(happened, Ruling(None)) == (None, "6")
    assert happened.seen == ("K", "6", "7")
    assert happened.laid == lying("K", "7")


@pytest.mark.parametrize(
    ("remedy", "more", "words"),
    [
        (Remedy.PLAY, 0, "Play it."),
        (Remedy.FREE_HAND, 0, "Start a free hand with it: no wagers on the next coup."),
        (Remedy.BURN_VALUE, 4, "Burn it and 4 more cards."),
    ],
)
def test_each_remedy_is_an_instruction(remedy, more, words):
    assert describe_remedy(remedy, more) == words


@pytest.mark.parametrize(
    ("order", "player", "banker", "face_down", "drawn"),
    [
        (EntryOrder.SHOE, "", "", 0, ""),
        (EntryOrder.SHOE, "2", "", 0, "2p"),
        (EntryOrder.SHOE, "", "K", 0, "?p Kb"),
        (EntryOrder.SHOE, "2 3", "K", 0, "2p Kb 3p"),
        (EntryOrder.SHOE, "K 6", "2 3 4", 0, "Kp 2b 6p 3b 4b"),
        (EntryOrder.SHOE, "2 3 7", "K 4", 0, "2p Kb 3p 4b 7p"),
        (EntryOrder.FACE_DOWN, "", "", 0, ""),
        (EntryOrder.FACE_DOWN, "2", "", 3, "2p ?b ?p ?b"),
        (EntryOrder.FACE_DOWN, "2 3", "K", 1, "2p Kb 3p ?b"),
        (EntryOrder.FACE_DOWN, "2 3 7", "K 4", 0, "2p Kb 3p 4b 7p"),
    ],
)
def test_the_cards_on_the_table_are_listed_as_they_left_the_shoe(order, player, banker, face_down, drawn):
    assert face_down_count(lying(player, banker), order) == face_down
    assert as_drawn(lying(player, banker), order) == misdeal(drawn).drawn


@pytest.mark.parametrize(
    ("before", "card", "after"),
    [
        ("2p", "K", "2p Kb"),
        ("2p ?b", None, "2p ?b ?-"),
        ("2p ?b 3p ?b", "K", "2p Kb 3p ?b"),
        ("2p Kb 3p ?b", "4", "2p Kb 3p 4b"),
        ("Kp 2b 6p 3b", "4", "Kp 2b 6p 3b 4b"),
        (STAND_OFF, "5", f"{STAND_OFF} 5p"),
        (f"{STAND_OFF} ?-", "5", f"{STAND_OFF} ?- 5p"),
        (f"{STAND_OFF} 5p", "4", f"{STAND_OFF} 5p 4b"),
        (f"{STAND_OFF} 5p 4b", "3", f"{STAND_OFF} 5p 4b 3-"),
    ],
)
def test_a_further_card_goes_where_a_dealer_would_put_it(before, card, after):
    assert with_drawn(misdeal(before).drawn, CARDS.get(card)) == misdeal(after).drawn


def test_hands_are_shown_unless_empty():
    assert show_hands(coup_of("K K 6 7"), Names()) == "Player K 6, Banker K 7"
    assert show_hands(coup_of("K"), Names()) == "Player K"
