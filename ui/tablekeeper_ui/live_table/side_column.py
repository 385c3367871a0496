"""The column beside the live table's felt."""

from PySide6.QtWidgets import QWidget

from tablekeeper.table.state import Table
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.felt.settlement import SettlementPanel
from tablekeeper_ui.kit.layouts import column
from tablekeeper_ui.kit.main_and_side import GAP
from tablekeeper_ui.live_table.shoe_panel import ShoePanel


class SideColumn(QWidget):
    """The settlement over the shoe. `empty` is what the settlement says while there is no wager."""

    def __init__(self, table: Table, empty: str) -> None:
        super().__init__()
        self.settlement = SettlementPanel(Scene.of(table), empty)
        self.shoe = ShoePanel(table)
        self.setLayout(column(self.settlement, self.shoe, spacing=GAP, stretch=(72, 28)))

    def show_table(self, table: Table, scene: Scene) -> None:
        self.settlement.show_scene(scene)
        self.shoe.show_table(table)
