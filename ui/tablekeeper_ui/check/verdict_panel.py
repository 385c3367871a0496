"""The panel that answers a check: the verdict, and beneath it the coup, the rule and the arithmetic."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QFrame

from tablekeeper.audit.checks.incident import DisputedWager, Incident
from tablekeeper.game.calls import Names
from tablekeeper.game.coup import Coup, Hand, Winner
from tablekeeper.game.misdeal import show_hands
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.check.banner import Banner
from tablekeeper_ui.check.verdict import Verdict, verdict_on
from tablekeeper_ui.felt.pieces import draw_card
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush, split_across
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import Margins, column, scrolling
from tablekeeper_ui.theme import px

_MARGINS = Margins(10, 10, 10, 6)
_HANDS_HEIGHT = 102
_HAND_INSET = 10
_NAME_HEIGHT = 26
_NAME_SIZE = 14
_TOTAL_SIZE = 22
_FIRST_CARD = QRectF(_HAND_INSET, 31, 48, 62)
_CARD_PITCH = 54


class RestoredHands(Canvas):
    """The coup as it should have been. Its cards stand upright, to stay large in a narrow panel."""

    def __init__(self) -> None:
        super().__init__(tr("The cards as they should have been"))
        self._coup = Coup()
        self._names = Names()

    def show_coup(self, coup: Coup, rules: HouseRules) -> None:
        self._coup = coup
        self._names = rules.names
        self.setFixedHeight(px(_HANDS_HEIGHT))
        self.update()

    def describe(self) -> str:
        return show_hands(self._coup, self._names)

    def draw(self, brush: Brush) -> None:
        for hand, half in zip(Hand, split_across(self.area, len(Hand)), strict=True):
            self._draw_hand(brush, half.adjusted(2, 1, -2, -1), hand)

    def _draw_hand(self, brush: Brush, box: QRectF, hand: Hand) -> None:
        total = str(self._coup.total(hand))
        if self._coup.winner == Winner(hand.value):
            brush.box(box, theme.FELT_EDGE, theme.GOLD, width=2, radius=10)
            total = f"✓ {total}"
        else:
            brush.box(box, theme.FELT_EDGE, theme.FELT_LINE, radius=10)
        words = QRectF(box.left() + _HAND_INSET, box.top() + 3, box.width() - 2 * _HAND_INSET, _NAME_HEIGHT)
        brush.text(words, self._names.of(hand).upper(), _NAME_SIZE, theme.LIGHT_OF[hand], LEFT, bold=True)
        brush.text(words, total, _TOTAL_SIZE, align=RIGHT, bold=True)
        for index, card in enumerate(self._coup.hand(hand)):
            draw_card(brush, _FIRST_CARD.translated(box.left() + index * _CARD_PITCH, box.top()), card)


class VerdictPanel(QFrame):
    """The banner, over details that scroll."""

    def __init__(self, rules: HouseRules) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.banner = Banner(rules)
        self.restored = RestoredHands()
        self._dealing = label(role="strong")
        self._ruling = label(wrap=True)
        self._working_heading = label(tr("THE ARITHMETIC"), "heading")
        self._working = label(wrap=True)
        self._remarks = label(role="warning", wrap=True)
        details = (self._dealing, self.restored, self._ruling, self._remarks, self._working_heading, self._working)
        self._details = scrolling(column(*details, None))
        self.setLayout(column(self.banner, self._details, margins=_MARGINS))

    def turn_page(self, pages: int) -> None:
        bar = self._details.verticalScrollBar()
        bar.setValue(bar.value() + pages * bar.pageStep())

    def show_waiting(self, headline: str, advice: str, rules: HouseRules) -> None:
        """Say why there is no answer yet."""
        self.banner.show_verdict(Verdict(headline), rules)
        self._ruling.setText(advice)
        for part in (self._dealing, self.restored, self._working_heading, self._working, self._remarks):
            part.hide()

    def show_incident(self, incident: Incident) -> None:
        self.banner.show_verdict(verdict_on(incident), incident.rules)
        self._dealing.setText(_how_dealt(incident))
        self._dealing.show()
        self.restored.show_coup(incident.coup, incident.rules)
        self.restored.setVisible(incident.laid != incident.coup and not incident.void)
        self._ruling.setText(" ".join(incident.ruling))
        wrong_first = sorted(incident.items, key=lambda item: not item.overpaid)
        self._working.setText("\n\n".join(_working(incident, item) for item in wrong_first))
        self._working.setVisible(bool(incident.items))
        self._working_heading.setVisible(bool(incident.items))
        self._remarks.setText("\n".join(f"⚠ {remark}" for remark in incident.remarks))
        self._remarks.setVisible(bool(incident.remarks))


def _how_dealt(incident: Incident) -> str:
    if incident.dealt_rightly:
        return f"✓ {tr('Dealt rightly')}"
    if incident.void:
        return f"✕ {tr('Void coup')}"
    if incident.laid != incident.coup:
        return f"✕ {tr('Misdealt. It should have been:')}"
    return f"✕ {tr('Not dealt to the end')}"


def _working(incident: Incident, item: DisputedWager) -> str:
    """One wager, and under it a line for each step of its arithmetic."""
    return "\n".join([incident.name_of(item), *incident.working(item)])
