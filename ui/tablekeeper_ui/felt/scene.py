"""What the table's widgets draw. The live table, a replay and an exam each make their own."""

from collections.abc import Iterable
from dataclasses import dataclass

from tablekeeper.betting.bets import Spot, Wager
from tablekeeper.game.coup import CardPlace, Coup, Hand
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.state import PlayedCoup, Table
from tablekeeper.table.trail import WagerChange


@dataclass(frozen=True)
class Scene:
    """One moment of a coup. `result` brings the winner and the payouts. `concealed` hides the totals, for a test."""

    rules: HouseRules
    coup: Coup = Coup()  # noqa: RUF009
    wagers: tuple[Wager, ...] = ()
    result: PlayedCoup | None = None
    next: Hand | None = None
    aim: Hand | None = None
    asked: CardPlace | None = None
    owed: tuple[tuple[str, int], ...] = ()
    concealed: bool = False
    # Wagers that are being typed, and are not yet placed. A stake of 0 is a wager coming off.
    pending: tuple[Wager, ...] = ()
    # The bettor whose wagers are being keyed, such as `3` or `3b`.
    seat_in_hand: str = ""
    # The card that the next card key replaces.
    chosen_card: CardPlace | None = None
    # Whether keys enter bets (True) or cards (False). None where nothing is entered, as in a replay.
    betting: bool | None = None
    # The wagers that were entered after the first card.
    late: frozenset[Spot] = frozenset()
    # Cards have pips, and each stake is a stack of chips whose total is given nowhere until there is a result.
    real: bool = False

    @classmethod
    def of(cls, table: Table, aim: Hand | None = None) -> "Scene":
        rules = table.rules
        owed = tuple(table.pit.owed.items())
        if table.showing:
            last = table.played[-1]
            return cls(rules, last.coup, last.wagers, last, aim=aim, owed=owed, late=_spots(last.late))
        undetermined = table.undetermined()
        due = None if undetermined else table.due()
        asked = undetermined.question.place if undetermined else None
        dealing = not (table.shoe_finished or table.must_burn)
        hand = table.coup.next_entry(rules.entry_order) if dealing else None
        late = _spots(table.late_in(table.number))
        return cls(rules, table.coup, table.wagers, due, hand, aim, asked, owed, late=late)


def _spots(changes: Iterable[WagerChange]) -> frozenset[Spot]:
    return frozenset(change.spot for change in changes)
