"""A trainee's intents as moves, while the cards are dealt and the result is declared."""

from tablekeeper.entry import intents
from tablekeeper.entry.cards import detail_given
from tablekeeper.entry.intents import Intent
from tablekeeper.errors import Refusal
from tablekeeper.game.cards import CARDS
from tablekeeper.game.coup import Hand, Winner
from tablekeeper.table import commands as c
from tablekeeper.table.decide import decide
from tablekeeper.table.events import WagersSet
from tablekeeper.table.state import Table
from tablekeeper.text import tr
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.trainee_coup import Stage, TraineeCoup

# T is a ten while cards are dealt, and a tie once they are all out.
_DECLARES: dict[Intent, Winner] = {
    **{intents.DeclareWinner(winner): winner for winner in Winner},
    intents.Aim(Hand.PLAYER): Winner.PLAYER,
    intents.Aim(Hand.BANKER): Winner.BANKER,
    intents.EnterCard(CARDS["T"]): Winner.TIE,
    intents.Shortcut("P"): Winner.PLAYER,
    intents.Shortcut("B"): Winner.BANKER,
}


def move_for(intent: Intent, coup: TraineeCoup, aim: Hand | None) -> m.Move | None:
    """The move that an intent makes, if any. Raises a `Refusal` for a card that has been aimed nowhere."""
    if isinstance(intent, intents.TakeBackLast) or (isinstance(intent, intents.RepeatOrTakeBack) and coup.steps):
        return m.TakenBack()
    confirmed = isinstance(intent, intents.Confirm)
    match coup.stage:
        case Stage.DEALING if confirmed and not coup.coup.size:
            # A second Enter, after the wagers or the last coup.
            return None
        case Stage.DEALING if confirmed:
            return m.Stood()
        case Stage.DEALING:
            return _virtual_card(intent, coup) if coup.packet else _real_card(intent, coup, aim)
        case Stage.DECLARING if intent in _DECLARES:
            return m.Declared(_DECLARES[intent])
        case Stage.NAMING if coup.asked:
            return _named(detail_given(intent, coup.coup, coup.asked.place, coup.asked))
        case Stage.SETTLED if confirmed:
            return m.Closed()
    return None


def moves_for(command: c.Command, table: Table) -> list[m.Move]:
    """The moves that do what a command about wagers would do at the live `table`. This raises its refusals."""
    if isinstance(command, c.WithdrawCards):
        return [m.TakenBack()] * table.coup.size
    if isinstance(command, c.TakeBack):
        return [m.TakenBack()]
    return [m.Staked(event.wagers) for event in decide(table, command) if isinstance(event, WagersSet)]


def _virtual_card(intent: Intent, coup: TraineeCoup) -> m.Move | None:
    if isinstance(intent, intents.Aim) and coup.next_card:
        return m.Dealt(intent.hand, coup.next_card)
    return None


def _real_card(intent: Intent, coup: TraineeCoup, aim: Hand | None) -> m.Move | None:
    if not isinstance(intent, intents.EnterCard):
        return _named(detail_given(intent, coup.coup, coup.last_place, None))
    hand = intent.hand or aim
    if hand is None:
        raise Refusal(tr("Which hand did it go to?"), tr("Press ← or →, or touch the hand, then enter the card."))
    return m.Dealt(hand, intent.card)


def _named(detail: c.NameCard | None) -> m.Named | None:
    return m.Named(detail.place.hand, detail.place.position, detail.card) if detail else None
