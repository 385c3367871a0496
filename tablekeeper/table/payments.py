"""What stays on record as paid when a coup is amended, or when payments are recorded or put right."""

from tablekeeper.betting.bets import Spot
from tablekeeper.betting.settlement import Payout
from tablekeeper.table.events import CoupAmended, PaymentsPutRight, PaymentsRecorded, RecordedGain
from tablekeeper.table.state import PlayedCoup

_Gains = tuple[RecordedGain, ...]


def latest_gains(gains: _Gains) -> _Gains:
    """The last gain recorded on each spot."""
    return tuple({recorded.spot: recorded for recorded in gains}.values())


def without_put_right(moved: _Gains, event: PaymentsPutRight) -> _Gains:
    """The payments that stay on record once some have been put right."""
    put_right = {recorded.spot for recorded in event.moved}
    return tuple(recorded for recorded in moved if recorded.spot not in put_right)


def spots_put_right(played: PlayedCoup) -> set[Spot]:
    """The spots whose wrong payments were made good."""
    events = [correction.event for correction in played.corrections]
    return {gain.spot for event in events if isinstance(event, PaymentsPutRight) for gain in event.moved}


def paid_as_screen(old: PlayedCoup, payouts: tuple[Payout, ...]) -> _Gains:
    """The payments after an amendment to `payouts`, if bettors were paid as `old` showed on the screen."""
    # Nothing was paid on a wager that the amendment adds.
    gains = {payout.spot: 0 for payout in payouts}
    gains |= {payout.spot: payout.due for payout in old.payouts}
    due = {payout.spot: payout.due for payout in payouts}
    differing = (RecordedGain.on(spot, gain) for spot, gain in gains.items() if gain != due.get(spot, 0))
    return latest_gains((*differing, *old.moved))


def paid_as_felt(old: PlayedCoup, payouts: tuple[Payout, ...]) -> _Gains:
    """The payments after an amendment to `payouts`, if bettors were paid as amended. A known wrong payment stands."""
    standing = {payment.payout.spot for payment in old.differences}
    standing |= {payout.spot for payout in payouts if payout in old.payouts}
    return tuple(recorded for recorded in old.moved if recorded.spot in standing)


# A journal of format 1 does not say what was paid on a wager that an amendment removed. If its coup has no payments
# on record, it was handled as amended; otherwise it was paid as first settled.


def after_amendment(old: PlayedCoup, event: CoupAmended) -> _Gains:
    """The payments on record once `old` has been amended."""
    if event.moved is not None:
        return event.moved
    was_put_right = any(isinstance(correction.event, PaymentsPutRight) for correction in old.corrections)
    if not old.moved and not was_put_right:
        return ()
    return latest_gains(_paid_on_removed(old, event.payouts) + old.moved)


def after_recording(played: PlayedCoup, event: PaymentsRecorded, at: str) -> _Gains:
    """The payments on record once more have been recorded on a settled coup."""
    if played.original and _comes_with_amendment(played, event, at):
        return latest_gains(_paid_on_removed(played.original, played.payouts) + event.moved)
    return latest_gains(played.moved + event.moved)


def _comes_with_amendment(played: PlayedCoup, event: PaymentsRecorded, at: str) -> bool:
    """Whether these are a coup's first payments, written together with an amendment of format 1."""
    last = played.corrections[-1]
    just_amended = isinstance(last.event, CoupAmended) and last.event.moved is None and last.at == at
    return just_amended and not played.moved and len(event.moved) == len(played.payouts)


def _paid_on_removed(old: PlayedCoup, payouts: tuple[Payout, ...]) -> _Gains:
    kept = {payout.spot for payout in payouts}
    return tuple(RecordedGain.on(payout.spot, payout.due) for payout in old.payouts if payout.spot not in kept)
