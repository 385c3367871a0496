"""Totals, results and bets as people write them in a cell."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

from tablekeeper.errors import Unreadable
from tablekeeper.game.coup import Winner
from tablekeeper.house.bet_input import named_bet
from tablekeeper.house.rules import HouseRules
from tablekeeper.spreadsheets.words.known import BESIDE_WINNER, NO, PAIR, VOID, WINNERS, YES, words_of
from tablekeeper.text import quote, tr

BLANKS = frozenset(
    {"", "-", "--", "–", "—", "/", "[]", "n/a", "N/A", "NA", "nan", "NaN", "null", "NULL", "None", "none"}
)
LONGEST_CELL = 200
HIGHEST_TOTAL = 9

_NATURAL = r"(?:naturale?|nat\.?|n|天牌)"
_TOTAL = rf"{_NATURAL}? ?([0-9]{{1,2}})(?:[.,]0+)? ?(?:[点點]|pts?|points?|punti|\(?{_NATURAL}\)?)?"
_PAIR_AFTER_RESULT = re.compile(r"(?<=.)(?:(?:player|banker)[ _]?pair|[庄莊闲閒閑][对對]子?)", re.IGNORECASE)
_BEFORE_CAPITAL = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_BET_INITIALS = {"pp": "player pair", "bp": "banker pair"}
_STAKE = r"[$€£¥]?[0-9]+(?:[.,][0-9]+)*(?: ?[$€£¥元])?"
_BET_NAME = r"[^\W\d_]+(?:[ _][^\W\d_]+)*?"
_BETWEEN_WAGERS = r"[\s,;/+&、，]*"
_BET_THEN_STAKE = re.compile(rf"(?P<bet>{_BET_NAME}) ?[:：=]? ?(?P<stake>{_STAKE}){_BETWEEN_WAGERS}")
_STAKE_THEN_BET = re.compile(rf"(?P<stake>{_STAKE}) ?(?P<bet>{_BET_NAME})(?! ?[^\W\d]){_BETWEEN_WAGERS}")
_TICKS = ("✓", "✔")

# The readers below are cached because a sheet repeats the same few cells for thousands of rows.


@lru_cache(maxsize=1024)
def read_text(text: str) -> str:
    """A name, on one line."""
    return " ".join("".join(char if char.isprintable() else " " for char in text[:LONGEST_CELL]).split())


@lru_cache(maxsize=1024)
def read_label(text: str) -> str:
    """A shoe, coup or seat. Some programs write every number with a point."""
    return re.sub(r"^([0-9]+)[.,]0{1,2}$", r"\1", read_text(text))


@lru_cache(maxsize=256)
def read_total(text: str) -> int:
    found = re.fullmatch(_TOTAL, unicodedata.normalize("NFKC", text).lower())
    if not found:
        raise Unreadable(tr("{text} is not a total.", text=quote(text)))
    return int(found[1])


def _words(text: str) -> list[str]:
    """Chinese has no spaces, so each sign is a word."""
    words: list[str] = []
    for word in words_of(_BEFORE_CAPITAL.sub(" ", text[:LONGEST_CELL])):
        words += [word] if word.isascii() else list(word)
    return words


def _only_winner(words: list[str]) -> Winner | None:
    """The one result that the words name. An unknown word among them gives None."""
    winners = {WINNERS.get(word) for word in words if word not in BESIDE_WINNER and not word.isdecimal()}
    return winners.pop() if len(winners) == 1 else None


@lru_cache(maxsize=256)
def is_void(text: str) -> bool:
    return "".join(words_of(text[:LONGEST_CELL])) in VOID


@lru_cache(maxsize=256)
def usual_winner(text: str) -> Winner | None:
    """`B`, `Banco`, `Banker wins!` or `莊`. A pair noted after the result is passed over."""
    result = _PAIR_AFTER_RESULT.sub(" ", text[:LONGEST_CELL])
    return _only_winner(_words(result)) or WINNERS.get("".join(words_of(result)))


def read_winner(text: str, rules: HouseRules) -> Winner:
    """A result, by a usual word or by the house's own name for it."""
    if winner := usual_winner(text):
        return winner
    for winner in Winner:
        if text.casefold() == rules.names.of(winner).casefold():
            return winner
    raise Unreadable(tr("{text} is not a result. Write Player, Banker or Tie.", text=quote(text)))


def read_bet(text: str, rules: HouseRules) -> str:
    """The id of a bet, from its id, its label or the usual words for it."""
    with suppress(Unreadable):
        return named_bet(text, rules)
    bet = _usual_bet(_words(_BET_INITIALS.get(text.casefold(), text)), rules)
    if bet:
        return bet
    # This fails again, with the message that names the nearest bet.
    return named_bet(text, rules)


@lru_cache(maxsize=1024)
def wagers_in(text: str) -> tuple[tuple[str, str], ...]:
    """The bet and the stake of each wager in a cell such as `B 100` or `100 Banker, 5 Tie`. Any other has none."""
    for pattern in (_BET_THEN_STAKE, _STAKE_THEN_BET):
        found = list(pattern.finditer(text[:LONGEST_CELL]))
        if "".join(wager[0] for wager in found) == text:
            return tuple((wager["bet"], wager["stake"]) for wager in found)
    return ()


def _usual_bet(words: list[str], rules: HouseRules) -> str | None:
    if len(words) == 2 and words[0] in ("numero", "no", "n") and f"number_{words[1]}" in rules.bets:
        return f"number_{words[1]}"
    # `Tie 7` and `Banker 6` are bets of their own, never the main one.
    if any(word.isdecimal() or word == "natural" for word in words):
        return None
    winner = _only_winner([word for word in words if word not in PAIR])
    if winner is None:
        return None
    bet = winner.value if PAIR.isdisjoint(words) else f"{winner.value}_pair"
    return bet if bet in rules.bets else None


@lru_cache(maxsize=64)
def read_yes_no(text: str) -> bool:
    answer = " ".join(words_of(text[:LONGEST_CELL]))
    if text in _TICKS or answer in YES:
        return True
    if answer in NO:
        return False
    raise Unreadable(tr("{text} is not yes or no.", text=quote(text)))
