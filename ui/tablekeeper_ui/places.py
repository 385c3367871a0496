"""The window's five places. Each is imported and built when first visited, so that the table opens at once."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from tablekeeper.text import mark
from tablekeeper_ui.controller import Controller


class Place(NamedTuple):
    """One tab of the window. `name` is marked for translation."""

    id: str
    name: str
    build: Callable[[Controller], QWidget]


def _table(controller: Controller) -> QWidget:
    from tablekeeper_ui.table.screen import TableScreen

    return TableScreen(controller)


def _train(controller: Controller) -> QWidget:
    from tablekeeper_ui.train.screen import TrainScreen

    return TrainScreen(controller)


def _check(controller: Controller) -> QWidget:
    from tablekeeper_ui.check.screen import CheckScreen

    return CheckScreen(controller)


def _review(controller: Controller) -> QWidget:
    from tablekeeper_ui.review.screen import ReviewScreen

    return ReviewScreen(controller)


def _rules(controller: Controller) -> QWidget:
    from tablekeeper_ui.rules.screen import RulesScreen

    return RulesScreen(controller)


PLACES = (
    Place("table", mark("Table"), _table),
    Place("train", mark("Train"), _train),
    Place("check", mark("Check"), _check),
    Place("review", mark("Review"), _review),
    Place("rules", mark("Rules"), _rules),
)
