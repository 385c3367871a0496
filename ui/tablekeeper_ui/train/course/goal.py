"""The count of faultless coups at the mock table, and the way on from there."""

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr, trn
from tablekeeper.training.course.standing import FAULTLESS_COUPS, count_faultless_coup, faultless_coups
from tablekeeper.training.mock.report import MarkedCoup
from tablekeeper_ui.kit.forms import label, say
from tablekeeper_ui.kit.layouts import row
from tablekeeper_ui.kit.pages import keyed_button
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.frame import GO_ON_KEY


class MockGoal(QWidget):
    """Shows only to a trainee who has yet to reach the count. `table` is where its key works."""

    def __init__(self, context: TrainingContext, table: QWidget, *, unaided: bool) -> None:
        super().__init__(table)
        self._context = context
        self._trainee = context.ensure_trainee()
        self._unaided = unaided
        self._words = label(wrap=True)
        self.go_on = keyed_button(table, GO_ON_KEY, self._start_next, tr("Go on"), "primary")
        self.setLayout(row(self._words, self.go_on, stretch=(1,)))
        self.setVisible(not self._show_count(faultless=False))

    def count_coup(self, finished: MarkedCoup) -> None:
        """A coup with no wager to settle does not count."""
        coup, move_marks = finished
        self._show_count(bool(coup.wagers) and not any(each.fault for each in move_marks))

    def _show_count(self, faultless: bool) -> bool:
        """Say whether the count has been reached."""
        store = self._context.store
        reached = False
        try:
            if faultless:
                count_faultless_coup(store, self._trainee, unaided=self._unaided)
            done = faultless_coups(store, self._trainee, unaided=self._unaided)
        except TablekeeperError as problem:
            say(self._words, str(problem), "warning")
        else:
            reached = done >= FAULTLESS_COUPS
            # “2 of 5” would be read as a score.
            left = trn("To go: {n} coup with no fault", "To go: {n} coups with no fault", FAULTLESS_COUPS - done)
            say(self._words, tr("Goal reached.") if reached else left, "good" if reached else "muted")
        self.go_on.setVisible(reached)
        return reached

    def _start_next(self) -> None:
        try:
            self._context.start_next()
        except TablekeeperError as problem:
            say(self._words, str(problem), "warning")
