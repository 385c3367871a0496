"""A drop-down list whose options are replaced as files are read."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QSizePolicy

from tablekeeper_ui.kit.choices import FittingChoice


class ValueChoice(FittingChoice):
    """A list of words that each stand for a value. However long they are, it takes the width that it is given."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

    @property
    def value(self) -> str:
        return str(self.currentData() or "")

    def offer(self, words_by_value: dict[str, str], current: str) -> None:
        """Replace the options. The first is chosen if `current` is not among them."""
        self.clear()
        for value, words in words_by_value.items():
            self.addItem(words, value)
        self.setCurrentIndex(max(0, self.findData(current)))
