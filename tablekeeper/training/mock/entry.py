"""A trainee's intents as moves, while the cards are dealt and the result is declared."""

from tablekeeper.entry import intents
from tablekeeper.entry.cards import detail_given
from tablekeeper.entry.intents import Intent
from tablekeeper.errors import Refusal
from tablekeeper.game.cards import CARDS
from tablekeeper.game.coup import OPENING_CARDS, Coup, Hand, Winner
from tablekeeper.house.rules import HouseRules
from tablekeeper.table import commands as c
from tablekeeper.table.decide import decide
from tablekeeper.table.events import WagersSet
from tablekeeper.table.state import Table
from tablekeeper.text import tr
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.staging import Irregularity
from tablekeeper.training.mock.trainee_coup import Stage, TraineeCoup

REFER = intents.Shortcut("I")
REFERRALS = {intents.Shortcut(str(number)): kind for number, kind in enumerate(Irregularity, 1)}
ENDS_SHOE = intents.Aim(Hand.BANKER)
GOES_ON_WITH_SHOE = intents.Aim(Hand.PLAYER)
# T is a ten while cards are dealt, and a tie once they are all out.
_DECLARES: dict[Intent, Winner] = {
    **{intents.DeclareWinner(winner): winner for winner in Winner},
    intents.Aim(Hand.PLAYER): Winner.PLAYER,
    intents.Aim(Hand.BANKER): Winner.BANKER,
    intents.EnterCard(CARDS["T"]): Winner.TIE,
    intents.Shortcut("P"): Winner.PLAYER,
    intents.Shortcut("B"): Winner.BANKER,
}


def moves_meant(intent: Intent, coup: TraineeCoup, aim: Hand | None) -> list[m.Move]:
    """The moves that an intent makes. Where no card is typed, Enter deals the rest of the first four."""
    if not (isinstance(intent, intents.Confirm) and coup.stage is Stage.DEALING and coup.packet):
        move = _move_for(intent, coup, aim)
        return [move] if move else []
    moves: list[m.Move] = []
    cards = coup.coup
    while hand := opening_hand(cards, coup.rules):
        moves.append(m.Dealt(hand, coup.packet[cards.size]))
        cards = cards.with_card(hand, coup.packet[cards.size])
    return moves or [m.Stood()]


def opening_hand(cards: Coup, rules: HouseRules) -> Hand | None:
    """Whose card is next among the first four. Those are no decision, so they need no aim."""
    return cards.next_entry(rules.entry_order) if cards.size < OPENING_CARDS else None


def _move_for(intent: Intent, coup: TraineeCoup, aim: Hand | None) -> m.Move | None:
    """Raises a `Refusal` for a third card that has been aimed nowhere."""
    if takes_back(intent, coup):
        return m.TakenBack()
    confirmed = isinstance(intent, intents.Confirm)
    match coup.stage:
        case Stage.TURNING if isinstance(intent, intents.EnterCard):
            return m.Turned(intent.card)
        case Stage.CALLING_SHOE if isinstance(intent, intents.Aim):
            return m.ShoeCalled(ends=intent == ENDS_SHOE)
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


def burn_counted(digits: str) -> m.BurnCounted:
    if not digits.isdecimal():
        raise Refusal(tr("Type how many cards you burn, as a whole number."))
    return m.BurnCounted(int(digits))


def takes_back(intent: Intent, coup: TraineeCoup) -> bool:
    """The keypad's spare key takes back only while a card is out. Before that it repeats the wagers."""
    spare_key = isinstance(intent, intents.RepeatOrTakeBack) and bool(coup.coup.size)
    return spare_key or isinstance(intent, intents.TakeBackLast)


def assessors_move(intent: Intent, coup: TraineeCoup) -> m.Move | None:
    """The move that an assessor's intent makes with the cards, if any. The tableau says where each one goes."""
    if takes_back(intent, coup):
        return m.TakenBack()
    owed = coup.coup.next_entry(coup.rules.entry_order)
    if isinstance(intent, intents.Confirm):
        if coup.stage is Stage.SETTLED:
            return m.Closed()
        return m.DealtOut() if coup.packet and owed else None
    if coup.asked:
        return _named(detail_given(intent, coup.coup, coup.asked.place, coup.asked))
    if coup.packet:
        return None
    if not isinstance(intent, intents.EnterCard):
        return _named(detail_given(intent, coup.coup, coup.last_place, None))
    if owed is None:
        raise Refusal(tr("No more cards."), tr("If the trainee drew one, mark the cards wrong and have it put right."))
    return m.Dealt(intent.hand or owed, intent.card, intent.by_camera)


def moves_for(command: c.Command, table: Table) -> list[m.Move]:
    """The moves that do what a command about wagers would do at the live `table`. This raises its refusals."""
    if isinstance(command, c.WithdrawCards):
        return [m.TakenBack()] * table.coup.size
    if isinstance(command, c.TakeBack):
        return [m.TakenBack()]
    return [m.Staked(event.wagers) for event in decide(table, command) if isinstance(event, WagersSet)]


def _virtual_card(intent: Intent, coup: TraineeCoup) -> m.Move | None:
    # A camera reports the card as well as its hand, but the shoe's order is known already.
    hand = intent.hand if isinstance(intent, intents.Aim | intents.EnterCard) else None
    by_camera = isinstance(intent, intents.EnterCard) and intent.by_camera
    return m.Dealt(hand, coup.next_card, by_camera) if hand and coup.next_card else None


def _real_card(intent: Intent, coup: TraineeCoup, aim: Hand | None) -> m.Move | None:
    if not isinstance(intent, intents.EnterCard):
        return _named(detail_given(intent, coup.coup, coup.last_place, None))
    hand = intent.hand or aim or opening_hand(coup.coup, coup.rules)
    if hand is None:
        raise Refusal(tr("Which hand did it go to?"), tr("Press ← or →, or touch the hand, then enter the card."))
    return m.Dealt(hand, intent.card, intent.by_camera)


def _named(detail: c.NameCard | None) -> m.Named | None:
    return m.Named(detail.place.hand, detail.place.position, detail.card) if detail else None
