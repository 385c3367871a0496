import pytest

from tablekeeper.betting.bets import MissingDetail
from tablekeeper.entry import intents
from tablekeeper.entry.amounts import AmountSoFar
from tablekeeper.entry.cards import CardList, detail_given
from tablekeeper.errors import Refusal
from tablekeeper.game.cards import CARDS, read_cards
from tablekeeper.game.coup import CardPlace, Hand, deal
from tablekeeper.house.loading import load_rules
from tablekeeper.table.commands import NameCard

FIRST_CARD = CardPlace(Hand.PLAYER, 0)
LAST_CARD = CardPlace(Hand.BANKER, 1)


def card(text, hand=None):
    return intents.EnterCard(CARDS[text], hand)


def edited(start, *meant):
    for intent in meant:
        start = start.after(intent)
    return start


def test_a_list_takes_ranks_suits_and_backspace():
    cards = edited(CardList(6), card("K"), intents.GiveSuit("h"), card("2"), card("3"), intents.TakeBackLast())
    assert cards.cards == ("Kh", "2")


def test_cards_go_to_the_hands_in_turn_unless_aimed():
    cards = edited(CardList(6), card("K"), card("2"), card("3", Hand.BANKER), card("4"), intents.Aim(Hand.BANKER))
    assert [drawn.put for drawn in cards.drawn] == [Hand.PLAYER, Hand.BANKER, Hand.BANKER, Hand.BANKER]


def test_a_full_list_refuses_a_card_but_a_list_of_one_swaps_it():
    with pytest.raises(Refusal, match="room for 2 cards"):
        edited(CardList(2), card("K"), card("2"), card("3"))
    assert edited(CardList(1), card("K"), card("2")).cards == ("2",)


def test_a_list_leaves_other_intents_alone():
    assert CardList(6).after(intents.Confirm()) is None
    assert CardList(6).after(intents.GiveSuit("h")) is None


def test_a_ten_answers_a_missing_rank_and_keeps_its_suit():
    coup, _ = deal(read_cards("0h 9 0 K"))
    missing = MissingDetail(FIRST_CARD, rank=True)
    assert detail_given(card("Q"), coup, LAST_CARD, missing) == NameCard(FIRST_CARD, "Qh")
    assert detail_given(card("5"), coup, LAST_CARD, missing) is None


def test_a_suit_goes_to_the_card_that_lacks_one_or_else_the_last():
    coup, _ = deal(read_cards("4 9 4 K"))
    missing = MissingDetail(FIRST_CARD, rank=False)
    assert detail_given(intents.GiveSuit("s"), coup, LAST_CARD, missing) == NameCard(FIRST_CARD, "4s")
    assert detail_given(intents.GiveSuit("s"), coup, LAST_CARD, None) == NameCard(LAST_CARD, "Ks")


def test_an_amount_is_digits_or_chips_and_never_both():
    currency = load_rules().currency
    typed = edited(AmountSoFar(), *map(intents.TypeDigit, "12.59"), intents.TakeBackLast())
    assert typed.value(currency) == 1250
    assert edited(typed, intents.AddChip(2500), intents.AddChip(500)).value(currency) == 3000
