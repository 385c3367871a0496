"""The bet line: any number of wagers between spaces, each in full (`3 banker 100`) or run together (`3b100`)."""

import re
from collections.abc import Callable
from typing import NamedTuple

from tablekeeper.betting.bets import Spot
from tablekeeper.entry.draft import OTHER_HAND, WagerDraft, needs_stake
from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.house.bet_input import (
    completions,
    incomplete_wager,
    read_bet,
    read_bet_line,
    read_bettor,
    read_stake_or_zero,
)
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr

CLEAR_SEAT = "x"
_NUMBER_THEN_LETTERS = re.compile(r"(\d+)([^\W\d_].*)")
_LETTERS_THEN_AMOUNT = re.compile(r"([^\W\d_]+)(\W?\d.*)")
_WORDS_IN_FULL = 3


class LineFault(NamedTuple):
    """Why a wager cannot be used, and where on the line it starts and ends."""

    error: TablekeeperError
    start: int
    end: int


class LineReading(NamedTuple):
    """A draft with every usable wager of a line, and the first fault if there is one."""

    draft: WagerDraft
    fault: LineFault | None


class _Parts(NamedTuple):
    """One wager as it was typed. The name or the stake may be empty."""

    seat: str
    name: str
    stake: str


def read_line(line: str, draft: WagerDraft) -> LineReading:
    """Make a line's changes to a draft, from left to right."""
    fault = None
    for start, end in _wager_spans(line, draft.rules):
        try:
            draft = _with_wager(draft, line[start:end].split())
        except TablekeeperError as error:
            fault = fault or LineFault(error, start, end)
    return LineReading(draft, fault)


def bets_offered(line: str, rules: HouseRules) -> list[str]:
    """The bets that the last wager of a line could be on, while it has a seat and no stake."""
    spans = _wager_spans(line, rules)
    if not spans:
        return []
    try:
        parts = _split(line[spans[-1][0] :].split(), rules)
    except TablekeeperError:
        return []
    return [] if parts.stake else completions(parts.name, rules)


def completed(line: str, rules: HouseRules) -> str:
    """The line with its last bet's name in full, if only one bet fits."""
    offered = bets_offered(line, rules)
    if len(offered) != 1:
        return line
    start, _ = _wager_spans(line, rules)[-1]
    seat = _split(line[start:].split(), rules).seat
    return f"{line[:start]}{seat} {offered[0]} "


def _with_wager(draft: WagerDraft, words: list[str]) -> WagerDraft:
    rules = draft.rules
    seat, name, stake = _split(words, rules)
    if name.casefold() == CLEAR_SEAT and not stake:
        if not draft.wagers_of(seat):
            raise Refusal(tr("Seat {seat} has no wagers to take off.", seat=seat))
        return draft.clearing(seat)
    if not name:
        raise incomplete_wager()
    spot = Spot(seat, read_bet(name, rules))
    if stake:
        return draft.staking(spot, read_stake_or_zero(stake, rules))
    if spot.bet not in OTHER_HAND:
        raise needs_stake(spot, rules)
    return draft.staking_as_usual(spot)


# The parts of one wager


def _split(words: list[str], rules: HouseRules) -> _Parts:
    """Tell a wager's seat, name and stake apart. This raises if there is no such seat."""
    seat, rest = _seat_and_rest(words, rules)
    if not rest:
        return _Parts(seat, "", "")
    *first, last = rest
    if first and not _is_name(last, rules):
        return _Parts(seat, " ".join(first), last)
    if joined := _LETTERS_THEN_AMOUNT.fullmatch(last):
        return _Parts(seat, " ".join([*first, joined[1]]), joined[2])
    if not _is_name(last, rules):
        raise incomplete_wager()
    return _Parts(seat, " ".join(rest), "")


def _seat_and_rest(words: list[str], rules: HouseRules) -> tuple[str, list[str]]:
    """`3b` is a second bettor only when a bet follows it. Otherwise it is Banker at seat 3."""
    head, *rest = words
    joined = _joined_seat(head, rules)
    bet_follows = len(words) >= _WORDS_IN_FULL or (rest and _is_name(rest[0], rules))
    if not joined or (bet_follows and _is_bettor(head, rules)):
        return read_bettor(head, rules), rest
    seat, name = joined
    return read_bettor(seat, rules), [name, *rest]


def _joined_seat(word: str, rules: HouseRules) -> tuple[str, str] | None:
    """A word such as `3b100` as its seat and the rest, or None if no letter follows a seat in it."""
    if word.casefold() in map(str.casefold, rules.seats):
        return None
    for seat in sorted(rules.seats, key=len, reverse=True):
        rest = word[len(seat) :]
        if word.casefold().startswith(seat.casefold()) and rest[:1].isalpha():
            return seat, rest
    numbered = _NUMBER_THEN_LETTERS.fullmatch(word)
    return (numbered[1], numbered[2]) if numbered else None


def _succeeds(read: Callable[[], object]) -> bool:
    try:
        read()
    except TablekeeperError:
        return False
    return True


def _is_bettor(word: str, rules: HouseRules) -> bool:
    return _succeeds(lambda: read_bettor(word, rules))


def _is_amount(word: str, rules: HouseRules) -> bool:
    return _succeeds(lambda: rules.currency.read(word))


def _is_name(word: str, rules: HouseRules) -> bool:
    """Whether a word starts with a letter, and is not an amount such as `EUR25`."""
    return word[:1].isalpha() and not _is_amount(word, rules)


# Where one wager ends and the next starts


def _wager_spans(line: str, rules: HouseRules) -> list[tuple[int, int]]:
    """Where each wager starts and ends. A line that reads as one wager in full is never split."""
    found = list(re.finditer(r"\S+", line))
    if _succeeds(lambda: read_bet_line(line, rules)):
        return [(found[0].start(), found[-1].end())]
    words = [word[0] for word in found]
    spans = []
    first = 0
    for index in range(1, len(words) + 1):
        if index == len(words) or _starts_another(words[first:index], words[index:], rules):
            spans.append((found[first].start(), found[index - 1].end()))
            first = index
    return spans


def _starts_another(so_far: list[str], coming: list[str], rules: HouseRules) -> bool:
    """Whether the first of the `coming` words starts a new wager, after the words of this one `so_far`."""
    word = coming[0]
    run_together = bool(_joined_seat(word, rules)) and not _is_amount(word, rules)
    if run_together and word[0].isdigit():
        return True
    if len(so_far) == 1 and not _joined_seat(so_far[0], rules):
        return False
    before_a_bet = len(coming) > 1 and _is_name(coming[1], rules)
    if word.isdecimal() and before_a_bet and any(seat.isdecimal() for seat in rules.seats):
        return True
    if _is_whole(so_far, rules):
        # In `3 tie 5 25`, the 5 turns out to be part of the name.
        return len(so_far) == 1 or not _is_whole([*so_far, word], rules)
    lettered_seat = run_together or (before_a_bet and _is_bettor(word, rules))
    return lettered_seat and not _succeeds(lambda: read_bet(_split([*so_far, word], rules).name, rules))


def _is_whole(words: list[str], rules: HouseRules) -> bool:
    """Whether the words are a wager to which nothing need be added: it has its stake, or clears a seat."""
    try:
        _, name, stake = _split(words, rules)
    except TablekeeperError:
        return False
    if not stake:
        return name.casefold() == CLEAR_SEAT
    return bool(name) and len(completions(name, rules)) == 1
