import pytest

from tablekeeper.entry import intents
from tablekeeper.entry.keys import Expecting, KeyKind, KeyPress, KeyReader
from tablekeeper.game.coup import Hand
from tablekeeper.text import Language, use_language


def read(characters, expecting=Expecting.CARDS, kind=KeyKind.CHARACTER):
    reader = KeyReader()
    return [reader.read(KeyPress(kind, character), expecting) for character in characters]


def test_a_one_is_only_the_start_of_a_ten():
    assert read("10") == [intents.StartTen(), intents.EnterCard("T")]
    assert read("1K0")[1:] == [intents.EnterCard("K"), intents.EnterCard("0")]


def test_the_keypad_has_every_rank():
    cards = [intent.card for intent in read("1234567890./*-", kind=KeyKind.KEYPAD)]
    assert "".join(cards) == "A234567890TJQK"


@pytest.mark.parametrize(
    ("expecting", "meant"),
    [
        (Expecting.CARDS, [intents.EnterCard("T"), intents.EnterCard("5"), intents.GiveSuit("h")]),
        (Expecting.AMOUNT, [intents.TakeStake(), intents.TypeDigit("5"), intents.Shortcut("H")]),
        (Expecting.CHOICE, [intents.Shortcut("T"), intents.Shortcut("5"), intents.Shortcut("H")]),
    ],
)
def test_a_key_means_what_the_screen_expects(expecting, meant):
    assert read("T5H", expecting) == meant


def test_an_arrow_aims_a_card_and_otherwise_moves_the_cursor():
    left = KeyPress(KeyKind.LEFT)
    assert KeyReader().read(left, Expecting.CARDS) == intents.Aim(Hand.PLAYER)
    assert KeyReader().read(left, Expecting.AMOUNT) == intents.MoveCursor(right=-1)


def test_the_keypads_decimal_key_follows_the_language():
    use_language(Language(decimal_mark=",", group_mark="."))
    assert read(".", Expecting.AMOUNT, KeyKind.KEYPAD) == [intents.TypeDigit(",")]
