"""What outlives a shoe: the staff, the commission boxes and the tray."""

from enum import StrEnum

from msgspec import Struct

from tablekeeper.betting.bets import Wager


class Supervisor(Struct, frozen=True):
    name: str
    pin_hash: str


class Movement(StrEnum):
    """Each value is the tray's field that sums it."""

    FILL = "fills"
    CREDIT = "credits"
    DROP = "drop"


class Tray(Struct, frozen=True, omit_defaults=True):
    """One period between two counts. `win` is the house's by the journal, commission included.

    Two things keep part of that win out of the tray: commission marked and `uncollected`, and recorded
    payments that `overpaid` the bettors.
    """

    opening: int
    fills: int = 0
    credits: int = 0
    drop: int = 0
    win: int = 0
    uncollected: int = 0
    overpaid: int = 0
    closing: int | None = None

    def moved(self, movement: Movement) -> int:
        return int(getattr(self, movement))

    @property
    def expected_win(self) -> int:
        return self.win - self.uncollected - self.overpaid

    def counted_win(self, closing: int) -> int:
        return closing + self.credits + self.drop - self.opening - self.fills

    def gap(self, closing: int) -> int:
        """Positive when the count shows more than the journal does."""
        return self.counted_win(closing) - self.expected_win


class Pit(Struct, frozen=True, omit_defaults=True):
    """`owed` is each bettor's commission; it is negative where an amendment leaves the house owing."""

    table: str = ""
    dealer: str = ""
    supervisors: tuple[Supervisor, ...] = ()
    wrong_pins: int = 0
    wrong_pin_second: int = 0
    owed: dict[str, int] = {}
    tray: Tray | None = None
    last_wagers: tuple[Wager, ...] = ()
    simulated: bool = False

    @property
    def open_tray(self) -> Tray | None:
        return self.tray if self.tray and self.tray.closing is None else None

    def supervisor(self, name: str) -> Supervisor | None:
        return next((each for each in self.supervisors if each.name.casefold() == name.strip().casefold()), None)
