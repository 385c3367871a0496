"""Bets and wagers as people type them."""

import re
import unicodedata
from enum import IntEnum, auto
from functools import lru_cache

from tablekeeper.betting.bets import Bet, Wager
from tablekeeper.errors import Ambiguous, Unreadable
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import quote, suggest, tr

# These always mean the hands' pairs, also beside a bet with the same initials, such as Perfect pair.
_PAIR_INITIALS = {"player_pair": ("pp",), "banker_pair": ("bp",)}


class _Closeness(IntEnum):
    """How well typed words match a bet's name, the best first."""

    EXACT = auto()
    PAIR_INITIALS = auto()
    STARTS_MAIN_BET = auto()
    SHORTENS_EVERY_WORD = auto()
    STARTS_NAME = auto()
    ENDS_NAME = auto()
    NO_MATCH = auto()


# The bet line compares every name again at each key.
@lru_cache(maxsize=1024)
def _words(text: str) -> tuple[str, ...]:
    bare = "".join(char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char))
    return tuple(re.findall(r"[^\W\d_]+|\d+", bare))


def _spellings(rules: HouseRules, bet_id: str) -> list[tuple[str, ...]]:
    return [_words(bet_id), _words(rules.label(bet_id)), _words(rules.bets[bet_id].label)]


def named_bet(text: str, rules: HouseRules) -> str:
    """The bet with this id or label, whatever the case, accents and spacing."""
    if text in rules.bets:
        return text
    typed = _words(text)
    return _only(text, [bet for bet in rules.bets if typed and typed in _spellings(rules, bet)], rules)


def completions(text: str, rules: HouseRules) -> list[str]:
    """The bets that a hurried `b`, `pp`, `num 6` or `6` could mean, keeping only the best kind of match."""
    typed = _words(text)
    if not typed:
        return list(rules.bets)
    if text in rules.bets:
        return [text]
    scores = {
        bet_id: min(_closeness(typed, name, bet) for name in _spellings(rules, bet_id))
        for bet_id, bet in rules.bets.items()
    }
    best = min(scores.values())
    if best is _Closeness.NO_MATCH:
        return []
    return [bet_id for bet_id, score in scores.items() if score is best]


def _closeness(typed: tuple[str, ...], name: tuple[str, ...], bet: Bet) -> _Closeness:
    if typed == name:
        return _Closeness.EXACT
    if typed == _PAIR_INITIALS.get(bet.id):
        return _Closeness.PAIR_INITIALS
    starts = len(typed) <= len(name) and all(map(str.startswith, name, typed))
    if starts and bet.main:
        return _Closeness.STARTS_MAIN_BET
    initials = "".join(word[0] for word in name)
    run_together = "".join(typed) in (initials, "".join(name))
    if len(name) > 1 and (run_together or (starts and len(typed) == len(name))):
        return _Closeness.SHORTENS_EVERY_WORD
    if starts:
        return _Closeness.STARTS_NAME
    return _Closeness.ENDS_NAME if name[-len(typed) :] == typed else _Closeness.NO_MATCH


def _only(text: str, found: list[str], rules: HouseRules) -> str:
    """The one bet found. With several or none, this raises."""
    if len(found) > 1:
        raise Ambiguous(tr("{text} could be: {bets}.", text=quote(text), bets=", ".join(map(rules.label, found))))
    return found[0] if found else rules.bet(text).id


def read_bettor(text: str, rules: HouseRules) -> str:
    """The place at the table that was typed. `3a` is another way to write `3`."""
    for bettor, seat in rules.bettors.items():
        if text.casefold() == bettor.casefold() or (bettor == seat and text.casefold() == f"{seat}a".casefold()):
            return bettor
    raise Unreadable(tr("There is no seat {seat}.", seat=quote(text)), suggest("", rules.seats))


def read_bet(name: str, rules: HouseRules) -> str:
    """The one bet that a hurried name means."""
    found = completions(name, rules)
    if not found:
        # At the table a bet goes by the label on the felt, not by its id.
        labels = [rules.label(bet_id).lower() for bet_id in rules.bets]
        raise Unreadable(tr("There is no bet {bet}.", bet=quote(name)), suggest(name, labels))
    return _only(name, found, rules)


def read_stake_or_zero(text: str, rules: HouseRules) -> int:
    """A typed stake, where 0 takes the wager off."""
    return 0 if text == "0" else rules.currency.read_stake(text)


def incomplete_wager() -> Unreadable:
    """The error for a wager that lacks one of its parts."""
    return Unreadable(tr("Type the seat, the bet and the stake, like 3 banker 100."))


def read_bet_line(line: str, rules: HouseRules) -> Wager:
    """Read one wager written in full, such as `3 banker 100`. `entry.bet_line` reads many, and the short forms."""
    words = line.split()
    if len(words) < 3:
        raise incomplete_wager()
    seat = read_bettor(words[0], rules)
    bet = read_bet(" ".join(words[1:-1]), rules)
    return Wager(seat, bet, read_stake_or_zero(words[-1], rules))
