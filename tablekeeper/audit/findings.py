"""What a check or an audit can find."""

from dataclasses import dataclass
from enum import StrEnum

from tablekeeper.money import Currency


class Kind(StrEnum):
    """These values are public: they appear in JSON."""

    MISSING_CARD = "missing_card"
    EXTRA_CARD = "extra_card"
    WRONG_TOTAL = "wrong_total"
    WRONG_WINNER = "wrong_winner"
    OVERPAID = "overpaid"
    UNDERPAID = "underpaid"
    LIMIT = "limit"
    IMPOSSIBLE_CARD = "impossible_card"
    REPEATED_RUN = "repeated_run"
    UNREADABLE = "unreadable"
    ALTERED = "altered"


@dataclass(frozen=True)
class Finding:
    """`difference` is a positive amount, for a wrong payment."""

    kind: Kind
    message: str
    difference: int | None = None
    seat: str = ""
    bet: str = ""

    def as_json(self, currency: Currency) -> dict[str, object]:
        difference = None if self.difference is None else currency.plain(self.difference)
        optional = {"difference": difference, "seat": self.seat, "bet": self.bet}
        return {"kind": self.kind.value, "message": self.message} | {key: it for key, it in optional.items() if it}
