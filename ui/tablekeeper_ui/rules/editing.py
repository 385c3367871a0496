"""The draft that every form on the Rules screen works on."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tablekeeper.betting.odds import Odds, odds_of
from tablekeeper.errors import TablekeeperError
from tablekeeper.game.shoe import Shoe
from tablekeeper.house.document import Document
from tablekeeper.house.draft import Draft
from tablekeeper.house.warnings import Caution, cautions
from tablekeeper.house.wording import show_percent
from tablekeeper_ui.kit.dialog import Dialog


class Editing(QObject):
    """`edited` follows every change. `replaced` comes before it when the forms must be filled afresh."""

    edited = Signal()
    replaced = Signal()

    def __init__(self, screen: QWidget, draft: Draft) -> None:
        super().__init__(screen)
        self._screen = screen
        self.draft = draft
        self.unkept = ""
        self._count()

    def open(self, draft: Draft) -> None:
        self.draft = draft
        self._take_stock()
        self.replaced.emit()
        self.edited.emit()

    def set(self, table: Document, key: str, raw: object) -> None:
        table[key] = raw
        self.touch()

    def touch(self, then: Callable[[], object] = lambda: None) -> None:
        """Take in a change to the document. `then` rebuilds whichever form the change has reshaped."""
        self.draft.read()
        self._take_stock()
        then()
        self.edited.emit()

    def _take_stock(self) -> None:
        self._count()
        try:
            self.draft.keep()
            self.unkept = ""
        except TablekeeperError as error:
            self.unkept = str(error)

    def _count(self) -> None:
        draft = self.draft
        self.shoe = Shoe(draft.rules.decks)
        self.odds: dict[str, Odds] = {
            bet.id: odds_of(bet, self.shoe) for bet in draft.rules.bets.values() if draft.priced(bet.id)
        }
        # A default stands in for each faulty value, and would raise false alarms.
        self.cautions: list[Caution] = [] if draft.problems else cautions(draft.rules)

    def edge(self, bet_id: str) -> str:
        return show_percent(self.odds[bet_id].edge) if bet_id in self.odds else "?"

    def generous(self, bet_id: str) -> bool:
        return bet_id in self.odds and self.odds[bet_id].edge < 0

    def faulty(self, place: str) -> bool:
        return any(_within(problem.place, place) for problem in self.draft.problems)

    def flagged(self, place: str) -> bool:
        return self.faulty(place) or any(_within(caution.place, place) for caution in self.cautions)

    @property
    def asking(self) -> bool:
        return any(not dialog.isHidden() for dialog in self._screen.findChildren(Dialog))

    def dialog(self, title: str, width: int = 620) -> Dialog:
        return Dialog(self._screen, title, width)


def _within(place: str, outer: str) -> bool:
    return place == outer or place.startswith(f"{outer}.")
