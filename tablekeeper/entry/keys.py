"""What each key means, given what the screen expects."""

from enum import Enum, auto
from typing import NamedTuple

from tablekeeper.entry import intents
from tablekeeper.entry.intents import Intent
from tablekeeper.game.cards import ANY_TEN, CARDS, RANKS, SUITS
from tablekeeper.game.coup import Hand
from tablekeeper.text import language

TAKE_KEY = "T"
LEAVE_KEY = "L"
BET_KEY = "B"
LATE_KEY = "L"
REPEAT_KEY = "R"
UNDO_KEY = "Z"
CORRECT_KEY = "G"


class KeyKind(Enum):
    """A key that types a character, on the main keys or on the keypad, or else one of the named keys."""

    CHARACTER = auto()
    KEYPAD = auto()
    ENTER = auto()
    BACKSPACE = auto()
    DELETE = auto()
    ESCAPE = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()


class KeyPress(NamedTuple):
    """One key, the same on any keyboard. A letter is a capital, and the keypad's decimal key is `.`."""

    kind: KeyKind
    character: str = ""


class Expecting(Enum):
    """What a screen is waiting for, which decides what a digit or a letter means."""

    CARDS = auto()
    AMOUNT = auto()
    STAKES = auto()
    CHOICE = auto()


_NAMED_KEYS: dict[KeyKind, Intent] = {
    KeyKind.ENTER: intents.Confirm(),
    KeyKind.BACKSPACE: intents.TakeBackLast(),
    KeyKind.DELETE: intents.RemoveChosen(),
    KeyKind.ESCAPE: intents.Cancel(),
    KeyKind.LEFT: intents.MoveCursor(right=-1),
    KeyKind.RIGHT: intents.MoveCursor(right=1),
    KeyKind.UP: intents.MoveCursor(down=-1),
    KeyKind.DOWN: intents.MoveCursor(down=1),
    KeyKind.PAGE_UP: intents.TurnPage(-1),
    KeyKind.PAGE_DOWN: intents.TurnPage(1),
}
_AIMS = {KeyKind.LEFT: Hand.PLAYER, KeyKind.RIGHT: Hand.BANKER}
_KEYPAD_RANKS = dict(zip("0123456789./*-", ANY_TEN + RANKS, strict=True))
_SEAT_KEYS: dict[str, Intent] = {
    "/": intents.BackHand(Hand.PLAYER),
    "P": intents.BackHand(Hand.PLAYER),
    "*": intents.BackHand(Hand.BANKER),
    "B": intents.BackHand(Hand.BANKER),
    "T": intents.BackSideBet(),
    "-": intents.ClearSeat(),
    "X": intents.ClearSeat(),
    "+": intents.TakeBackLast(),
}


class KeyReader:
    """Reads one screen's key presses in turn, so that `1` then `0` is one ten."""

    def __init__(self) -> None:
        self._ten_started = False

    def read(self, press: KeyPress, expecting: Expecting) -> Intent | None:
        """What a key means now, or None if it means nothing."""
        intent = meaning_of(press, expecting)
        if intent is None:
            return None
        if self._ten_started and intent == intents.EnterCard(CARDS[ANY_TEN]):
            intent = intents.EnterCard(CARDS["T"])
        self._ten_started = isinstance(intent, intents.StartTen)
        return intent


def meaning_of(press: KeyPress, expecting: Expecting) -> Intent | None:
    """What a key means by itself, whatever came before it."""
    if expecting is Expecting.CARDS and press.kind in _AIMS:
        return intents.Aim(_AIMS[press.kind])
    if press.kind in _NAMED_KEYS:
        return _NAMED_KEYS[press.kind]
    if expecting is Expecting.CARDS:
        return _among_cards(press)
    if expecting is Expecting.AMOUNT:
        return _in_an_amount(press)
    if expecting is Expecting.STAKES:
        return _among_stakes(press)
    return _as_shortcut(press.character)


def _among_cards(press: KeyPress) -> Intent | None:
    character = press.character
    if character == "+":
        return intents.RepeatOrTakeBack()
    if press.kind is KeyKind.KEYPAD:
        return intents.EnterCard(CARDS[_KEYPAD_RANKS[character]])
    if character == "1":
        return intents.StartTen()
    if character in RANKS + ANY_TEN:
        return intents.EnterCard(CARDS[character])
    if character.lower() in SUITS:
        return intents.GiveSuit(character.lower())
    return _as_shortcut(character)


def _in_an_amount(press: KeyPress) -> Intent | None:
    character = press.character
    if press == KeyPress(KeyKind.KEYPAD, "."):
        return intents.TypeDigit(language().decimal_mark)
    if character in "0123456789.,":
        return intents.TypeDigit(character)
    if character in (TAKE_KEY, "-"):
        return intents.TakeStake()
    if character == LEAVE_KEY:
        return intents.LeaveStake()
    if character == "+":
        return intents.TakeBackLast()
    return _as_shortcut(character)


def _among_stakes(press: KeyPress) -> Intent | None:
    character = press.character
    if press == KeyPress(KeyKind.KEYPAD, "."):
        return intents.BackSideBet()
    if character in "0123456789.,":
        return intents.TypeDigit(character)
    if character in _SEAT_KEYS:
        return _SEAT_KEYS[character]
    return _among_cards(press)


def _as_shortcut(character: str) -> Intent | None:
    return intents.Shortcut(character) if character.isalnum() else None
