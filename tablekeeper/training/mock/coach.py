"""What a coached table does for the trainee: it lays the wagers, and with a virtual shoe, supplies the cards."""

from msgspec.structs import replace

from tablekeeper.entry import intents
from tablekeeper.entry.intents import Intent
from tablekeeper.table import commands as c
from tablekeeper.table.decide import refusal
from tablekeeper.table.state import Table
from tablekeeper.training.mock.run import MockSettings
from tablekeeper.training.mock.virtual import from_the_shoe, suggested

_TYPED_CARDS = (intents.EnterCard, intents.GiveSuit, intents.StartTen, intents.RepeatOrTakeBack)


class Coach:
    """The simulated bettors and the virtual shoe of one coached table."""

    def __init__(self, choices: MockSettings) -> None:
        self._choices = choices
        self._layouts = 0
        # The shoe and the coup that last got wagers, so that a layout which the trainee clears stays clear.
        self._laid_for: tuple[int, int] | None = None

    def between_coups(self, table: Table) -> c.Command | None:
        """What happens by itself before a coup: the virtual shoe is changed or burned, and then the bettors bet."""
        if table.coup.size:
            return None
        if self._choices.virtual:
            command = from_the_shoe(table, self._choices.seed)
            if not isinstance(command, c.DealCard):
                return command
        coup = (table.shoe_number, table.number)
        if table.wagers or coup == self._laid_for:
            return None
        wagers = c.SetWagers(suggested(table.rules, self._choices.level, self._choices.seed, self._layouts + 1))
        if refusal(table, wagers):
            return None
        self._laid_for = coup
        self._layouts += 1
        return wagers

    def has_card_to_give(self, table: Table) -> bool:
        return self._choices.virtual and not table.coup.complete

    def ignores(self, intent: Intent) -> bool:
        """With a virtual shoe, no card is typed."""
        return self._choices.virtual and isinstance(intent, _TYPED_CARDS)

    def draw(self, intent: Intent, table: Table) -> c.Command | None:
        """The virtual shoe's next card, if the intent asks for it: by aiming at a hand, or by confirming."""
        aimed = self._choices.virtual and isinstance(intent, intents.Aim)
        confirmed = isinstance(intent, intents.Confirm) and self.has_card_to_give(table)
        if not (aimed or confirmed):
            return None
        command = from_the_shoe(table, self._choices.seed)
        if isinstance(intent, intents.Aim) and isinstance(command, c.DealCard):
            return replace(command, aim=intent.hand)
        return command
