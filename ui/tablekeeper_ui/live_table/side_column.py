"""The column beside the live table's felt."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tablekeeper.table.state import Table
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.felt.settlement import SettlementPanel
from tablekeeper_ui.kit.main_and_side import GAP
from tablekeeper_ui.live_table.owed_notice import OwedNotice
from tablekeeper_ui.live_table.shoe_panel import FOLDED_HEIGHT, ShoePanel
from tablekeeper_ui.theme import px

_SHOE_SHARE = 0.27


class SideColumn(QWidget):
    """Any money still owed, the settlement and the shoe. `empty` is what the settlement says with no wager.

    The shoe's rank counts give way while there is a list to work through. Its buttons stay where they are.
    """

    def __init__(self, table: Table, empty: str) -> None:
        super().__init__()
        self.owed = OwedNotice(table)
        self.settlement = SettlementPanel(Scene.of(table), empty)
        self.shoe = ShoePanel(table)
        self._folded = False
        for part in (self.owed, self.settlement, self.shoe):
            part.setParent(self)

    def show_table(self, table: Table, scene: Scene) -> None:
        before = self._folded, self.owed.wanted_height
        self._folded = bool(scene.result and scene.result.payouts)
        self.owed.show_table(table)
        self.shoe.show_table(table)
        if before == (self._folded, self.owed.wanted_height):
            self.settlement.show_scene(scene)
            return
        with self.settlement.changing():
            self._arrange()
            self.settlement.show_scene(scene)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        shoe = px(FOLDED_HEIGHT) if self._folded else round(self.height() * _SHOE_SHARE)
        self.shoe.setGeometry(0, self.height() - shoe, self.width(), shoe)
        owed = px(self.owed.wanted_height)
        self.owed.setGeometry(0, 0, self.width(), owed)
        self.owed.setVisible(owed > 0)
        top = owed + px(GAP) if owed else 0
        self.settlement.setGeometry(0, top, self.width(), self.height() - top - shoe - px(GAP))
