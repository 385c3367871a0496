"""A tray count set against the journal, in words."""

from tablekeeper.money import Currency
from tablekeeper.table.pit import Tray
from tablekeeper.text import tr


def tray_lines(tray: Tray, closing: int | None) -> list[tuple[str, int]]:
    """The sum by the count, then the sum by the journal. With no closing count, only what is known so far."""
    if closing is None:
        moved = [(tr("Fills"), tray.fills), (tr("Credits"), tray.credits), (tr("Drop"), tray.drop)]
        counted = [(tr("Opening tray"), tray.opening), *moved]
    else:
        counted = [
            (tr("Closing tray"), closing),
            (tr("+ Credits"), tray.credits),
            (tr("+ Drop"), tray.drop),
            (tr("− Opening tray"), tray.opening),
            (tr("− Fills"), tray.fills),
            (tr("= Win by the count"), tray.counted_win(closing)),
        ]
    apart = [(tr("− Commission not collected"), tray.uncollected), (tr("− Overpaid, as recorded"), tray.overpaid)]
    if apart := [line for line in apart if line[1]]:
        apart.append((tr("= Win to expect"), tray.expected_win))
    return [*counted, (tr("Win by the journal"), tray.win), *apart]


def tray_verdict(tray: Tray, closing: int, currency: Currency) -> str:
    """Whether the count agrees with the journal, and what would explain it if not."""
    gap = tray.gap(closing)
    amount = currency.show(abs(gap))
    if gap < 0:
        return tr(
            "The count is {amount} short. Chips still in bettors’ hands explain this if the cash that bought them "
            "is not yet entered as drop. Otherwise look for a credit not entered, or an overpayment.",
            amount=amount,
        )
    if gap > 0:
        return tr(
            "The count is {amount} over. Chips carried in explain this if they reached the tray without a wager "
            "on record. Otherwise look for a fill not entered, or an underpayment.",
            amount=amount,
        )
    return f"{tr('The count agrees with the journal.')} {_chips_outside(tray, currency)}".strip()


def _chips_outside(tray: Tray, currency: Currency) -> str:
    """Why the tray itself is down, or up by more than was bought, though nothing is missing."""
    held = tray.drop - tray.expected_win
    if held > 0:
        return tr("Bettors still hold, or have carried away, {amount} in chips.", amount=currency.show(held))
    return tr("Bettors lost {amount} in chips that they carried in.", amount=currency.show(-held)) if held else ""
