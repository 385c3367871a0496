"""Catching wagers that are typed run together (`2p50`) at the start of a coup, without the bet line.

Some such keys mean something after a first card: `5b` is a card and a refused B, and `3x` a card and the cut card.
Those are a wager only once the keys after them say so. `6t25` is four cards, unless the dealer says otherwise.
"""

import re
from enum import Enum, auto

from tablekeeper.entry.bet_line import CLEAR_SEAT
from tablekeeper.entry.keys import BET_KEY, UNDO_KEY, KeyKind, KeyPress
from tablekeeper.entry.stray import CARD_KEYS, TEN, is_seat, starts_a_seat
from tablekeeper.game.cards import RANKS
from tablekeeper.house.bet_input import completions
from tablekeeper.house.rules import HouseRules

_WORD = re.compile(r"(?P<seat>\d+)(?P<bet>[^\W\d_]*)(?P<stake>[\d.,]*)")
_SEATS_THAT_ARE_CARDS = frozenset(RANKS) | {TEN}
_BANKER = BET_KEY.lower()
_PLAYER = "p"
_ENTER = "\n"


class _Reading(Enum):
    NO_WAGER = auto()
    UNDECIDED = auto()
    WAGER = auto()


class RunTogether:
    """Follows the keys from the start of a coup for as long as they could be a bet line."""

    def __init__(self) -> None:
        self._typed = ""
        self._cards_seen = 0
        self._began_with_burn = False

    def forget(self) -> None:
        self._typed = ""

    def doubtful(self, cards_out: int) -> str:
        """The keys that made all the cards now out, if they also read as whole wagers."""
        words = [_WORD.fullmatch(word) for word in self._typed.split()]
        whole = all(word and word["bet"] and word["stake"] for word in words)
        return self._typed.strip() if whole and cards_out and self._follows(cards_out) else ""

    def _follows(self, cards_out: int) -> bool:
        """Whether the last key alone can account for the cards."""
        return 0 <= cards_out - self._cards_seen <= 1

    def caught(self, press: KeyPress, cards_out: int, rules: HouseRules, *, burning: bool = False) -> str | None:
        """Take a key before the table does. Once the keys are known to be wagers, this gives them all as text."""
        if press.character == UNDO_KEY and (meant := self.doubtful(cards_out)):
            self.forget()
            return meant
        if not self._follows(cards_out):
            self.forget()
        self._cards_seen = cards_out
        character = _character_of(press)
        verdict = self._judge(self._typed + character, rules) if self._typed and character else _Reading.NO_WAGER
        typed = self._typed + character.replace(_ENTER, "")
        self._typed = typed if verdict is _Reading.UNDECIDED else ""
        if verdict is _Reading.NO_WAGER and not cards_out and character.isdecimal():
            self._typed = character if starts_a_seat(character, rules) else ""
            self._began_with_burn = burning
        return typed if verdict is _Reading.WAGER else None

    def _judge(self, typed: str, rules: HouseRules) -> _Reading:
        matches = [_WORD.fullmatch(word) for word in typed.split()]
        words = [word for word in matches if word]
        if len(words) < len(matches):
            return _Reading.NO_WAGER
        *earlier, last = words
        # B is what rightly follows a burn.
        if self._began_with_burn and last["bet"] not in ("", _PLAYER):
            return _Reading.NO_WAGER
        if any(word["bet"] == _BANKER for word in earlier):
            return _Reading.WAGER
        if not last["bet"]:
            may_go_on = not typed[-1].isspace() and starts_a_seat(last[0], rules)
            return _Reading.UNDECIDED if may_go_on else _Reading.NO_WAGER
        return _judge_wager(last, typed[-1], rules)


def _character_of(press: KeyPress) -> str:
    if press.kind is KeyKind.ENTER:
        return _ENTER
    return press.character.lower() if press.kind is KeyKind.CHARACTER or press.character.isdecimal() else ""


def _judge_wager(word: re.Match[str], last_key: str, rules: HouseRules) -> _Reading:
    """Judge a word that has a seat and some letters."""
    seat, bet, stake = word.groups()
    clears = bet == CLEAR_SEAT and not stake
    if not is_seat(seat, rules) or not (clears or completions(bet, rules)):
        return _Reading.NO_WAGER
    starts_with_a_card = seat in _SEATS_THAT_ARE_CARDS
    if CARD_KEYS.issuperset(bet):
        known = not starts_with_a_card and len(stake) > 1
    elif not starts_with_a_card or bet == _PLAYER or not CARD_KEYS.issuperset(bet[1:]):
        known = True
    elif bet[0] in (_BANKER, CLEAR_SEAT):
        known = _goes_on_as_a_wager(stake, last_key, rules)
    else:
        # After a card, this letter is one of the table's own keys, such as L.
        return _Reading.NO_WAGER
    return _Reading.WAGER if known else _Reading.UNDECIDED


def _goes_on_as_a_wager(stake: str, last_key: str, rules: HouseRules) -> bool:
    """After a card and a refused B, the `stake` could still be a ten, or the seat of a wager that comes too late."""
    if last_key == _ENTER or (last_key == " " and not stake):
        return True
    return len(stake) > 1 and stake != TEN and not is_seat(stake, rules)
