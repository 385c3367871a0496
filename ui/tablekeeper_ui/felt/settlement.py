"""What to take and pay, in working order; before that, the wagers that stand."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from math import ceil

from PySide6.QtCore import QMargins, QRect, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from tablekeeper.betting.settlement import Payout
from tablekeeper.house.payment_words import show_due
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import at_seat, tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.boxes import describe_wagers
from tablekeeper_ui.felt.kept_pictures import KeptPictures
from tablekeeper_ui.felt.list_fitting import PlacedLine, fit_list
from tablekeeper_ui.felt.list_lines import Line, bet_name
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.kit.brush import Brush, colour_of
from tablekeeper_ui.kit.canvas import ScrollingCanvas, TouchArea
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.layouts import Margins, group, ignore_width_hint, row, scrolling
from tablekeeper_ui.theme import px

_MARGINS = Margins(6, 3, 6, 3)
_FOOTER_MARGINS = Margins(left=8, right=8)
_FOOTER_HEIGHT = 24
_OVER_BUTTON = 3
# More than the tallest line of a list that needs pages, so that turning one never skips a line.
_PAGE_OVERLAP = 40


def describe_chips(payout: Payout, rules: HouseRules) -> str:
    """The chips that pay a winner, as a sentence. A long list has no room to draw them."""
    stacks = rules.change(payout.due).stacks if payout.due > 0 else ()
    chips = " + ".join(f"{count} × {rules.currency.brief(chip.value)}" for chip, count in stacks)
    return tr("In chips: {chips}.", chips=chips) if chips else ""


class SettlementList(ScrollingCanvas):
    """The lines of a settlement, or of the wagers that stand. `touched` carries a line's payout."""

    def __init__(self, scene: Scene, empty: str) -> None:
        super().__init__(tr("Settlement"))
        self.scene = scene
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.lines: list[PlacedLine] = []
        self._empty = empty
        self._kept = KeptPictures()

    def arrange(self, room: float) -> None:
        """Set the lines no closer than it takes to fit them in `room` pixels."""
        self.lines = fit_list(self.scene, self._empty, self.area.width(), room / self.zoom)
        self.setMinimumHeight(ceil(self.lines[-1].place.bottom() * self.zoom))
        self.update()

    def describe(self) -> str:
        """What to take and pay, in working order."""
        result = self.scene.result
        if not result or not result.payouts:
            return describe_wagers(self.scene.wagers, self.scene.rules)
        return "; ".join(map(self._describe_payout, result.payouts))

    def _describe_payout(self, payout: Payout) -> str:
        facts = [bet_name(payout, self.scene), show_due(payout.due, self.scene.rules)]
        if payout.spot in self.scene.late:
            facts.append(tr("entered late"))
        return at_seat(payout.seat, ", ".join(facts))

    def touch_areas(self) -> list[TouchArea]:
        return [
            TouchArea(line.payout, place, explain=partial(self._working, line.payout))
            for line, place in self.lines
            if line.payout
        ]

    def _working(self, payout: Payout) -> str:
        if not payout.due:
            return ""
        rules = self.scene.rules
        return "\n".join([*rules.working(payout, self.scene.coup), describe_chips(payout, rules)]).strip()

    def draw(self, brush: Brush) -> None:
        stale = self.stale_area
        brush.painter.fillRect(stale.adjusted(-1, -1, 1, 1), colour_of(theme.PANEL))
        self._kept.follow(self.scene.rules)
        for line, place in self.lines:
            if not stale.intersects(place):
                continue
            if look := line.look:
                self._kept.draw(brush, place, look, line.draw)
            else:
                line.draw(brush, place)


def _listed(scene: Scene) -> object:
    """All that the list shows of a scene."""
    return scene.wagers or bool(scene.coup.size), scene.result, scene.late


def _payouts(scene: Scene) -> tuple[Payout, ...]:
    return scene.result.payouts if scene.result else ()


class SettlementPanel(QFrame):
    """The settlement list over the house's result. `empty` is what it says while there is no wager.

    It places its parts itself, so that `unseen_below` is right at once, without waiting for a layout.
    """

    def __init__(self, scene: Scene, empty: str = "") -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.list = SettlementList(scene, empty)
        self.more = button("", self._show_more, "primary", focus=False)
        self._scroll = scrolling(self.list)
        self._scroll.setWidgetResizable(False)
        self._scroll.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._bar = self._scroll.verticalScrollBar()
        self._house = ignore_width_hint(label(role="muted"))
        self._net = label(role="strong")
        self._footer = group(row(self._house, self._net, margins=_FOOTER_MARGINS, stretch=(1, 0)))
        # The payments that were in view before the list was last scrolled.
        self._seen: set[Payout] = set()
        self._top = 0
        self._is_changing = False
        for part in (self._scroll, self.more, self._footer):
            part.setParent(self)
        self._bar.valueChanged.connect(self._scrolled)

    def show_scene(self, scene: Scene) -> None:
        old = self.list.scene
        self.list.scene = scene
        if scene.rules is old.rules and _listed(scene) == _listed(old) and scene is not old:
            return
        result = scene.result if _payouts(scene) else None
        currency = scene.rules.currency
        self._house.setText(tr("House, this coup") if result else "")
        self._net.setText(f"{currency.signed(result.house_net)} {currency.symbol}".strip() if result else "")
        if _payouts(scene) != _payouts(old):
            self._bar.setValue(0)
            self._seen.clear()
        self._arrange()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Within this, the size and the scene may both change. The list is set once, at the end."""
        self._is_changing = True
        try:
            yield
        finally:
            self._is_changing = False
            self._arrange()

    @property
    def unseen_below(self) -> int:
        """How many takes, pushes and pays lie below the view, and have not been in it."""
        return len([line for line in self._below_view() if line.payout and line.payout not in self._seen])

    def turn_page(self, pages: int) -> None:
        step = max(px(_PAGE_OVERLAP), self._scroll.height() - px(_PAGE_OVERLAP))
        self._bar.setValue(self._bar.value() + pages * step)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        if self._is_changing:
            return
        room = self.rect().marginsRemoved(QMargins(*map(px, _MARGINS)))
        footer = px(_FOOTER_HEIGHT) if _payouts(self.list.scene) else 0
        self._footer.setGeometry(_foot_of(room, footer))
        room.setHeight(room.height() - footer)
        self.list.resize(room.width(), self.list.height())
        self.list.arrange(room.height())
        too_long = bool(self._wagers_below(room.height()))
        self.more.setVisible(too_long)
        if too_long:
            self.more.setGeometry(_foot_of(room, px(theme.TOUCH)))
            room.setHeight(room.height() - px(theme.TOUCH + _OVER_BUTTON))
        self._scroll.setGeometry(room)
        self.list.resize(room.width(), max(room.height(), self.list.minimumHeight()))
        self._count_more()

    def _wagers_below(self, depth: int) -> list[Line]:
        """The wagers' lines that end more than this many pixels down the list."""
        bottom = (depth + 1) / self.list.zoom
        return [line for line, place in self.list.lines if line.is_wager and place.bottom() > bottom]

    def _below_view(self) -> list[Line]:
        return self._wagers_below(self._top + self._scroll.height())

    def _scrolled(self, top: int) -> None:
        below = {line.payout for line in self._below_view()}
        self._seen.update(payout for payout in _payouts(self.list.scene) if payout not in below)
        self._top = top
        self._count_more()

    def _count_more(self) -> None:
        if count := len(self._below_view()):
            self.more.setText(f"▼  {tr('{count} more below', count=count)}")
        else:
            self.more.setText(f"▲  {tr('Back to the top')}")

    def _show_more(self) -> None:
        if self._below_view():
            self.turn_page(1)
        else:
            self._bar.setValue(0)


def _foot_of(room: QRect, height: int) -> QRect:
    return room.adjusted(0, room.height() - height, 0, 0)
