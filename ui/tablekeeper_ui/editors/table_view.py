"""The whole table as the dealer sees it. The live table and the mock table both build on it."""

from PySide6.QtWidgets import QWidget

from tablekeeper.entry.amounts import adding_chip
from tablekeeper.entry.intents import PlaceWagers, PointAtSpot
from tablekeeper.entry.keys import Expecting
from tablekeeper.errors import TablekeeperError
from tablekeeper_ui.editors.bet_line import BetLine
from tablekeeper_ui.editors.card_keys import CardKeyStrip
from tablekeeper_ui.felt.felt import Felt
from tablekeeper_ui.felt.prompt import Action, Prompt, Tone
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.inputs.route import Receiver
from tablekeeper_ui.kit.problems import as_shown


class TableView(Receiver):
    """A felt with its card keys and bet line, and a `side` column. Subclasses fill that, and place all three."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.felt = Felt(scene)
        self.strip = CardKeyStrip(scene.rules)
        self.side = QWidget()
        for part in (self.felt, self.strip, self.side):
            part.setParent(self)
        self.bet_line = BetLine(self.felt.prompt, self)

    @property
    def expecting(self) -> Expecting:
        return Expecting.CARDS

    def chip_placed(self, touch: PointAtSpot) -> PlaceWagers:
        """What touching a box means while bets are open: the chip in hand goes there."""
        scene = self.felt.scene
        # The wagers of a coup that is over are only on show.
        standing = () if scene.result else scene.wagers
        return adding_chip(standing, touch.spot, self.strip.rack.amount)

    def tell(
        self, headline: str, detail: str = "", tone: Tone = Tone.REFUSAL, actions: tuple[Action, ...] = ()
    ) -> None:
        """Show a message on the prompt bar until the next intent. Without `actions`, the bar's buttons stay."""
        self.felt.side_bets.hide()
        self.felt.prompt.show_prompt(Prompt(headline, detail, tone, actions or self.felt.prompt.prompt.actions))

    def show_hint(self, headline: str, detail: str) -> None:
        self.tell(headline, detail, Tone.WARNING)

    def show_refusal(self, problem: TablekeeperError) -> None:
        shown = as_shown(problem)
        self.tell(shown.headline, shown.detail)

    def focusNextPrevChild(self, forward: bool) -> bool:
        # Tab must not carry the card keys away.
        return not self.hasFocus() and super().focusNextPrevChild(forward)
