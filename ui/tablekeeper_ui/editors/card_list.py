"""The one editor for a list of cards."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tablekeeper.entry.cards import CardList
from tablekeeper.entry.intents import Intent, Shortcut
from tablekeeper.entry.keys import Expecting
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui.editors.card_keys import CardKeyStrip
from tablekeeper_ui.inputs.route import Receiver
from tablekeeper_ui.kit.layouts import column


class CardListEditor(Receiver):
    """The table's card keys under a `picture` of the cards, which its owner redraws on `changed`.

    `said` carries a hint or a refusal for the owner to show, and `shortcut` a letter that is no card.
    """

    changed = Signal()
    said = Signal(str)
    shortcut = Signal(str)

    def __init__(self, rules: HouseRules, picture: QWidget, most: int) -> None:
        super().__init__()
        self.setAccessibleName(tr("Cards"))
        self.list = CardList(most)
        self.strip = CardKeyStrip(rules)
        self.setLayout(column(picture, self.strip))

    @property
    def expecting(self) -> Expecting:
        return Expecting.CARDS

    def show_list(self, cards: CardList) -> None:
        self.list = cards
        self.changed.emit()

    def receive(self, intent: Intent) -> bool:
        if isinstance(intent, Shortcut):
            self.shortcut.emit(intent.key)
            return True
        edited = self.list.after(intent)
        if edited is not None:
            self.show_list(edited)
        return edited is not None

    def show_hint(self, headline: str, detail: str) -> None:
        self.said.emit(f"{headline} {detail}")

    def show_refusal(self, problem: TablekeeperError) -> None:
        self.said.emit(str(problem))
