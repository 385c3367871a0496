"""A tray count set against the journal, in words."""

from typing import NamedTuple

from tablekeeper.money import Currency
from tablekeeper.table.pit import Movement, Slip, Tray
from tablekeeper.text import tr


class TrayLine(NamedTuple):
    """One line of the tray's sums."""

    label: str
    amount: int


def tray_lines(tray: Tray, closing: int | None) -> list[TrayLine]:
    """The sum by the count, then the sum by the journal. With no closing count, only what is known so far."""
    return lines_by_count(tray, closing) + lines_by_journal(tray)


def _lines_so_far(tray: Tray) -> list[TrayLine]:
    return [
        TrayLine(tr("Opening tray"), tray.opening),
        TrayLine(tr("Fills"), tray.fills),
        TrayLine(tr("Credits"), tray.credits),
        TrayLine(tr("Drop"), tray.drop),
    ]


def lines_by_count(tray: Tray, closing: int | None) -> list[TrayLine]:
    if closing is None:
        return _lines_so_far(tray)
    return [
        TrayLine(tr("Closing tray"), closing),
        TrayLine(tr("+ Credits"), tray.credits),
        TrayLine(tr("+ Drop"), tray.drop),
        TrayLine(tr("− Opening tray"), tray.opening),
        TrayLine(tr("− Fills"), tray.fills),
        TrayLine(tr("= Win by the count"), tray.counted_win(closing)),
    ]


def lines_by_journal(tray: Tray) -> list[TrayLine]:
    lines = [TrayLine(tr("Win by the journal"), tray.win)]
    if tray.uncollected:
        lines.append(TrayLine(tr("− Commission not collected"), tray.uncollected))
    if tray.overpaid:
        lines.append(TrayLine(tr("− Overpaid, as recorded"), tray.overpaid))
    if tray.uncollected or tray.overpaid:
        lines.append(TrayLine(tr("= Win to expect"), tray.expected_win))
    return lines


def movement_name(movement: Movement) -> str:
    return {Movement.FILL: tr("Fill"), Movement.CREDIT: tr("Credit"), Movement.DROP: tr("Drop")}[movement]


def itemised(tray: Tray) -> list[Slip]:
    """The fills and credits, adding up to their totals. What is known only as a total comes first, with no time."""
    earlier = []
    for movement in (Movement.FILL, Movement.CREDIT):
        listed = sum(slip.amount for slip in tray.slips if slip.movement is movement)
        if rest := tray.moved(movement) - listed:
            earlier.append(Slip(movement, rest))
    return [*earlier, *tray.slips]


def gap_words(gap: int, currency: Currency) -> str:
    """A gap in two words: `25.00 short`."""
    if not gap:
        return tr("No gap")
    amount = currency.show(abs(gap))
    return tr("{amount} short", amount=amount) if gap < 0 else tr("{amount} over", amount=amount)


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
    return f"{tr('The count agrees with the journal.')} {_explain_bettors_chips(tray, currency)}".strip()


def _explain_bettors_chips(tray: Tray, currency: Currency) -> str:
    """Why the tray itself is down, or up by more than was bought, though nothing is missing."""
    held = tray.drop - tray.expected_win
    if held > 0:
        return tr("Bettors still hold, or have carried away, {amount} in chips.", amount=currency.show(held))
    if held < 0:
        return tr("Bettors lost {amount} in chips that they carried in.", amount=currency.show(-held))
    return ""
