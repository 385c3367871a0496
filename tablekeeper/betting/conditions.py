"""What a pay line can ask about a finished coup."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from tablekeeper.game.coup import Coup, Hand, Winner, winner_of
from tablekeeper.game.pairs import Pair, PairKind
from tablekeeper.game.tableau import is_natural
from tablekeeper.text import mark

Value = str | int | bool
# A pay line's conditions by name, each with the values that satisfy it.
When = Mapping[str, tuple[Value, ...]]


class Ending(NamedTuple):
    """The facts about a finished coup that a bet can depend on."""

    player_total: int
    banker_total: int
    player_cards: int
    banker_cards: int
    player_pair: PairKind | None = None
    banker_pair: PairKind | None = None
    same_pairs: bool = False

    @classmethod
    def of(cls, coup: Coup) -> "Ending":
        """The coup's totals and card counts, with no pairs."""
        return cls(coup.total(Hand.PLAYER), coup.total(Hand.BANKER), len(coup.player), len(coup.banker))

    @property
    def winner(self) -> Winner:
        return winner_of(self.player_total, self.banker_total)

    def with_pairs(self, player: Pair | None, banker: Pair | None) -> "Ending":
        """The same totals and card counts, with these pairs."""
        return Ending(
            self.player_total,
            self.banker_total,
            self.player_cards,
            self.banker_cards,
            player_pair=player.kind if player else None,
            banker_pair=banker.kind if banker else None,
            same_pairs=bool(player and banker and player.rank == banker.rank),
        )


class Condition(NamedTuple):
    """One thing that a pay line can ask about, and the values that it may ask for.

    `holds` gives every value that is true of an ending: a perfect pair is both `true` and `"perfect"`.
    """

    label: str
    values: tuple[Value, ...]
    holds: Callable[[Ending], tuple[Value, ...]]


def _pair_values(kind: PairKind | None) -> tuple[Value, ...]:
    return (True, kind.value) if kind else (False,)


def _winning_total(ending: Ending) -> tuple[Value, ...]:
    if ending.winner is Winner.TIE:
        return ()
    return (max(ending.player_total, ending.banker_total),)


_TOTALS = tuple(range(10))
_YES_NO = (True, False)
_PAIRS = (*_YES_NO, *(kind.value for kind in PairKind))

CONDITIONS: dict[str, Condition] = {
    "winner": Condition(mark("Winner"), tuple(winner.value for winner in Winner), lambda end: (end.winner.value,)),
    "player_total": Condition(mark("Player’s total"), _TOTALS, lambda end: (end.player_total,)),
    "banker_total": Condition(mark("Banker’s total"), _TOTALS, lambda end: (end.banker_total,)),
    "margin": Condition(mark("Margin"), _TOTALS, lambda end: (abs(end.player_total - end.banker_total),)),
    "winning_total": Condition(mark("Winning total"), _TOTALS[1:], _winning_total),
    "player_cards": Condition(mark("Player’s cards"), (2, 3), lambda end: (end.player_cards,)),
    "banker_cards": Condition(mark("Banker’s cards"), (2, 3), lambda end: (end.banker_cards,)),
    "cards": Condition(mark("Cards in all"), (4, 5, 6), lambda end: (end.player_cards + end.banker_cards,)),
    "player_natural": Condition(
        mark("Player’s natural"), _YES_NO, lambda end: (end.player_cards == 2 and is_natural(end.player_total),)
    ),
    "banker_natural": Condition(
        mark("Banker’s natural"), _YES_NO, lambda end: (end.banker_cards == 2 and is_natural(end.banker_total),)
    ),
    "player_pair": Condition(mark("Player’s pair"), _PAIRS, lambda end: _pair_values(end.player_pair)),
    "banker_pair": Condition(mark("Banker’s pair"), _PAIRS, lambda end: _pair_values(end.banker_pair)),
    "same_pairs": Condition(mark("Both pair in one rank"), _YES_NO, lambda end: (end.same_pairs,)),
}
PAIR_CONDITIONS = frozenset({"player_pair", "banker_pair", "same_pairs"})


def matches(when: When, ending: Ending) -> bool:
    """Whether every condition of a pay line holds."""
    for name, wanted in when.items():
        true_values = CONDITIONS[name].holds(ending)
        if not any(value in wanted for value in true_values):
            return False
    return True
