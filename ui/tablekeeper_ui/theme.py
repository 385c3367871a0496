"""The one theme: colours, type and scale. Sizes everywhere are pixels at 1366x768."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

import tablekeeper_resources

BACKGROUND = "#12171a"
PANEL = "#1c2428"
RAISED = "#27323a"
CONTROL = "#303d45"
CONTROL_HOVER = "#3b4b55"
OUTLINE = "#5b6d78"
TEXT = "#f4f1e8"
MUTED = "#aab6bb"
DISABLED = "#75848c"
GOLD = "#e8c468"
GOLD_HOVER = "#f3d587"
GOOD = "#6fd39a"
BAD = "#ff9c94"
REFUSAL = "#6e1f1f"
WARNING = "#54400c"
FELT = "#145e43"
FELT_EDGE = "#0c3a2a"
FELT_RIM = "#2f7358"
FELT_LINE = "#6aa88e"
FELT_TEXT = "#d3e6dc"
FELT_GOLD = "#ffe08c"
FELT_BAD = "#ffd0cc"
# Marks what is being entered: wagers not yet placed, the seat in hand, the chosen card.
ENTERING = "#a8dcff"
PAPER = "#f8f5ed"
GRID = "#dcd8cc"
INK = "#1b1b1f"
INK_MUTED = "#55595c"
WHITE = "#ffffff"
RED = "#c62828"
BLUE = "#1a5fc0"
GREEN = "#1b7f43"
ORANGE = "#f0965a"
CARD_BACK = "#27457a"
# These let what is beneath show through: the first two digits are the opacity.
FELT_SHADE = "#b00a1f17"
FELT_DEEP_SHADE = "#e00a1f17"
SHADE = "#30000000"
SHADOW = "#50000000"
BEHIND_DIALOG = "#a0000000"
GOLD_TINT = "#30e8c468"
BLUE_TINT = "#24b5d5ff"
ENTERING_TINT = "#38a8dcff"
WHITE_TINT = "#18ffffff"
FAINT_LINE = "#50ffffff"
CHIP_SEAM = "#a0000000"
# The light across the rim of a standing chip, from left to right.
CHIP_LIGHT = ((0, "#60000000"), (0.2, "#00000000"), (0.35, "#20ffffff"), (0.6, "#00000000"), (1, "#70000000"))
# For printed pages.
PRINT_INK = "#000000"
PRINT_MUTED = "#444444"
PRINT_FAINT = "#777777"
PRINT_RULE = "#b4b4b4"
PRINT_SHADE = "#e9e9e9"
PRINT_PALE_BLUE = "#86b0f0"
# For marks on paper, and for words on felt or a panel.
INK_OF = {"player": BLUE, "banker": RED, "tie": GREEN}
LIGHT_OF = {"player": "#b5d5ff", "banker": "#ffc2bd", "tie": "#aef0c2"}
CHIP_COLOURS = {
    "white": "#f1efe8",
    "pink": "#f0a0bd",
    "red": "#c8322f",
    "blue": "#2563c4",
    "yellow": "#f0cf3c",
    "green": "#1c8044",
    "black": "#202226",
    "purple": "#6d3da3",
    "orange": "#ee9030",
    "grey": "#62686e",
    "brown": "#7a4a28",
    "silver": "#b9c0c4",
}
TOUCH = 44
# A 1366x768 screen at 125% scaling is 1093x614. This is what a frame, a title bar and a task bar leave of it.
SMALLEST_WINDOW = QSize(1088, 534)

_DESIGN = QSize(1366, 768)
_DESIGN_HEIGHT_LESS_BARS = 690
# At 125% scaling this draws everything as large as it is on an unscaled screen.
_SMALLEST_SCALE = 0.8
_SCALE_STEPS = 20
_CONTROLS = Path(tablekeeper_resources.__file__).parent / "controls"
_scale = 0.0
_text_size = 1.0


def scale() -> float:
    return _scale or 1.0


def text_size() -> float:
    """The factor by which the user has enlarged text."""
    return _text_size


def px(size: float) -> int:
    """Theme pixels as the window's pixels."""
    return round(size * scale())


def scale_for(window: QSize) -> float:
    """The scale that suits a window, in steps of a twentieth."""
    by_width = window.width() / _DESIGN.width()
    # A title bar and a task bar must not shrink the targets on a 1366x768 screen.
    by_height = max(window.height() / _DESIGN.height(), min(1, window.height() / _DESIGN_HEIGHT_LESS_BARS))
    fitting = max(_SMALLEST_SCALE, min(by_width, by_height))
    return int(fitting * _SCALE_STEPS) / _SCALE_STEPS


@lru_cache(maxsize=256)
def font(size: int, bold: bool = False, stretch: int = 0) -> QFont:
    """`stretch` is the letters' width in per cent, or 0 for their own."""
    made = QFont(QApplication.font().family())
    made.setPixelSize(max(1, size))
    made.setBold(bold)
    made.setStretch(stretch)
    # A ligature would spoil a hash that is copied from a PDF.
    made.setFeature(QFont.Tag("liga"), 0)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


def use(new_scale: float, new_text_size: float) -> None:
    """Restyle the whole application at this scale and text size."""
    global _scale, _text_size
    app = QApplication.instance()
    if (new_scale, new_text_size) == (_scale, _text_size) or not isinstance(app, QApplication):
        return
    if not _scale:
        app.setStyle("Fusion")
        app.setPalette(_palette())
    _scale = new_scale
    _text_size = new_text_size
    app.setStyleSheet(_style_sheet())


def _palette() -> QPalette:
    palette = QPalette(QColor(CONTROL), QColor(BACKGROUND))
    role = QPalette.ColorRole
    colours = {role.Base: BACKGROUND, role.AlternateBase: RAISED, role.Highlight: GOLD, role.HighlightedText: INK}
    colours |= {role.PlaceholderText: MUTED, role.Link: GOLD}
    colours |= {role.Text: TEXT, role.WindowText: TEXT, role.ButtonText: TEXT}
    for colour_role, colour in colours.items():
        palette.setColor(colour_role, QColor(colour))
    return palette


def _style_sheet() -> str:
    """A widget picks its look with the `role` property: see `kit.forms`."""

    def type_size(size: int) -> str:
        return f"font-size: {px(size * _text_size)}px;"

    def picture(name: str, size: int) -> str:
        return f'image: url("{(_CONTROLS / name).as_posix()}.png"); width: {px(size)}px; height: {px(size)}px;'

    round_corners = f"border-radius: {px(7)}px;"
    target = f"min-height: {px(TOUCH) - 4}px;"
    return f"""
    QWidget {{ {type_size(14)} }}
    QFrame[role=panel] {{ background: {PANEL}; border-radius: {px(10)}px; }}
    QFrame[role=dialog] {{ background: {PANEL}; border: 1px solid {OUTLINE}; border-radius: {px(12)}px; }}
    QLabel[role=title] {{ {type_size(20)} font-weight: bold; color: {GOLD}; }}
    QLabel[role=heading] {{ {type_size(13)} font-weight: bold; color: {MUTED}; }}
    QLabel[role=strong] {{ {type_size(16)} font-weight: bold; }}
    QLabel[role=teaching] {{ {type_size(21)} }}
    QLabel[role=large] {{ {type_size(16)} }}
    QLabel[role=large-warning] {{ {type_size(16)} color: {GOLD}; }}
    QLabel[role=passed], QLabel[role=failed] {{ font-size: {px(34)}px; font-weight: bold; color: {GOOD}; }}
    QLabel[role=failed] {{ color: {BAD}; }}
    QLabel[role=muted] {{ {type_size(13)} color: {MUTED}; }}
    QLabel[role=good] {{ color: {GOOD}; font-weight: bold; }}
    QLabel[role=warning] {{ color: {GOLD}; }}
    QLabel[role=refusal] {{ background: {REFUSAL}; padding: {px(8)}px; {round_corners} }}
    QPushButton {{ background: {CONTROL}; color: {TEXT}; border: 2px solid transparent; padding: 0 {px(12)}px;
        outline: none; {round_corners} {target} }}
    QPushButton:hover {{ background: {CONTROL_HOVER}; }}
    QPushButton:pressed {{ background: {OUTLINE}; }}
    QPushButton:focus {{ border-color: {TEXT}; }}
    QPushButton:checked {{ border-color: {GOLD}; color: {GOLD}; }}
    QPushButton[role=primary] {{ background: {GOLD}; color: {INK}; font-weight: bold; }}
    QPushButton[role=primary]:hover {{ background: {GOLD_HOVER}; }}
    QPushButton[role=key] {{ font-size: {px(17)}px; font-weight: bold; padding: 0; }}
    QPushButton[role=small] {{ font-size: {px(12)}px; padding: 0; }}
    QPushButton[role=tab] {{ background: transparent; color: {MUTED}; padding: 0 {px(14)}px; }}
    QPushButton[narrow=true] {{ padding: 0; }}
    QPushButton[role=tab]:hover {{ color: {TEXT}; }}
    QPushButton[role=tab]:checked {{ background: {CONTROL}; color: {TEXT}; border-color: transparent; }}
    QPushButton:checked:focus, QPushButton[role=tab]:checked:focus {{ border-color: {TEXT}; }}
    QPushButton:disabled, QPushButton[role=primary]:disabled {{ background: {RAISED}; color: {DISABLED}; }}
    QPushButton::menu-indicator {{ width: 0; }}
    QLineEdit {{ background: {BACKGROUND}; border: 2px solid {OUTLINE}; padding: 0 {px(8)}px;
        {round_corners} {target} }}
    QLineEdit:focus {{ border-color: {GOLD}; }}
    QLineEdit[role=faulty] {{ border: 2px dashed {BAD}; }}
    QLineEdit:disabled, QComboBox:disabled, QCheckBox:disabled {{ color: {DISABLED}; }}
    QComboBox, QAbstractSpinBox {{ background: {CONTROL}; border: 2px solid transparent; padding: 0 {px(8)}px;
        {round_corners} {target} }}
    QComboBox:editable, QAbstractSpinBox {{ background: {BACKGROUND}; border-color: {OUTLINE}; }}
    QComboBox:focus, QAbstractSpinBox:focus {{ border-color: {GOLD}; }}
    QComboBox {{ combobox-popup: 0; }}
    QComboBox::drop-down {{ width: {px(36)}px; border: none; }}
    QAbstractSpinBox::up-button, QAbstractSpinBox::down-button {{ width: {px(36)}px; border: none; }}
    QComboBox::down-arrow, QAbstractSpinBox::down-arrow {{ {picture("down", 14)} }}
    QAbstractSpinBox::up-arrow {{ {picture("up", 14)} }}
    QComboBox QAbstractItemView {{ background: {RAISED}; selection-background-color: {GOLD}; selection-color: {INK}; }}
    QCheckBox, QRadioButton {{ min-height: {px(TOUCH)}px; spacing: {px(10)}px; padding-right: {px(8)}px; }}
    QCheckBox::indicator, QRadioButton::indicator {{ width: {px(20)}px; height: {px(20)}px;
        background: {BACKGROUND}; border: 2px solid {MUTED}; border-radius: {px(5)}px; }}
    QRadioButton::indicator {{ border-radius: {px(20) // 2 + 1}px; }}
    QCheckBox::indicator:checked, QRadioButton::indicator:checked {{ background: {GOLD}; border-color: {GOLD};
        {picture("tick", 20)} }}
    QCheckBox::indicator:focus, QRadioButton::indicator:focus {{ border-color: {TEXT}; }}
    QCheckBox::indicator:disabled {{ background: {RAISED}; border-color: {DISABLED}; }}
    QCheckBox::indicator:checked:disabled {{ background: {DISABLED}; }}
    QAbstractItemView {{ background: {BACKGROUND}; border: none; gridline-color: {CONTROL}; outline: none; }}
    QListView::item, QTreeView::item {{ min-height: {px(TOUCH)}px; padding: 0 {px(6)}px; }}
    QTableView::item {{ padding: 0 6px; }}
    QHeaderView::section {{ background: {RAISED}; color: {MUTED}; border: none; padding: 6px 9px; {type_size(13)} }}
    QListView[role=drawn] {{ background: transparent; }}
    QScrollArea, QScrollArea > QWidget > QWidget#contents, QScrollArea > QWidget#viewport {{
        background: transparent; border: none; }}
    QScrollBar {{ background: transparent; margin: 0; }}
    QScrollBar:vertical {{ width: {px(10)}px; }}
    QScrollBar:horizontal {{ height: {px(10)}px; }}
    QScrollBar::handle {{ background: {OUTLINE}; border-radius: {px(4)}px;
        min-height: {px(30)}px; min-width: {px(8)}px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
    QProgressBar {{ background: {CONTROL}; border: none; border-radius: {px(5)}px; max-height: {px(10)}px; }}
    QProgressBar::chunk {{ background: {GOLD}; border-radius: {px(5)}px; }}
    QMenu {{ background: {RAISED}; border: 1px solid {OUTLINE}; padding: {px(4)}px; }}
    QMenu::item {{ padding: 0 {px(22)}px; min-height: {px(TOUCH)}px; }}
    QMenu::item:selected {{ background: {GOLD}; color: {INK}; }}
    QMenu::item:disabled {{ color: {DISABLED}; }}
    QFileDialog QToolButton {{ background: {MUTED}; border: none; {round_corners} {target} min-width: {px(40)}px; }}
    QToolTip {{ background: {PAPER}; color: {INK}; border: none; padding: {px(6)}px; {type_size(14)} }}
    """
