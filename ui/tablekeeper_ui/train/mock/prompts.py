"""What the mock table asks of a trainee. No prompt gives the right answer away."""

from tablekeeper.betting.bets import Wager
from tablekeeper.entry.intents import DeclareWinner
from tablekeeper.game.coup import Hand, Winner
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.mock.trainee_coup import Stage, TraineeCoup
from tablekeeper.training.questions import show_wager
from tablekeeper_ui.felt.prompt import Action, Prompt, ask_for_detail, confirming


def prompt_for(coup: TraineeCoup, aim: Hand | None) -> Prompt:
    """For every stage but taking and paying."""
    names = coup.rules.names
    if coup.stage is Stage.DEALING:
        return Prompt(_what_to_deal(coup, aim), _how_to_deal(coup), actions=(confirming(tr("No more cards")),))
    if coup.stage is Stage.DECLARING:
        results = (
            Action(DeclareWinner(Winner.PLAYER), f"←  {names.of(Winner.PLAYER)}"),
            Action(DeclareWinner(Winner.TIE), names.of(Winner.TIE), key="T"),
            Action(DeclareWinner(Winner.BANKER), names.of(Winner.BANKER), key="→"),
        )
        return Prompt(tr("Declare the result"), tr("Call it aloud, then enter it."), actions=results)
    if coup.asked:
        return ask_for_detail(coup.asked, names, tr("A wager on the layout could depend on it."))
    finish = confirming(tr("Finish the coup"))
    return Prompt(tr("Is the layout settled?"), tr("Backspace takes back a typing slip."), actions=(finish,))


def paying_prompt(wager: Wager, paid: int | None, rules: HouseRules) -> Prompt:
    """Ask what is done with a wager, or once it is `paid`, what goes in its commission box."""
    if paid is None:
        headline = tr("{wager}: take, leave or pay?", wager=show_wager(wager, rules))
        return Prompt(headline, tr("Pay the winnings without the stake. ↑ and ↓, or a touch, pick another wager."))
    headline = tr("{wager}: what goes in the box?", wager=show_wager(wager, rules))
    return Prompt(headline, tr("You paid {paid}. Now mark the commission.", paid=rules.currency.show(paid)))


def _what_to_deal(coup: TraineeCoup, aim: Hand | None) -> str:
    if aim:
        return tr("Enter the card that went to {hand}", hand=coup.rules.names.of(aim))
    if coup.coup.size:
        return tr("Which hand gets the next card, if any?")
    if coup.packet:
        return tr("Deal the coup")
    return tr("Set out these wagers, then deal") if coup.wagers else tr("Place bets, then deal")


def _how_to_deal(coup: TraineeCoup) -> str:
    if coup.packet:
        return tr("← or → deals a card to that hand. So does touching it.")
    if coup.wants_suits:
        return tr("← or → for the hand, then the card and its suit.")
    return tr("← or → for the hand, then the card.")
