"""The answer to a check in a few words: who owes whom, what is due, or how the coup was dealt."""

from typing import NamedTuple

from tablekeeper.audit.checks.incident import DisputedWager, Incident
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
    if incident.separate_debts:
        debts = _by_seat(incident.debts, currency) + tuple(
            _on_wager(item, incident) for item in incident.separate_debts
        )
        return _on_debts(debts, incident.separate_debts[0].overpaid, tr("Whose wagers? Give the seats"))
    if incident.debts:
        return _on_debts(_by_seat(incident.debts, currency), sum(incident.debts.values()), tr("To put right"))
    if any(item.overpaid for item in items):
        return Verdict(tr("The differences cancel out"), currency.show(0))
    if items and all(item.gain is not None for item in items):
        return Verdict(tr("Settled rightly: nobody owes anything"), f"✓ {currency.show(0)}", theme.GOOD)
    if len(items) == 1 and items[0].payout:
        return _on_what_is_due(items[0].payout.due, currency)
    return _on_the_dealing(incident)


def _on_debts(debts: tuple[DebtLine, ...], overpaid: int, heading: str) -> Verdict:
    """Several debts under a `heading`, or a lone one with the chips that make `overpaid`."""
    if len(debts) > 1:
        return Verdict(heading, debts=debts)
    return Verdict(debts[0].who, debts[0].amount, chips=abs(overpaid))


def _by_seat(overpaid_by_seat: dict[str, int], currency: Currency) -> tuple[DebtLine, ...]:
    return tuple(
        DebtLine(_who_owes(seat, overpaid), currency.show(abs(overpaid))) for seat, overpaid in overpaid_by_seat.items()
    )


def _on_wager(item: DisputedWager, incident: Incident) -> DebtLine:
    bet = incident.rules.label(item.wager.bet)
    amount = incident.rules.currency.show(abs(item.overpaid))
    if item.overpaid > 0:
        return DebtLine(tr("The bettor on {bet} owes", bet=bet), amount)
    return DebtLine(tr("The bettor on {bet} is owed", bet=bet), amount)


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
        return Verdict(tr("Stakes go back"), tr("Void"), theme.BAD)
    if coup.next:
        return Verdict(tr("A card is owed to"), incident.rules.names.of(coup.next), theme.BAD)
    high, low = sorted(map(coup.total, Hand), reverse=True)
    result = f"{incident.rules.names.of(coup.leader)} {high}–{low}"
    if incident.dealt_rightly:
        return Verdict(f"✓ {tr('Dealt rightly')}", result, theme.GOOD)
    return Verdict(f"✕ {tr('Misdealt. The right result is')}", result, theme.BAD)
