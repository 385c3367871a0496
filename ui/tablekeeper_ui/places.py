"""The window's six places. Each is imported and built when first visited, so that the table opens at once."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import mark
from tablekeeper_ui.controller import Controller

if TYPE_CHECKING:
    from tablekeeper.audit.dispute_entry.on_record import CoupOnRecord
    from tablekeeper.audit.findings import Where
    from tablekeeper.training.questions import PosedQuestion

# Shows the place with this id, and returns its screen.
GoToPlace = Callable[[str], QWidget]


class Place(NamedTuple):
    """One tab of the window. `name` is marked for translation."""

    id: str
    name: str
    build: Callable[[Controller, GoToPlace], QWidget]


def _table(controller: Controller, go: GoToPlace) -> QWidget:
    from tablekeeper_ui.table.screen import TableScreen

    return TableScreen(controller, controller.camera)


def _train(controller: Controller, go: GoToPlace) -> QWidget:
    from tablekeeper_ui.train.screen import TrainScreen

    return TrainScreen(controller)


def _check(controller: Controller, go: GoToPlace) -> QWidget:
    from tablekeeper_ui.check.screen import CheckScreen

    return CheckScreen(controller)


def _review(controller: Controller, go: GoToPlace) -> QWidget:
    from tablekeeper_ui.review.screen import ReviewScreen

    screen = ReviewScreen(controller)
    screen.check_wanted.connect(partial(_open_in_check, go))
    return screen


def _open_in_check(go: GoToPlace, coup: "CoupOnRecord") -> None:
    from tablekeeper_ui.check.screen import CheckScreen

    screen = go("check")
    assert isinstance(screen, CheckScreen)
    screen.load(coup)


def _pit(controller: Controller, go: GoToPlace) -> QWidget:
    from tablekeeper_ui.pit.screen import PitScreen

    screen = PitScreen(controller)
    screen.review_wanted.connect(partial(_open_in_review, go))
    screen.drill_wanted.connect(partial(_drill_coups, go, screen.foot.refuse))
    return screen


def _open_in_review(go: GoToPlace, where: "Where", note: str) -> None:
    from tablekeeper_ui.review.screen import ReviewScreen

    screen = go("review")
    assert isinstance(screen, ReviewScreen)
    screen.open_place(where, note)


def _drill_coups(
    go: GoToPlace, refuse: Callable[[object], None], dealer: str, questions: "list[PosedQuestion]"
) -> None:
    from tablekeeper_ui.train.screen import TrainScreen

    screen = go("train")
    assert isinstance(screen, TrainScreen)
    try:
        screen.context.drill_coups(dealer, questions)
    except TablekeeperError as error:
        go("pit")
        refuse(error)


def _rules(controller: Controller, go: GoToPlace) -> QWidget:
    from tablekeeper_ui.rules.screen import RulesScreen

    return RulesScreen(controller)


PLACES = (
    Place("table", mark("Table"), _table),
    Place("train", mark("Train"), _train),
    Place("check", mark("Check"), _check),
    Place("review", mark("Review"), _review),
    Place("rules", mark("Rules"), _rules),
    Place("pit", mark("Pit"), _pit),
)
