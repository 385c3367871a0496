"""Bets and wagers as people type them."""

import re
import unicodedata

from tablekeeper.betting.bets import Wager
from tablekeeper.errors import Ambiguous, Unreadable
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import quote, suggest, tr


def _words(text: str) -> list[str]:
    bare = "".join(char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char))
    return re.findall(r"[^\W\d_]+|\d+", bare)


def _spellings(rules: HouseRules, bet_id: str) -> list[list[str]]:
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
    if not typed or text in rules.bets:
        return [text] if typed else list(rules.bets)

    def closeness(bet_id: str, words: list[str]) -> int:
        starts = len(typed) <= len(words) and all(map(str.startswith, words, typed))
        initials = "".join(typed) == "".join(word[0] for word in words) or "".join(typed) == "".join(words)
        kinds = [
            typed == words,
            starts and rules.bets[bet_id].main,
            len(words) > 1 and (initials or (starts and len(typed) == len(words))),
            starts,
            words[-len(typed) :] == typed,
            True,
        ]
        return kinds.index(True)

    scores = {bet: min(closeness(bet, words) for words in _spellings(rules, bet)) for bet in rules.bets}
    best = min(scores.values())
    return [bet for bet, score in scores.items() if score == best < 5]


def _only(text: str, found: list[str], rules: HouseRules) -> str:
    if len(found) > 1:
        raise Ambiguous(tr("{text} could be: {bets}.", text=quote(text), bets=", ".join(map(rules.label, found))))
    return found[0] if found else rules.bet(text).id


def read_bettor(text: str, rules: HouseRules) -> str:
    for bettor, seat in rules.bettors.items():
        if text.casefold() == bettor.casefold() or (bettor == seat and text.casefold() == f"{seat}a".casefold()):
            return bettor
    raise Unreadable(f"{tr('There is no seat {seat}.', seat=quote(text))} {suggest('', rules.seats)}")


def read_bet_line(line: str, rules: HouseRules) -> Wager:
    """Read `3 banker 100`. A stake of 0 takes the wager off."""
    words = line.split()
    if len(words) < 3:
        raise Unreadable(tr("Type the seat, the bet and the stake, like 3 banker 100."))
    seat, name = read_bettor(words[0], rules), " ".join(words[1:-1])
    if not (found := completions(name, rules)):
        # At the table a bet goes by the label on the felt, not by its id.
        hint = suggest(name, [rules.label(each).lower() for each in rules.bets])
        raise Unreadable(f"{tr('There is no bet {bet}.', bet=quote(name))} {hint}")
    bet = _only(name, found, rules)
    return Wager(seat, bet, 0 if words[-1] == "0" else rules.currency.read_stake(words[-1]))
