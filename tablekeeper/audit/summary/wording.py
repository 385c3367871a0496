"""An audit in a few words, for the terminal and for paper."""

from tablekeeper.audit.summary.files import Audit
from tablekeeper.game.calls import Names
from tablekeeper.money import Currency, show_number
from tablekeeper.text import tr, trn


def with_symbol(amount: int, currency: Currency) -> str:
    """An amount followed by its currency's symbol, if it has one."""
    return f"{currency.show(amount)} {currency.symbol}".strip()


def rules_words(audit: Audit) -> str:
    """Name the rules that the audit went by: `Rules: Standard`."""
    titles = dict.fromkeys(rules.title for rules in audit.rules)
    return tr("Rules: {rules}", rules=", ".join(titles))


def winners_words(audit: Audit) -> str:
    """Count the winners: `Player 36, Banker 38, Tie 8`."""
    names = audit.rules[0].names if audit.rules else Names()
    return ", ".join(f"{names.of(winner)} {show_number(count)}" for winner, count in audit.winners.items())


def checked_words(audit: Audit) -> str:
    """Say how much was checked: `Coups checked: 40 for cards, 40 for results. Wagers checked: 96. ...`"""
    counts = {name: show_number(count) for name, count in vars(audit.checked).items()}
    checked = tr(
        "Coups checked: {cards} for cards, {results} for results."
        " Wagers checked: {wagers}. Payments checked: {payments}.",
        **counts,
    )
    if not audit.checked.assumed_paid:
        return checked
    assumed = tr("Not recorded, so assumed paid as shown: {count}.", count=counts["assumed_paid"])
    return f"{checked} {assumed}"


def verdict_words(audit: Audit) -> str:
    """An audit's last line: what was found, and how much was checked."""
    return f"{found_words(audit)} {checked_words(audit)}"


def found_words(audit: Audit) -> str:
    """Count the findings: `3 findings: Overpaid 2, Out of limit 1.`"""
    if not audit.found:
        return tr("No findings.") if audit.checked else tr("No findings, but nothing could be checked.")
    kinds = ", ".join(f"{kind.label} {show_number(count)}" for kind, count in audit.found.most_common())
    return trn("{n} finding: {kinds}.", "{n} findings: {kinds}.", audit.found.total(), kinds=kinds)
