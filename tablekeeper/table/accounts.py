"""Keeping the commission boxes and the tray in step with the coups."""

from collections.abc import Iterable

from msgspec.structs import replace

from tablekeeper.table.pit import Pit
from tablekeeper.table.state import PlayedCoup


def add_coup(pit: Pit, played: PlayedCoup) -> Pit:
    """Put a coup's money into the commission boxes and the open tray."""
    return _book(pit, played, sign=1)


def remove_coup(pit: Pit, played: PlayedCoup) -> Pit:
    """Take out what `add_coup` put in."""
    return _book(pit, played, sign=-1)


def add_owed(pit: Pit, amounts: Iterable[tuple[str, int]]) -> Pit:
    """Add each amount to its seat's commission box. A box that comes to nothing is dropped."""
    owed = dict(pit.owed)
    for seat, amount in amounts:
        owed[seat] = owed.get(seat, 0) + amount
    return replace(pit, owed={seat: amount for seat, amount in owed.items() if amount})


def _book(pit: Pit, played: PlayedCoup, sign: int) -> Pit:
    # Every coup of an audit passes here, so the filter compares two fields instead of calling `marked`.
    marked = [(payout.seat, sign * payout.marked) for payout in played.payouts if payout.due != payout.net]
    if marked:
        pit = add_owed(pit, marked)
    tray = pit.open_tray
    if tray is None:
        return pit
    tray = replace(
        tray,
        win=tray.win + sign * played.house_net,
        uncollected=tray.uncollected + sum([amount for _, amount in marked]),
        overpaid=tray.overpaid + sign * played.overpaid,
    )
    return replace(pit, tray=tray)
