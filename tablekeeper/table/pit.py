"""What outlives a shoe: the staff, the commission boxes, the tray, and what earlier shoes left outstanding."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tablekeeper.betting.bets import Wager


class Supervisor(Struct, frozen=True):
    """Someone who may rule, with the salted hash of their PIN."""

    name: str
    pin_hash: str


class Movement(StrEnum):
    """A way for chips or cash to move outside play. Each value names the tray's field that sums it."""

    FILL = "fills"
    CREDIT = "credits"
    DROP = "drop"


class Slip(Struct, frozen=True, omit_defaults=True):
    """One fill or credit, with the `number` on its paper slip. A negative amount corrects an earlier one."""

    movement: Movement
    amount: int
    number: str = ""
    at: str = ""
    by: str = ""


class Tray(Struct, frozen=True, omit_defaults=True):
    """The tray's figures between two counts. `win` is the house's by the journal, commission included.

    Two things keep part of that win out of the tray: commission marked and `uncollected`, and recorded
    payments that `overpaid` the bettors.

    The first release carried only totals from shoe to shoe, so `slips` may add up to less than the fills and credits,
    and a `closing` may have no `closing_chips`.
    """

    opening: int
    fills: int = 0
    credits: int = 0
    drop: int = 0
    win: int = 0
    uncollected: int = 0
    overpaid: int = 0
    closing: int | None = None
    slips: tuple[Slip, ...] = ()
    closing_chips: tuple[tuple[int, int], ...] = ()

    def moved(self, movement: Movement) -> int:
        """The sum so far of one kind of movement."""
        return int(getattr(self, movement))

    def with_movement(self, movement: Movement, amount: int) -> "Tray":
        return replace(self, **{movement.value: self.moved(movement) + amount})

    def on_slip(self, movement: Movement, number: str) -> int:
        """What stands entered under one slip's number, in upper or lower case."""
        slips = [slip for slip in self.slips if slip.number.casefold() == number.casefold()]
        return sum(slip.amount for slip in slips if slip.movement is movement)

    @property
    def expected_win(self) -> int:
        """The win that the closing count should show."""
        return self.win - self.uncollected - self.overpaid

    def counted_win(self, closing: int) -> int:
        """The win that a closing count shows."""
        return closing + self.credits + self.drop - self.opening - self.fills

    def gap(self, closing: int) -> int:
        """The counted win less the expected one: positive when the tray is over."""
        return self.counted_win(closing) - self.expected_win


class CoupNumber(NamedTuple):
    """One coup of a journal, by its shoe's number and its own."""

    shoe: int
    number: int


class Debt(NamedTuple):
    """A wrong payment that has not been put right. The bettor owes `overpaid`; if it is negative, the house owes."""

    shoe: int
    number: int
    seat: str
    bet: str
    overpaid: int


class Pit(Struct, frozen=True, omit_defaults=True):
    """The state that carries over from shoe to shoe.

    `owed` is each bettor's commission; it is negative where an amendment leaves the house owing.
    `wrong_pins` counts wrong tries in a row, and `wrong_pin_second` is the Unix time of the last try.
    `debts` and `unsigned` are of finished shoes only: see `outstanding.py`. `finished_changes` counts the changes
    made to finished shoes.
    """

    table: str = ""
    dealer: str = ""
    supervisors: tuple[Supervisor, ...] = ()
    wrong_pins: int = 0
    wrong_pin_second: int = 0
    owed: dict[str, int] = {}
    tray: Tray | None = None
    last_wagers: tuple[Wager, ...] = ()
    simulated: bool = False
    debts: tuple[Debt, ...] = ()
    unsigned: tuple[CoupNumber, ...] = ()
    finished_changes: int = 0

    @property
    def open_tray(self) -> Tray | None:
        """The tray, if it has an opening count and no closing one."""
        return self.tray if self.tray and self.tray.closing is None else None

    def supervisor(self, name: str) -> Supervisor | None:
        """The supervisor of that name, in upper or lower case."""
        wanted = name.strip().casefold()
        for supervisor in self.supervisors:
            if supervisor.name.casefold() == wanted:
                return supervisor
        return None

    def supervisors_except(self, name: str) -> tuple[Supervisor, ...]:
        left_out = self.supervisor(name)
        return tuple(supervisor for supervisor in self.supervisors if supervisor is not left_out)
