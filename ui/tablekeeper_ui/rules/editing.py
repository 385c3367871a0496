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
    """The open draft with its odds and cautions, and the `screen` that its dialogs open over.

    A `place` is a dotted key of a rules file, such as `bets.tie.max`.
    """

    # Follows every change.
    edited = Signal()
    # Comes before `edited` when another draft is opened, and the forms must be filled afresh.
    replaced = Signal()

    def __init__(self, screen: QWidget, draft: Draft) -> None:
        super().__init__(screen)
        self.screen = screen
        self.draft = draft
        # Why unsaved edits could not be kept on disk, if they could not.
        self.keep_failure = ""
        self._analyse()

    def open(self, draft: Draft) -> None:
        self.draft = draft
        self._analyse()
        self._keep_on_disk()
        self.replaced.emit()
        self.edited.emit()

    def set(self, table: Document, key: str, raw: object) -> None:
        """Change one value in a table of the draft's document."""
        table[key] = raw
        self.document_changed()

    def document_changed(self, rebuild: Callable[[], object] | None = None) -> None:
        """Read the document again. `rebuild` remakes a form that has gained or lost parts, before `edited`."""
        self.draft.read()
        self._analyse()
        self._keep_on_disk()
        if rebuild:
            rebuild()
        self.edited.emit()

    def _keep_on_disk(self) -> None:
        try:
            self.draft.keep()
            self.keep_failure = ""
        except TablekeeperError as error:
            self.keep_failure = str(error)

    def _analyse(self) -> None:
        draft = self.draft
        self.shoe = Shoe(draft.rules.decks)
        priced = [bet for bet in draft.rules.bets.values() if draft.priced(bet.id)]
        self.odds: dict[str, Odds] = {bet.id: odds_of(bet, self.shoe) for bet in priced}
        # A default stands in for each faulty value, and would raise false alarms.
        self.cautions: list[Caution] = [] if draft.problems else cautions(draft.rules)

    def edge_text(self, bet_id: str) -> str:
        """A bet's house edge as a percentage, or ? while a problem makes it unknown."""
        return show_percent(self.odds[bet_id].edge) if bet_id in self.odds else "?"

    def favours_bettor(self, bet_id: str) -> bool:
        return bet_id in self.odds and self.odds[bet_id].edge < 0

    def has_problem(self, place: str) -> bool:
        """Whether a value at or under this place cannot be used."""
        return any(_is_within(problem.place, place) for problem in self.draft.problems)

    def needs_checking(self, place: str) -> bool:
        """Whether there is a problem or a caution at or under this place."""
        return self.has_problem(place) or any(_is_within(caution.place, place) for caution in self.cautions)

    @property
    def dialog_is_open(self) -> bool:
        return any(not dialog.isHidden() for dialog in self.screen.findChildren(Dialog))


def _is_within(place: str, outer: str) -> bool:
    return place == outer or place.startswith(f"{outer}.")
