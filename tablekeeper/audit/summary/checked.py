"""How much an audit really checked."""

from dataclasses import dataclass

from tablekeeper.audit.audited import AuditedCoup


@dataclass
class Checked:
    """Counts of what was set against the rules. It is false if nothing was.

    `cards` and `results` count coups. A result is checked if the cards or the totals could have shown it to be wrong.
    """

    cards: int = 0
    results: int = 0
    wagers: int = 0
    payments: int = 0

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
            # A journal stores what was paid on every wager.
            self.payments += len(coup.payouts)
        else:
            staked = [payment for payment in coup.recorded_payments if payment.payout.stake]
            self.payments += len([payment for payment in staked if payment.gain is not None])
