"""Which lines the pay list has, and how closely they must be set to fit their room."""

from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRectF

from tablekeeper.betting.bets import Outcome
from tablekeeper.betting.settlement import Payout
from tablekeeper.house.limits import breaches
from tablekeeper.house.payment_words import who_owes
from tablekeeper.table.state import PlayedCoup
from tablekeeper.text import at_seat, tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.list_lines import (
    Heading,
    LateLegend,
    Line,
    Sentences,
    Setting,
    WagerLine,
    WinnerLine,
    WinnerLineWithChips,
)
from tablekeeper_ui.felt.scene import Scene

_BETWEEN_COLUMNS = 4


class _Fit(NamedTuple):
    """How the winners and the other wagers are set, and whether a winner's chips are drawn."""

    winners: Setting
    others: Setting
    chips: bool = False


# From the roomiest to the closest. The amounts to pay stay large in all of them.
_FITS = (
    _Fit(Setting(38), Setting(24), chips=True),
    _Fit(Setting(34), Setting(22, abreast=2), chips=True),
    _Fit(Setting(40), Setting(24)),
    _Fit(Setting(36), Setting(22, abreast=2)),
    _Fit(Setting(30), Setting(20, abreast=2)),
    _Fit(Setting(41, abreast=2), Setting(20, abreast=2)),
    _Fit(Setting(38, abreast=2), Setting(18, abreast=2)),
    _Fit(Setting(36, abreast=2), Setting(17, abreast=2)),
    _Fit(Setting(36, abreast=2), Setting(17, abreast=3)),
)
# A list that needs pages anyway is not squeezed.
_PAGED = _Fit(Setting(38, abreast=2), Setting(19, abreast=2))


class PlacedLine(NamedTuple):
    """A line with its place in the list."""

    line: Line
    place: QRectF


def fit_list(scene: Scene, empty: str, width: float, room: float) -> list[PlacedLine]:
    """The scene's lines, set no closer than it takes to fit them in `room`. If nothing does, they run over."""
    for fit in _FITS:
        if _least_height(scene, fit) <= room:
            placed = _place(_lines(scene, empty, fit), width)
            if placed[-1].place.bottom() <= room:
                return placed
    return _place(_lines(scene, empty, _PAGED), width)


def _least_height(scene: Scene, fit: _Fit) -> float:
    """A quick bound, which saves setting a full table many times between a card and its picture."""
    payouts = scene.result.payouts if scene.result else ()
    winners = len([payout for payout in payouts if payout.outcome is Outcome.WIN])
    others = len(payouts if scene.result else scene.wagers) - winners
    return winners * fit.winners.height / fit.winners.abreast + others * fit.others.height / fit.others.abreast


def _place(lines: list[Line], width: float) -> list[PlacedLine]:
    """Lines go from left to right and then down, so the working order is the reading order."""
    placed = []
    bottom = 0.0
    column = 0
    for line in lines:
        if column >= line.abreast:
            column = 0
        line_width = (width + _BETWEEN_COLUMNS) / line.abreast - _BETWEEN_COLUMNS
        height = line.height(line_width)
        if column == 0:
            bottom += height
        left = column * (line_width + _BETWEEN_COLUMNS)
        placed.append(PlacedLine(line, QRectF(left, bottom - height, line_width, height)))
        column = (column + 1) % line.abreast
    return placed


def _lines(scene: Scene, empty: str, fit: _Fit) -> list[Line]:
    if scene.result and scene.result.payouts:
        return _settlement_lines(scene, scene.result, fit)
    if scene.wagers:
        return _standing_lines(scene, fit)
    return [
        Heading(tr("WAGERS")),
        Sentences(tr("No wagers on this coup.") if scene.coup.size or scene.result else empty),
    ]


def _standing_lines(scene: Scene, fit: _Fit) -> list[Line]:
    rules = scene.rules
    return [
        Heading(tr("WAGERS"), rules.currency.show(sum(wager.stake for wager in scene.wagers))),
        *(Sentences(f"⚠ {breach.message}", theme.GOLD) for breach in breaches(scene.wagers, rules)),
        *(WagerLine(wager, scene, fit.others) for wager in sorted(scene.wagers, key=rules.layout_order)),
        *_late_legend(scene),
    ]


def _settlement_lines(scene: Scene, result: PlayedCoup, fit: _Fit) -> list[Line]:
    rules = scene.rules
    lines: list[Line] = []
    for payment in result.differences:
        words = f"{rules.label(payment.payout.bet)}. {who_owes(payment.overpaid, rules)}"
        lines.append(Sentences(f"⚠ {at_seat(payment.payout.seat, words)}", theme.BAD))
    names = {
        Outcome.LOSE: tr("TAKE"),
        Outcome.PUSH: tr("RETURN") if result.void else tr("PUSH"),
        Outcome.WIN: tr("PAY"),
    }
    steps = groupby(rules.in_working_order(result.payouts), key=lambda payout: payout.outcome)
    for number, (outcome, step) in enumerate(steps, 1):
        payouts = list(step)
        total = "" if outcome is Outcome.PUSH else rules.currency.show(sum(abs(payout.due) for payout in payouts))
        colour = theme.GOLD if outcome is Outcome.WIN else theme.MUTED
        lines.append(Heading(f"{number}  {names[outcome]}", total, colour))
        lines += [_payout_line(payout, scene, fit) for payout in payouts]
    if any(rules.bets[payout.bet].example for payout in result.payouts):
        lines.append(Sentences(tr("* example price")))
    return [*lines, *_late_legend(scene)]


def _payout_line(payout: Payout, scene: Scene, fit: _Fit) -> Line:
    if payout.outcome is not Outcome.WIN:
        return WagerLine(payout, scene, fit.others)
    kind = WinnerLineWithChips if fit.chips else WinnerLine
    return kind(payout, scene, fit.winners)


def _late_legend(scene: Scene) -> list[Line]:
    any_late = any(wager.spot in scene.late for wager in scene.wagers)
    return [LateLegend(tr("entered late"))] if any_late else []
