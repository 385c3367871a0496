"""The side of the table from which every layout on this computer is seen."""

from PySide6.QtCore import QObject, Signal

from tablekeeper_ui.preferences import recall, remember

_KEY = "layout_from"
_DEALER = "dealer"


class _Viewpoint(QObject):
    """`turned` carries whether layouts are now seen from the dealer's side."""

    turned = Signal(bool)


viewpoint = _Viewpoint()


def from_dealers_side() -> bool:
    return recall(_KEY) == _DEALER


def view_from_dealers_side(dealers: bool) -> None:
    """Turn every layout to the dealer's side, or back to the bettors'."""
    if dealers != from_dealers_side():
        remember(_KEY, _DEALER if dealers else "bettors")
        viewpoint.turned.emit(dealers)
