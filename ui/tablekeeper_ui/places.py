"""The window's five places. Each is built when first visited, so that the table opens at once."""

from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from tablekeeper.text import mark
from tablekeeper_ui.controller import Controller


class Place(NamedTuple):
    """`id` is the place's folder. Its `screen` module has the class, which takes the controller."""

    id: str
    name: str
    screen: str

    def build(self, controller: Controller) -> QWidget:
        screen: QWidget = getattr(import_module(f"tablekeeper_ui.{self.id}.screen"), self.screen)(controller)
        return screen


_PLANNED = (
    Place("table", mark("Table"), "TableScreen"),
    Place("train", mark("Train"), "TrainScreen"),
    Place("check", mark("Check"), "CheckScreen"),
    Place("review", mark("Review"), "ReviewScreen"),
    Place("rules", mark("Rules"), "RulesScreen"),
)
PLACES = tuple(place for place in _PLANNED if find_spec(f"tablekeeper_ui.{place.id}"))
