"""What to take and pay, in working order; before that, the wagers that stand."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtWidgets import QFrame

from tablekeeper.audit.checks.coup import who_owes
from tablekeeper.audit.checks.incident import show_due
from tablekeeper.betting.bets import Outcome, Wager
from tablekeeper.betting.settlement import Payout
from tablekeeper.house.limits import breaches
from tablekeeper.table.state import PlayedCoup
from tablekeeper.text import at_seat, tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.boxes import describe_wagers
from tablekeeper_ui.felt.pieces import draw_chip, draw_frame
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush, colour_of, text_width
from tablekeeper_ui.kit.canvas import ScrollingCanvas, TouchArea
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import Margins, column, ignore_width_hint, row, scrolling
from tablekeeper_ui.theme import px


class _Fit(NamedTuple):
    """How closely the list is set: the height of a plain line, the size of a chip, and whether lines go two abreast."""

    line: int
    chip: int
    abreast: bool = False


_FITS = (_Fit(24, 28), _Fit(20, 25), _Fit(21, 25, abreast=True))


class _ListLine(NamedTuple):
    """Two `half` lines share a row."""

    height: float
    draw: Callable[[Brush, QRectF], None]
    payout: Payout | None = None
    half: bool = False


class SettlementList(ScrollingCanvas):
    """The lines of a settlement, or of the wagers that stand. `touched` carries a line's payout."""

    def __init__(self, scene: Scene, empty: str) -> None:
        super().__init__(tr("Settlement"))
        self.scene = scene
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._empty = empty
        self._placed: list[tuple[_ListLine, QRectF]] = []

    def arrange(self, room: float) -> None:
        """Set the lines no closer than it takes to fit them in `room` pixels."""
        for fit in _FITS:
            if not fit.abreast and len(self.scene.wagers) * fit.line * self.zoom > room:
                continue
            top = self._place(self._lines(fit))
            if top * self.zoom <= room:
                break
        self.setMinimumHeight(round(top * self.zoom))
        self.update()

    def _place(self, lines: list[_ListLine]) -> float:
        """Give each line its place, and return the height of them all."""
        self._placed = []
        width = self.area.width()
        top = 0.0
        waiting_half: QRectF | None = None
        for line in lines:
            if line.half and waiting_half:
                self._placed.append((line, waiting_half.translated(width / 2 + 3, 0)))
                waiting_half = None
                continue
            place = QRectF(0, top, width / 2 - 3 if line.half else width, line.height)
            self._placed.append((line, place))
            waiting_half = place if line.half else None
            top += line.height
        return top

    def describe(self) -> str:
        """What to take and pay, in working order."""
        rules = self.scene.rules
        result = self.scene.result
        if not result or not result.payouts:
            return describe_wagers(self.scene.wagers, rules)
        lines = [f"{self._name(payout)}, {show_due(payout.due, rules)}" for payout in result.payouts]
        return "; ".join(at_seat(payout.seat, line) for payout, line in zip(result.payouts, lines, strict=True))

    def touch_areas(self) -> list[TouchArea]:
        return [
            TouchArea(line.payout, place, explain=partial(self._working, line.payout))
            for line, place in self._placed
            if line.payout
        ]

    def _working(self, payout: Payout) -> str:
        return "\n".join(self.scene.rules.working(payout, self.scene.coup)) if payout.due else ""

    def draw(self, brush: Brush) -> None:
        stale = self.stale_area
        brush.painter.fillRect(stale.adjusted(-1, -1, 1, 1), colour_of(theme.PANEL))
        for line, place in self._placed:
            if stale.intersects(place):
                line.draw(brush, place)

    def _lines(self, fit: _Fit) -> list[_ListLine]:
        scene = self.scene
        rules = scene.rules
        if scene.result:
            return self._result_lines(scene.result, fit)
        if not scene.wagers:
            return self._none(tr("No wagers on this coup.") if scene.coup.size else self._empty)
        warnings = [self._note(f"⚠ {breach.message}", theme.GOLD) for breach in breaches(scene.wagers, rules)]
        heading = self._heading(tr("WAGERS"), sum(wager.stake for wager in scene.wagers))
        return [
            heading,
            *warnings,
            *(self._plain(each, fit) for each in sorted(scene.wagers, key=rules.layout_order)),
        ]

    def _result_lines(self, result: PlayedCoup, fit: _Fit) -> list[_ListLine]:
        rules = self.scene.rules
        lines = []
        for payment in result.differences:
            payout = payment.payout
            words = f"{rules.label(payout.bet)}. {who_owes(payment.overpaid, rules)}"
            lines.append(self._note(f"⚠ {at_seat(payout.seat, words)}", theme.BAD))
        steps = {
            Outcome.LOSE: tr("TAKE"),
            Outcome.PUSH: tr("RETURN") if result.void else tr("PUSH"),
            Outcome.WIN: tr("PAY"),
        }
        groups = [(outcome, [each for each in result.payouts if each.outcome is outcome]) for outcome in steps]
        for number, (outcome, payouts) in enumerate([group for group in groups if group[1]], 1):
            pays = outcome is Outcome.WIN
            total = sum(abs(each.due) for each in payouts) if outcome is not Outcome.PUSH else None
            lines.append(self._heading(f"{number}  {steps[outcome]}", total, theme.GOLD if pays else theme.MUTED))
            lines += [self._pay(each, fit) if pays else self._plain(each, fit) for each in payouts]
        if any(rules.bets[each.bet].example for each in result.payouts):
            lines.append(self._note(tr("* example price"), theme.MUTED))
        return lines or self._none(tr("No wagers on this coup."))

    def _none(self, words: str) -> list[_ListLine]:
        return [self._heading(tr("WAGERS"), None), self._note(words, theme.MUTED)]

    def _heading(self, text: str, total: int | None, colour: str = theme.MUTED) -> _ListLine:
        def draw(brush: Brush, place: QRectF) -> None:
            words = place.adjusted(8, 3, -8, 0)
            brush.text(words, text, 13, colour, LEFT, bold=True)
            if total is not None:
                brush.text(words, self.scene.rules.currency.show(total), 13, colour, RIGHT, bold=True)

        return _ListLine(26, draw)

    def _note(self, text: str, colour: str) -> _ListLine:
        size = round(13 * theme.text_size())
        width = max(50, self.area.width() - 16)
        rows = sum(1 + int(text_width(part, size) * 1.1 // width) for part in text.split("\n"))

        def draw(brush: Brush, place: QRectF) -> None:
            brush.text(place.adjusted(8, 2, -8, -2), text, 13, colour, LEFT, wrap=True)

        return _ListLine(rows * size * 1.3 + 6, draw)

    def _name(self, wager: Wager | Payout) -> str:
        rules = self.scene.rules
        return rules.label(wager.bet) + ("*" if rules.bets[wager.bet].example else "")

    def _plain(self, wager: Wager | Payout, fit: _Fit) -> _ListLine:
        currency = self.scene.rules.currency
        payout = wager if isinstance(wager, Payout) else None
        amount = abs(payout.due) if payout and payout.due else wager.stake

        def draw(brush: Brush, place: QRectF) -> None:
            seat = 26 if fit.abreast else 66
            size = 12 if fit.abreast else 14
            shown = currency.brief(amount) if fit.abreast else currency.show(amount)
            figure = min(text_width(shown, round(size * theme.text_size()), True) + 4, place.width() / 2)
            if fit.abreast:
                draw_frame(brush, place.adjusted(0, 1, 0, -1), theme.RAISED, radius=5)
            words = place.adjusted(8, 0, -8, 0)
            who = wager.seat if fit.abreast or not wager.seat else tr("Seat {seat}", seat=wager.seat)
            brush.text(words.adjusted(0, 0, seat - words.width() - 3, 0), who, size, theme.MUTED, LEFT)
            brush.text(words.adjusted(seat, 0, -figure, 0), self._name(wager), size - 1, align=LEFT)
            brush.text(words.adjusted(words.width() - figure, 0, 0, 0), shown, size, align=RIGHT, bold=True)

        return _ListLine(fit.line, draw, payout, fit.abreast)

    def _pay(self, payout: Payout, fit: _Fit) -> _ListLine:
        rules = self.scene.rules
        change = rules.change(payout.due)
        size = fit.chip
        notes = [tr("mark {amount}", amount=rules.currency.show(payout.marked))] if payout.marked else []
        if change.remainder:
            notes.append(tr("no chip for {amount}", amount=rules.currency.show(change.remainder)))
        note = ", ".join(notes)
        room = self.area.width() - 16 - (text_width(note, 12) + 4 if note else 0)
        step = size + max([22, *(text_width(f"×{count}", 11) + 3 for _, count in change.stacks if count > 99)])
        abreast = max(1, int(room // step))
        rows = max(1, -(-len(change.stacks) // abreast))

        def draw(brush: Brush, place: QRectF) -> None:
            card = place.adjusted(0, 1, 0, -2)
            draw_frame(brush, card, theme.RAISED)
            words = QRectF(8, card.top() + 2, card.width() - 16, size - 4)
            who = tr("Seat {seat}", seat=payout.seat) if payout.seat else ""
            brush.text(words.adjusted(0, 0, 60 - words.width(), 0), who, 14, align=LEFT, bold=True)
            sum_ = f"{self._name(payout)}: {rules.arithmetic(payout, self.scene.coup)}"
            due = rules.currency.show(payout.due)
            figure = min(text_width(due, 18, True) + 6, 110)
            brush.text(words.adjusted(66 if who else 0, -1, -figure, 1), sum_, 12, align=LEFT, wrap=True)
            brush.text(words.adjusted(words.width() - figure, 0, 0, 0), due, 18, theme.GOLD, RIGHT, bold=True)
            chips = QRectF(8, words.bottom(), words.width(), size + 1)
            for index, (chip, count) in enumerate(change.stacks):
                left = 8 + index % abreast * step
                top = chips.top() + index // abreast * chips.height()
                draw_chip(brush, QPointF(left + size / 2, top + size / 2), size, chip.value, rules)
                brush.text(QRectF(left + size + 1, top, step - size, size), f"×{count}", 11, theme.TEXT, LEFT)
            brush.text(chips, note, 12, theme.GOLD, RIGHT)

        return _ListLine(size + 4 + rows * (size + 1), draw, payout)


def _listed(scene: Scene) -> object:
    return scene.wagers or bool(scene.coup.size), scene.result


class SettlementPanel(QFrame):
    """The settlement list over the house's result. `empty` is what it says while there is no wager."""

    def __init__(self, scene: Scene, empty: str = "") -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.list = SettlementList(scene, empty)
        self._scroll = scrolling(self.list)
        self._house = ignore_width_hint(label(role="muted"))
        self._net = label(role="strong")
        footer = row(self._house, self._net, margins=Margins(left=8, right=8), stretch=(1, 0))
        self.setLayout(column(self._scroll, footer, spacing=2, margins=Margins(6, 4, 6, 6)))
        self._scroll.viewport().installEventFilter(self)

    def show_scene(self, scene: Scene) -> None:
        old = self.list.scene
        self.list.scene = scene
        if scene.rules is old.rules and _listed(scene) == _listed(old) and scene is not old:
            return
        result = scene.result if scene.result and scene.result.payouts else None
        self._house.setText(tr("House, this coup") if result else "")
        currency = scene.rules.currency
        self._net.setText(f"{currency.signed(result.house_net)} {currency.symbol}".strip() if result else "")
        if not (old.result and result and old.result.number == result.number):
            self._scroll.verticalScrollBar().setValue(0)
        self._arrange()

    @property
    def unseen_below(self) -> int:
        """How many of the coup's payments lie below the part of the list that is in view."""
        bottom = (self._scroll.verticalScrollBar().value() + self._scroll.viewport().height()) / self.list.zoom
        return sum(1 for area in self.list.touch_areas() if area.place.bottom() > bottom + 1)

    def turn_page(self, pages: int) -> None:
        bar = self._scroll.verticalScrollBar()
        bar.setValue(bar.value() + pages * (bar.pageStep() - px(60)))

    def _arrange(self) -> None:
        self.list.resize(self._scroll.viewport().width(), self.list.height())
        self.list.arrange(self._scroll.viewport().height())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._arrange()
        return False
