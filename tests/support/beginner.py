"""A trainee who answers on the real screen, by keys alone or by mouse alone, in any language."""

from decimal import Decimal

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from tablekeeper.text import language
from tablekeeper.training.questions import AnswerForm, read_steps
from user import keys, touch


def _as_typed(amount):
    return amount.replace(".", language().decimal_mark)


class ByKeys:
    def __init__(self, window):
        self.window = window

    def confirm(self, bar):
        assert bar.prompt.actions[-1].primary
        keys(self.window, "<Return>")

    def choose(self, view, choice):
        keys(self.window, view.choices.tiles[choice].key.lower())

    def pick_wager(self, view, letter):
        keys(self.window, letter.lower())

    def settle(self, paying_keys, amount):
        if Decimal(amount) > 0:
            keys(self.window, _as_typed(amount) + "<Return>")
        else:
            keys(self.window, "t" if Decimal(amount) else "l")

    def deal_to(self, view, hand):
        keys(self.window, "<Left>" if hand == "player" else "<Right>")

    def declare(self, bar, winner):
        keys(self.window, winner[0])

    def take_in_hand(self, view, wager):
        for _ in view.trainee_coup.wagers:
            if view.paying.chosen != wager:
                keys(self.window, "<Down>")

    def pick(self, combo, row):
        self._tab_to(combo)
        keys(self.window, "<Home>" + "<Down>" * row)

    def press(self, button):
        if key := button.property("key"):
            keys(self.window, f"<{key}>")
        else:
            self._tab_to(button)
            keys(self.window, " ")

    def _tab_to(self, control):
        for _ in range(60):
            if self.window.focusWidget() is control:
                return
            keys(self.window, "<Tab>")
        raise AssertionError(f"Tab never reaches {control.accessibleName()}")


class ByMouse:
    def __init__(self, window):
        self.window = window

    def confirm(self, bar):
        self.press(bar.buttons[len(bar.prompt.actions) - 1])

    def choose(self, view, choice):
        self.press(view.choices.tiles[choice])

    def pick_wager(self, view, letter):
        touch(view.wagers, letter)

    def settle(self, paying_keys, amount):
        if Decimal(amount) <= 0:
            self.press(paying_keys.take if Decimal(amount) else paying_keys.leave)
            return
        digits = {button.text(): button for button in paying_keys.findChildren(QAbstractButton)}
        for sign in _as_typed(amount):
            self.press(digits[sign])
        self.press(paying_keys.confirm)

    def deal_to(self, view, hand):
        touch(view.felt.hands.views[hand], hand)

    def declare(self, bar, winner):
        self.press(bar.buttons[["player", "tie", "banker"].index(winner)])

    def take_in_hand(self, view, wager):
        touch(view.list, wager)

    def pick(self, combo, row):
        QTest.mouseClick(combo, Qt.MouseButton.LeftButton)
        rows = combo.view()
        place = rows.visualRect(rows.model().index(row, 0)).center()
        QTest.mouseMove(rows.viewport(), place)
        QTest.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=place)
        QApplication.processEvents()

    def press(self, button):
        assert button.isVisible() and button.isEnabled(), button.text()
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        QApplication.processEvents()


def answer(user, view, given=None):
    """Give an answer to the open question: by default, the right one."""
    posed = view.posed
    given = given or posed.answer
    if posed.form is AnswerForm.CHOICE:
        user.choose(view, given)
    elif posed.form is AnswerForm.AMOUNT:
        user.settle(view.amounts.keys, given)
    else:
        letters = {wager.spot: letter for letter, wager in view.money.lettered.items()}
        amounts = {step.spot: step.amount for step in read_steps(given, posed.rules)}
        for spot in [*amounts, *(letters.keys() - amounts.keys())]:
            user.pick_wager(view, letters[spot])
            user.settle(view.amounts.keys, posed.rules.currency.plain(amounts.get(spot, 0)))
        user.confirm(view.stage.prompt)


def play_round(user, page):
    """Answer rightly until a stage or a drill's round is over, and return how many answers that took."""
    count = 0
    while page.view.isVisible():
        answer(user, page.view)
        count += 1
        if page.view.isVisible() and not page.view.untouched:
            user.confirm(page.view.stage.prompt)
    return count


def play_coup(user, view):
    """Deal, declare and settle one virtual coup with no fault."""
    bar = view.felt.prompt
    user.confirm(bar)
    while hand := view.trainee_coup.coup.next:
        user.deal_to(view, hand)
    user.confirm(bar)
    coup, rules = view.trainee_coup.coup, view.trainee_coup.rules
    user.declare(bar, coup.winner)
    for payout in rules.in_working_order(rules.settle(view.trainee_coup.wagers, coup)):
        user.take_in_hand(view, payout.wager)
        user.settle(view.pad.keys, rules.currency.plain(payout.due))
    user.confirm(bar)
