"""Taking and paying: which wager is in hand, and the amount being made up for it."""

from tablekeeper.betting.bets import Outcome, Wager
from tablekeeper.text import tr
from tablekeeper.training.mock.moves import Handled, Move, TakenBack
from tablekeeper.training.mock.trainee_coup import Stage, TraineeCoup
from tablekeeper.training.questions import show_wager
from tablekeeper_ui.felt.prompt import Prompt
from tablekeeper_ui.train import keys
from tablekeeper_ui.train.question.amounts import LEAVE, TAKE, AmountPad

_WAYS = {keys.DOWN: 1, keys.RIGHT: 1, keys.UP: -1, keys.LEFT: -1}


class Paying:
    """Where commission goes in boxes, the amount paid is held while the commission is asked for."""

    def __init__(self, trial: TraineeCoup) -> None:
        self.trial, self.pad = trial, AmountPad(trial.rules)
        self.chosen: Wager | None = None
        self._paid: int | None = None

    @property
    def typing(self) -> bool:
        return bool(self.pad.display.shown) or self._paid is not None

    def follow(self, trial: TraineeCoup) -> None:
        """After a move the next waiting wager is in hand; after a slip, the one that was taken back."""
        before, self.trial, waiting = self.trial, trial, trial.waiting
        if trial.stage is not Stage.SETTLING:
            self.choose(None)
        elif len(trial.handled) < len(before.handled):
            self.choose(next(wager for wager in waiting if before.handling(wager)))
        elif self.chosen not in waiting:
            self._step(1)
        else:
            self.choose(self.chosen)

    def choose(self, wager: Wager | None) -> None:
        self.chosen, self._paid = wager, None
        self.pad.start(self.trial.rules, settling=True)

    def _step(self, way: int) -> None:
        layout, waiting = self.trial.layout[::way], self.trial.waiting
        after = layout.index(self.chosen) + 1 if self.chosen in layout else 0
        self.choose(next(wager for wager in layout[after:] + layout if wager in waiting))

    def press(self, key: str) -> Move | None:
        """The move that a key of `keys.typed` completes, if any. Raises if the amount cannot be read."""
        wager = self.chosen
        if wager is None or self.pad.edit(key):
            return None
        if key in (TAKE, LEAVE) and self._paid is None:
            return Handled(wager.seat, wager.bet, Outcome.LOSE if key == TAKE else Outcome.PUSH)
        if key == keys.ENTER:
            return self._pay(wager, self.pad.amount())
        if key == keys.BACK and self._paid is None:
            return TakenBack()
        if key in _WAYS:
            self._step(_WAYS[key])
        elif key in (keys.BACK, keys.ESCAPE):
            self.choose(wager)
        return None

    def _pay(self, wager: Wager, amount: int) -> Handled | None:
        if self._paid is not None:
            return Handled(wager.seat, wager.bet, Outcome.WIN, self._paid, amount)
        if not amount or not self.trial.has_box(wager):
            return Handled(wager.seat, wager.bet, Outcome.WIN if amount else Outcome.PUSH, amount)
        self._paid = amount
        self.pad.start(self.trial.rules, settling=False)
        return None

    def prompt(self, wager: Wager) -> Prompt:
        rules = self.trial.rules
        if self._paid is None:
            headline = tr("{wager}: take, leave or pay?", wager=show_wager(wager, rules))
            return Prompt(headline, tr("Pay the winnings without the stake. ↑ and ↓, or a touch, pick another wager."))
        headline = tr("{wager}: what goes in the box?", wager=show_wager(wager, rules))
        return Prompt(headline, tr("You paid {paid}. Now mark the commission.", paid=rules.currency.show(self._paid)))
