"""The answer to a check: who owes whom, in large, and beneath it the coup, the rule and the arithmetic."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtWidgets import QFrame, QSizePolicy

from tablekeeper.audit.checks.incident import Incident
from tablekeeper.game.calls import Names
from tablekeeper.game.coup import Coup, Hand, Winner
from tablekeeper.game.misdeal import show_hands
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import at_seat, tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_card, draw_chip
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import column, scrolling
from tablekeeper_ui.theme import px

_MOST_LISTED = 5


class Verdict(NamedTuple):
    """`big` is the amount or the word to be read from a metre away. `chips` is an amount to show in chips."""

    headline: str
    big: str = ""
    colour: str = theme.GOLD
    chips: int = 0
    seats: tuple[tuple[str, str], ...] = ()


def _owing(seat: str, over: int) -> str:
    if seat:
        return tr("Seat {seat} owes the house", seat=seat) if over > 0 else tr("The house owes seat {seat}", seat=seat)
    return tr("The bettor owes the house") if over > 0 else tr("The house owes the bettor")


def verdict_on(incident: Incident) -> Verdict:
    show, debts, items = incident.rules.currency.show, incident.debts, incident.items
    if len(debts) > 1:
        seats = tuple((_owing(seat, over), show(abs(over))) for seat, over in debts.items())
        return Verdict(tr("To put right"), seats=seats)
    for seat, over in debts.items():
        return Verdict(_owing(seat, over), show(abs(over)), chips=abs(over))
    if any(item.over for item in items):
        return Verdict(tr("The differences cancel out"), show(0))
    if items and all(item.gain is not None for item in items):
        return Verdict(tr("Settled rightly: nobody owes anything"), f"✓ {show(0)}", theme.GOOD)
    if len(items) == 1 and (payout := items[0].payout):
        if not payout.due:
            return Verdict(tr("The stake stays with the bettor"), tr("Push"))
        headline = tr("Due to the bettor") if payout.due > 0 else tr("Due to the house")
        return Verdict(headline, show(abs(payout.due)), chips=abs(payout.due))
    return _on_the_dealing(incident)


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


class Banner(Canvas):
    def __init__(self, rules: HouseRules) -> None:
        super().__init__(tr("Verdict"))
        self.verdict, self._rules = Verdict(""), rules
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(214))

    def show_verdict(self, verdict: Verdict, rules: HouseRules) -> None:
        self.verdict, self._rules = verdict, rules
        said = [verdict.headline, verdict.big, *(" ".join(each) for each in verdict.seats)]
        self.setAccessibleDescription(" ".join(filter(None, said)))
        self.update()

    def draw(self, brush: Brush) -> None:
        verdict, area = self.verdict, self.area.adjusted(1, 1, -1, -1)
        brush.box(area, theme.RAISED, verdict.colour if verdict.big or verdict.seats else "", 2, 12)
        room = area.adjusted(14, 8, -14, -6)
        if not (verdict.big or verdict.seats):
            brush.text(room, verdict.headline, 30, verdict.colour, bold=True, wrap=True)
            return
        top = room.top() + (0 if verdict.chips or verdict.seats else 18)
        brush.text(QRectF(room.left(), top, room.width(), 44), verdict.headline, 26, bold=True, wrap=True)
        brush.text(QRectF(room.left(), top + 42, room.width(), 108), verdict.big, 100, verdict.colour, bold=True)
        self._draw_chips(brush, room.adjusted(0, 152, 0, 0))
        listed = verdict.seats[:_MOST_LISTED]
        if verdict.seats[_MOST_LISTED:]:
            listed = (*listed[:-1], (tr("The rest are below"), "…"))
        for index, (who, amount) in enumerate(listed):
            height = (room.height() - 46) / len(listed)
            line = QRectF(room.left(), top + 46 + index * height, room.width(), height)
            brush.text(line.adjusted(0, 0, -line.width() * 0.42, 0), who, 20, align=LEFT, bold=True)
            brush.text(line.adjusted(line.width() * 0.6, 0, 0, 0), amount, height * 0.7, theme.GOLD, RIGHT, bold=True)

    def _draw_chips(self, brush: Brush, place: QRectF) -> None:
        stacks = self._rules.change(self.verdict.chips).stacks
        width = min(74.0, place.width() / max(1, len(stacks)))
        size, left = min(40.0, width * 0.58), place.center().x() - width * len(stacks) / 2
        for index, (chip, count) in enumerate(stacks):
            start = left + index * width
            draw_chip(brush, QPointF(start + size / 2, place.center().y()), size, chip.value, self._rules)
            brush.text(QRectF(start + size + 2, place.top(), width - size, place.height()), f"×{count}", 15, align=LEFT)


class Restored(Canvas):
    """The coup as it should have been. Its cards stand upright, to stay large in a narrow panel."""

    def __init__(self) -> None:
        super().__init__(tr("The cards as they should have been"))
        self._coup, self._names = Coup(), Names()

    def show_coup(self, coup: Coup, rules: HouseRules) -> None:
        self._coup, self._names = coup, rules.names
        self.setAccessibleDescription(show_hands(coup, rules.names))
        self.setFixedHeight(px(102))
        self.update()

    def draw(self, brush: Brush) -> None:
        half = self.area.width() / 2
        for left, hand in zip((1, half + 2), Hand, strict=True):
            box, won = QRectF(left, 1, half - 4, 100), self._coup.winner == Winner(hand.value)
            brush.box(box, theme.FELT_EDGE, theme.GOLD if won else theme.FELT_LINE, 2 if won else 1, 10)
            words = QRectF(left + 10, 4, half - 24, 26)
            brush.text(words, self._names.of(hand).upper(), 14, theme.LIGHT_OF[hand], LEFT, bold=True)
            brush.text(words, f"{'✓ ' if won else ''}{self._coup.total(hand)}", 22, align=RIGHT, bold=True)
            for index, card in enumerate(self._coup.hand(hand)):
                draw_card(brush, QRectF(left + 10 + index * 54, 32, 48, 62), card)


class VerdictPanel(QFrame):
    def __init__(self, rules: HouseRules) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.banner, self.restored = Banner(rules), Restored()
        self._heading, self._ruling = label(role="strong"), label(wrap=True)
        self._money, self._working = label(tr("THE ARITHMETIC"), "heading"), label(wrap=True)
        self._remarks = label(role="warning", wrap=True)
        self.details = scrolling(
            column(self._heading, self.restored, self._ruling, self._money, self._working, self._remarks, None)
        )
        self.setLayout(box := column(self.banner, self.details))
        box.setContentsMargins(px(10), px(10), px(10), px(6))

    def show_waiting(self, headline: str, advice: str, rules: HouseRules) -> None:
        self.banner.show_verdict(Verdict(headline), rules)
        self._ruling.setText(advice)
        for part in (self._heading, self.restored, self._money, self._working, self._remarks):
            part.hide()

    def show_incident(self, incident: Incident) -> None:
        rules, coup = incident.rules, incident.coup
        self.banner.show_verdict(verdict_on(incident), rules)
        misdealt = incident.laid != coup and not incident.void
        wrong = tr("Misdealt. It should have been:") if misdealt else tr("Not dealt to the end")
        wrong = tr("Misdealt, and void") if incident.void else wrong
        self._heading.setText(f"✓ {tr('Dealt rightly')}" if incident.dealt_rightly else f"✕ {wrong}")
        self._heading.show()
        self.restored.show_coup(coup, rules)
        self.restored.setVisible(misdealt)
        self._ruling.setText(" ".join(incident.ruling))
        sums = [
            at_seat(item.wager.seat, f"{rules.label(item.wager.bet)} {rules.currency.show(item.wager.stake)}")
            + "".join(f"\n{step}" for step in incident.working(item))
            for item in incident.items
        ]
        self._working.setText("\n\n".join(sums))
        self._remarks.setText("\n".join(f"⚠ {remark}" for remark in incident.remarks))
        for part, shown in ((self._money, sums), (self._working, sums), (self._remarks, incident.remarks)):
            part.setVisible(bool(shown))
