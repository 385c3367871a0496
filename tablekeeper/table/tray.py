"""A tray count set against the journal, in words."""

from tablekeeper.money import Currency
from tablekeeper.table.pit import Tray
from tablekeeper.text import tr


def tray_lines(tray: Tray, closing: int) -> list[tuple[str, int]]:
    """The sum by the count, then the sum by the journal."""
    counted = [
        (tr("Closing tray"), closing),
        (tr("+ Credits"), tray.credits),
        (tr("+ Drop"), tray.drop),
        (tr("− Opening tray"), tray.opening),
        (tr("− Fills"), tray.fills),
        (tr("= Win by the count"), tray.counted_win(closing)),
        (tr("Win by the journal"), tray.win),
    ]
    apart = [(tr("− Commission not collected"), tray.uncollected), (tr("− Overpaid, as recorded"), tray.overpaid)]
    return counted + [line for line in apart if line[1]]


def tray_verdict(tray: Tray, closing: int, currency: Currency) -> str:
    """Table win counts money in and chips out. Chips that merely pass through bettors' hands cancel out of it."""
    gap = tray.gap(closing)
    amount = currency.show(abs(gap))
    if not gap:
        return tr("The count agrees with the journal.")
    if gap < 0:
        return tr(
            "The count is {amount} short. Chips still in bettors’ hands explain this if the cash that bought them "
            "is not yet entered as drop. Otherwise look for a credit not entered, or an overpayment.",
            amount=amount,
        )
    return tr(
        "The count is {amount} over. Chips carried in explain this if they were changed for others and entered as "
        "drop, or lost on wagers that were not entered. Otherwise look for a fill not entered, or an underpayment.",
        amount=amount,
    )
