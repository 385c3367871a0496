"""Dealing and declaring with no help: the trainee's presses as moves, and prompts that give nothing away."""

from tablekeeper.errors import Refusal
from tablekeeper.game.cards import CARDS, TENS
from tablekeeper.game.coup import CardPlace, Hand, Winner
from tablekeeper.text import tr
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.trainee_coup import Stage, TraineeCoup
from tablekeeper_ui.felt.prompt import Action, Prompt, Tone
from tablekeeper_ui.inputs.keyboard import Means, Press

ENTER = "enter"
# T is a ten while cards are dealt, and a tie once they are all out.
DECLARING = {
    Press(Means.AIM, Hand.PLAYER): Winner.PLAYER,
    Press(Means.AIM, Hand.BANKER): Winner.BANKER,
    Press(Means.RANK, "T"): Winner.TIE,
    Press(Means.LETTER, "P"): Winner.PLAYER,
    Press(Means.LETTER, "B"): Winner.BANKER,
}


def move_for(press: Press, trial: TraineeCoup, aim: Hand | None) -> m.Move | None:
    """Raises a `Refusal` for a card that has been aimed nowhere."""
    if press.means is Means.BACK or (press.means is Means.PLUS and trial.steps):
        return m.TakenBack()
    if trial.stage is Stage.DEALING:
        return m.Stood() if press.means is Means.ENTER else _card(press, trial, aim)
    if trial.stage is Stage.DECLARING and press in DECLARING:
        return m.Declared(DECLARING[press])
    if asked := trial.asked:
        card = trial.coup.card(asked.place)
        if asked.rank and press.means is Means.RANK and press.value in TENS:
            return _named(asked.place, press.value + card.suit)
        return _named(asked.place, card.rank + press.value) if press.means is Means.SUIT else None
    return m.Closed() if trial.stage is Stage.SETTLED and press.means is Means.ENTER else None


def _named(place: CardPlace, text: str) -> m.Named:
    return m.Named(place.hand, place.position, CARDS[text])


def _card(press: Press, trial: TraineeCoup, aim: Hand | None) -> m.Move | None:
    if trial.packet:
        card = trial.next_card
        return m.Dealt(Hand(press.value), card) if card and press.means is Means.AIM else None
    if press.means is Means.RANK:
        if aim is None:
            raise Refusal(tr("Which hand did it go to? Press ← or →, or touch the hand, then enter the card."))
        return m.Dealt(aim, CARDS[press.value])
    if press.means is Means.SUIT and (place := trial.last_place):
        return _named(place, trial.coup.card(place).rank + press.value)
    return None


def prompt_for(trial: TraineeCoup, aim: Hand | None) -> Prompt:
    names = trial.rules.names
    if trial.stage is Stage.DEALING:
        return Prompt(*_dealing_words(trial, aim), actions=(Action(ENTER, tr("No more cards  ⏎"), primary=True),))
    if trial.stage is Stage.DECLARING:
        keys = {Winner.PLAYER: "←  {}", Winner.TIE: "{}  T", Winner.BANKER: "{}  →"}
        actions = tuple(Action(winner, key.format(names.of(winner))) for winner, key in keys.items())
        return Prompt(tr("Declare the result"), tr("Call it aloud, then enter it."), actions=actions)
    if asked := trial.asked:
        facts = {"hand": names.of(asked.place.hand), "number": asked.place.position + 1}
        why = tr("A wager on the layout could depend on it.")
        if asked.rank:
            return Prompt(tr("{hand}, card {number}: 10, J, Q or K?", **facts), why, Tone.WARNING)
        return Prompt(
            tr("{hand}, card {number}: which suit?", **facts), f"{why} {tr('Press S, H, D or C.')}", Tone.WARNING
        )
    finish = (Action(ENTER, tr("Finish the coup  ⏎"), primary=True),)
    return Prompt(tr("Is the layout settled?"), tr("Backspace takes back a typing slip."), actions=finish)


def _dealing_words(trial: TraineeCoup, aim: Hand | None) -> tuple[str, str]:
    if trial.packet:
        how = tr("← or → deals a card to that hand. So does touching it.")
    elif trial.wants_suits:
        how = tr("← or → for the hand, then the card and its suit.")
    else:
        how = tr("← or → for the hand, then the card.")
    if aim:
        return tr("Enter the card that went to {hand}", hand=trial.rules.names.of(aim)), how
    if trial.coup.size:
        return tr("Which hand gets the next card, if any?"), how
    if trial.wagers and not trial.packet:
        return tr("Set out these wagers, then deal"), how
    return (tr("Deal the coup") if trial.packet else tr("Place bets, then deal")), how
