"""The answer to a check in a few words: who owes whom, what is due, or how the coup was dealt."""

from typing import NamedTuple

from tablekeeper.audit.checks.incident import Incident
from tablekeeper.game.coup import Hand
from tablekeeper.money import Currency
from tablekeeper.text import tr
from tablekeeper_ui import theme


class DebtLine(NamedTuple):
    """Who owes whom, and how much."""

    who: str
    amount: str


class Verdict(NamedTuple):
    """A headline over one `large` amount or word, to be read from a metre away, or else over several `debts`."""

    headline: str
    large: str = ""
    colour: str = theme.GOLD
    # An amount to show in chips.
    chips: int = 0
    debts: tuple[DebtLine, ...] = ()


def verdict_on(incident: Incident) -> Verdict:
    currency = incident.rules.currency
    items = incident.items
    if incident.debts:
        return _on_debts(incident.debts, currency)
    if any(item.overpaid for item in items):
        return Verdict(tr("The differences cancel out"), currency.show(0))
    if items and all(item.gain is not None for item in items):
        return Verdict(tr("Settled rightly: nobody owes anything"), f"✓ {currency.show(0)}", theme.GOOD)
    if len(items) == 1 and items[0].payout:
        return _on_what_is_due(items[0].payout.due, currency)
    return _on_the_dealing(incident)


def _on_debts(overpaid_by_seat: dict[str, int], currency: Currency) -> Verdict:
    debts = tuple(
        DebtLine(_who_owes(seat, overpaid), currency.show(abs(overpaid))) for seat, overpaid in overpaid_by_seat.items()
    )
    if len(debts) > 1:
        return Verdict(tr("To put right"), debts=debts)
    (overpaid,) = overpaid_by_seat.values()
    return Verdict(debts[0].who, debts[0].amount, chips=abs(overpaid))


def _who_owes(seat: str, overpaid: int) -> str:
    if overpaid > 0:
        return tr("Seat {seat} owes the house", seat=seat) if seat else tr("The bettor owes the house")
    return tr("The house owes seat {seat}", seat=seat) if seat else tr("The house owes the bettor")


def _on_what_is_due(due: int, currency: Currency) -> Verdict:
    if not due:
        return Verdict(tr("The stake stays with the bettor"), tr("Push"))
    headline = tr("Due to the bettor") if due > 0 else tr("Due to the house")
    return Verdict(headline, currency.show(abs(due)), chips=abs(due))


def _on_the_dealing(incident: Incident) -> Verdict:
    coup = incident.coup
    if incident.void:
        return Verdict(tr("Misdealt: stakes go back"), tr("Void"), theme.BAD)
    if coup.next:
        return Verdict(tr("A card is owed to"), incident.rules.names.of(coup.next), theme.BAD)
    high, low = sorted(map(coup.total, Hand), reverse=True)
    result = f"{incident.rules.names.of(coup.leader)} {high}–{low}"
    if incident.dealt_rightly:
        return Verdict(f"✓ {tr('Dealt rightly')}", result, theme.GOOD)
    return Verdict(f"✕ {tr('Misdealt. The right result is')}", result, theme.BAD)
