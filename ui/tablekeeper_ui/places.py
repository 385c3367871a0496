"""The window's five places. Each is built when first visited, so that the table opens at once."""

from importlib import import_module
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


PLACES = (
    Place("table", mark("Table"), "TableScreen"),
    Place("train", mark("Train"), "TrainScreen"),
    Place("check", mark("Check"), "CheckScreen"),
    Place("review", mark("Review"), "ReviewScreen"),
    Place("rules", mark("Rules"), "RulesScreen"),
)
