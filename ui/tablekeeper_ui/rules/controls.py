"""The small controls of the Rules screen. A setting's control follows from its kind."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QLineEdit,
    QWidget,
)

from tablekeeper.house.document import Document
from tablekeeper.house.settings import RuleSetting
from tablekeeper.house.typed import from_field, to_field
from tablekeeper.house.values import Amount, OneOf, Whole, YesNo
from tablekeeper.text import localise
from tablekeeper_ui import theme
from tablekeeper_ui.kit.choices import MOST_OPTIONS_SHOWN, Dropdown, OptionButtons
from tablekeeper_ui.kit.forms import escape_mnemonic
from tablekeeper_ui.kit.layouts import ignore_width_hint
from tablekeeper_ui.rules.editing import Editing


class SettingField(QLineEdit):
    """Shows by its border when the value at `place` has a problem."""

    def __init__(self, editing: Editing, place: str, name: str, text: str, typed: Callable[[str], object]) -> None:
        super().__init__(text)
        self._editing, self.place = editing, place
        self.setAccessibleName(name)
        self.setCursorPosition(0)
        self.textEdited.connect(typed)
        editing.edited.connect(self._mark)
        self._mark()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A figure is typed afresh, so touching it selects it: otherwise 8 typed on "9 to 1" gives 89 to 1."""
        super().focusInEvent(event)
        if event.reason() is Qt.FocusReason.MouseFocusReason and self.text()[:1].isdigit():
            QTimer.singleShot(0, self, self.selectAll)

    def _mark(self) -> None:
        style = f"QLineEdit {{ border: 2px dashed {theme.BAD}; }}" if self._editing.faulty(self.place) else ""
        if style != self.styleSheet():
            self.setStyleSheet(style)


def control_for(
    editing: Editing, setting: RuleSetting, table: Document, prefix: str = "", *, wide: bool = False
) -> QWidget:
    key, name, kind = setting.key.rpartition(".")[2], localise(setting.label), setting.kind
    raw = table.get(key, setting.default)

    def put(value: object) -> None:
        editing.set(table, key, value)

    match kind:
        case OneOf(options) if wide:
            return OptionButtons(name, [(each.value, localise(words)) for each, words in options], raw, put)
        case OneOf(options):
            return ignore_width_hint(
                Dropdown(name, [(each.value, localise(words)) for each, words in options], raw, put)
            )
        case Whole(low, high) if high - low < MOST_OPTIONS_SHOWN:
            return ignore_width_hint(Dropdown(name, [(each, str(each)) for each in range(low, high + 1)], raw, put))
        case YesNo():
            box = QCheckBox(escape_mnemonic(name))
            box.setAccessibleName(name)
            box.setChecked(bool(raw))
            box.toggled.connect(put)
            return ignore_width_hint(box)
    made = SettingField(
        editing, prefix + setting.key, name, to_field(kind, raw), lambda text: put(from_field(kind, text))
    )
    if isinstance(kind, Amount):
        made.setPlaceholderText(localise(kind.zero))
    return ignore_width_hint(made)
