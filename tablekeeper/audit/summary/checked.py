"""How much an audit really checked."""

from dataclasses import dataclass

from tablekeeper.audit.audited import AuditedCoup
from tablekeeper.table.payments import spots_put_right


@dataclass
class Checked:
    """Counts of what was set against the rules. It is false if nothing was.

    `cards` and `results` count coups. A result is checked if the cards or the totals could have shown it to be wrong.
    A journal's wager with no payment on record is not among the `payments`: it is `assumed_paid` as the screen showed.
    """

    cards: int = 0
    results: int = 0
    wagers: int = 0
    payments: int = 0
    assumed_paid: int = 0

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def add(self, coup: AuditedCoup) -> None:
        """Count one coup. A void one is left out, as it is from the totals."""
        if coup.void:
            return
        if coup.coup:
            self.cards += 1
        if coup.played or coup.result_checked:
            self.results += 1
        self.wagers += len(coup.payouts)
        if coup.played:
            recorded = len(with_payment_recorded(coup))
            self.payments += recorded
            self.assumed_paid += len(coup.payouts) - recorded
        else:
            staked = [payment for payment in coup.recorded_payments if payment.payout.stake]
            self.payments += len([payment for payment in staked if payment.gain is not None])


def with_payment_recorded(coup: AuditedCoup) -> list[int]:
    """The positions of a journal coup's payouts that had a payment recorded, whether or not it was later put right."""
    played = coup.played
    if not (played and (played.moved or played.corrections)):
        return []
    spots = {gain.spot for gain in played.moved} | spots_put_right(played)
    return [position for position, payout in enumerate(coup.payouts) if payout.spot in spots]
