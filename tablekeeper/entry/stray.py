"""Catching a wager that is typed between spaces, or after a refused B, while the table takes cards."""

import re

from tablekeeper.entry.bet_line import CLEAR_SEAT
from tablekeeper.entry.keys import KeyKind, KeyPress
from tablekeeper.game.cards import ANY_TEN, RANKS, SUITS
from tablekeeper.house.bet_input import completions
from tablekeeper.house.rules import HouseRules

CARD_KEYS = frozenset((RANKS + ANY_TEN + "1").lower()) | frozenset(SUITS)
_SEAT_BET_AND_STAKE = re.compile(r"(?P<seat>\w+)(?: +(?P<bet>\w*)(?: +(?P<stake>[\d.,]*))?)?")
_SEAT_AND_LETTER = re.compile(r"(?P<seat>\d+)(?P<bet>[^\W\d_])")
TEN = "10"
_NO_CARD = "1"


class StrayWager:
    """Follows the keys from the start of a coup for as long as they could be a wager.

    `cards_before` is how many cards were out when the first of them was pressed.
    """

    def __init__(self) -> None:
        self.cards_before = 0
        self._typed = ""
        self._cards_seen = 0
        self._after_bet_key = False

    def forget(self) -> None:
        self._typed = ""
        self._after_bet_key = False

    def expect(self) -> None:
        """The bet key was refused. A dealer who has not looked up will type the wager all the same."""
        self._typed = ""
        self._after_bet_key = True

    def caught(self, press: KeyPress, cards_out: int, rules: HouseRules) -> str | None:
        """Take a key before the table does. Once the keys cannot be cards, this gives them all as text."""
        character = press.character.lower()
        types_text = press.kind is KeyKind.CHARACTER or character.isdecimal()
        if not types_text or cards_out < self._cards_seen:
            self.forget()
        self._cards_seen = cards_out
        if self._typed:
            typed = self._typed + character
            if self._is_wager(typed, rules):
                self.forget()
                return typed
            if _could_become_wager(typed, rules):
                self._typed = typed
                return None
            self.forget()
        may_start = not cards_out or self._after_bet_key
        if types_text and may_start and _could_become_wager(character, rules):
            self._typed = character
            self.cards_before = cards_out
        elif character != " ":
            self.forget()
        return None

    def _is_wager(self, typed: str, rules: HouseRules) -> bool:
        found = _SEAT_AND_LETTER.fullmatch(typed) if self._after_bet_key else None
        found = found or _SEAT_BET_AND_STAKE.fullmatch(typed)
        if not found or not found["bet"] or not is_seat(found["seat"], rules):
            return False
        if found["bet"] == CLEAR_SEAT:
            # Any other seat is a card, and X then reports the cut card.
            return self._after_bet_key or found["seat"] == _NO_CARD
        stake = found.groupdict().get("stake") or ""
        digits_run_together = len(stake) > 1 and stake != TEN
        cannot_be_cards = digits_run_together or not CARD_KEYS.issuperset(found["bet"])
        return cannot_be_cards and bool(completions(found["bet"], rules))


def is_seat(text: str, rules: HouseRules) -> bool:
    return text in map(str.lower, rules.seats)


def starts_a_seat(text: str, rules: HouseRules) -> bool:
    return any(seat.lower().startswith(text) for seat in rules.seats)


def _could_become_wager(typed: str, rules: HouseRules) -> bool:
    found = _SEAT_BET_AND_STAKE.fullmatch(typed)
    if not found:
        return False
    if found["bet"] is None:
        return starts_a_seat(typed, rules)
    return is_seat(found["seat"], rules)
