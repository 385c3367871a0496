"""The order and the direction in which a house takes and pays."""

from dataclasses import dataclass
from enum import StrEnum

from tablekeeper.betting.bets import Outcome


class SettlingOrder(StrEnum):
    """Which wagers the dealer goes to first."""

    LOSERS_FIRST = "losers-first"
    WINNERS_FIRST = "winners-first"
    SEAT_BY_SEAT = "seat-by-seat"


class DealersSide(StrEnum):
    """An end of the table, as the dealer faces it."""

    RIGHT = "right"
    LEFT = "left"


_LOSERS_FIRST = (Outcome.LOSE, Outcome.PUSH, Outcome.WIN)


@dataclass(frozen=True)
class WorkingOrder:
    """How a layout is settled. Seat by seat there is one pass, which starts where taking does."""

    order: SettlingOrder = SettlingOrder.LOSERS_FIRST
    take_from: DealersSide = DealersSide.RIGHT
    pay_from: DealersSide = DealersSide.RIGHT

    def turn(self, outcome: Outcome, seat: int, sharer: int) -> tuple[int, int, int]:
        """A key to sort wagers by. `seat` counts from the dealer's right, and `sharer` within the seat."""
        step = _LOSERS_FIRST.index(outcome)
        one_pass = self.order is SettlingOrder.SEAT_BY_SEAT
        start = self.pay_from if outcome is Outcome.WIN and not one_pass else self.take_from
        along = seat if start is DealersSide.RIGHT else -seat
        if one_pass:
            return along, step, sharer
        return -step if self.order is SettlingOrder.WINNERS_FIRST else step, along, sharer
