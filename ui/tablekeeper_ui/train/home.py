"""The Train place's home."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tablekeeper_ui.train.school import School
from tablekeeper_ui.widgets.forms import button, column


class Home(QWidget):
    def __init__(self, school: School) -> None:
        super().__init__()
        pages = ("mock", "exam", "paper", "prediction")
        self.setLayout(column(*(button(page, partial(school.go, page)) for page in pages), None))
