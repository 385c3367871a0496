"""Totals, results and bets as people write them in a cell."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

from tablekeeper.errors import Unreadable
from tablekeeper.game.coup import Winner
from tablekeeper.house.naming import named_bet
from tablekeeper.house.rules import HouseRules
from tablekeeper.spreadsheets.headers import words_of
from tablekeeper.text import quote, tr

BLANKS = frozenset(
    {"", "-", "--", "–", "—", "/", "[]", "n/a", "N/A", "NA", "nan", "NaN", "null", "NULL", "None", "none"}
)
LONGEST_CELL = 200

_SIDES = {
    word: winner
    for winner, words in {
        Winner.PLAYER: "p player players plr punto punta giocatore xian 闲 閒 閑",
        Winner.BANKER: "b banker bankers bank bnk bkr dealer banco banchiere zhuang 庄 莊",
        Winner.TIE: "t tie tied ties draw push e egalite pareggio parita pari patta standoff he 和 平",
    }.items()
    for word in words.split()
}
# Words that may stand beside a result without changing it.
_ASIDES = re.compile(
    r"wins?|won|winner|natural|naturale|vince|vincente|vittoria|hand|game|bet|with|over|to|on|by|the|a|it|is|il|ha|vinto|con|su|s"
    r"|\d+|[家赢贏胜勝局点點获獲牌手买買押开開]"
)
_NATURAL = r"(?:naturale?|nat\.?|n|天牌)"
_TOTAL = rf"{_NATURAL}? ?([0-9]{{1,2}})(?:[.,]0+)? ?(?:[点點]|pts?|points?|punti|\(?{_NATURAL}\)?)?"
_PAIRS = re.compile(r"pairs?|coppia|[对對子]")
_VOID = frozenset(words_of("void voided misdeal cancelled canceled annullato annullata nullo 作废 作廢 无效 無效 取消"))
_YES_NO = dict.fromkeys(words_of("yes y true 1 x taken collected sì s vero 是 已收"), True) | dict.fromkeys(
    words_of("no n false 0 left falso 否 未收"), False
)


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
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", text[:LONGEST_CELL])
    return [each for word in words_of(spaced) for each in ([word] if word.isascii() else word)]


def _side(words: list[str]) -> Winner | None:
    sides = {_SIDES.get(word) for word in words if not _ASIDES.fullmatch(word)}
    return sides.pop() if len(sides) == 1 else None


@lru_cache(maxsize=256)
def is_void(text: str) -> bool:
    return "".join(words_of(text[:LONGEST_CELL])) in _VOID


@lru_cache(maxsize=256)
def usual_winner(text: str) -> Winner | None:
    """`B`, `Banco`, `Banker wins!` or `莊`. A pair noted after the result is passed over."""
    alone = re.sub(r"(?<=.)(?:(?:player|banker)[ _]?pair|[庄莊闲閒閑][对對]子?)", " ", text[:LONGEST_CELL], flags=re.I)
    return _side(_words(alone)) or _SIDES.get("".join(words_of(alone)))


def read_winner(text: str, rules: HouseRules) -> Winner:
    if winner := usual_winner(text):
        return winner
    for winner in Winner:
        if text.casefold() == rules.names.of(winner).casefold():
            return winner
    raise Unreadable(tr("{text} is not a result. Write Player, Banker or Tie.", text=quote(text)))


def read_bet(text: str, rules: HouseRules) -> str:
    with suppress(Unreadable):
        return named_bet(text, rules)
    words = _words({"pp": "player pair", "bp": "banker pair"}.get(text.casefold(), text))
    if len(words) == 2 and words[0] in ("numero", "no", "n") and f"number_{words[1]}" in rules.bets:
        return f"number_{words[1]}"
    rest = [word for word in words if not _PAIRS.fullmatch(word)]
    # `Tie 7` and `Banker 6` are bets of their own, never the main one.
    side = None if any(word.isdecimal() or word == "natural" for word in words) else _side(rest)
    bet = side and (side.value if rest == words else f"{side.value}_pair")
    return bet if bet and bet in rules.bets else named_bet(text, rules)


@lru_cache(maxsize=64)
def read_yes_no(text: str) -> bool:
    answer = True if text in ("✓", "✔") else _YES_NO.get(" ".join(words_of(text[:LONGEST_CELL])))
    if answer is None:
        raise Unreadable(tr("{text} is not yes or no.", text=quote(text)))
    return answer
