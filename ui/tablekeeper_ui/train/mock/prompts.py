"""What the mock table asks of a trainee. No prompt gives the right answer away."""

from tablekeeper.betting.bets import Wager
from tablekeeper.entry.intents import DeclareWinner
from tablekeeper.game.coup import Hand, Winner
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.mock.entry import ENDS_SHOE, GOES_ON_WITH_SHOE, REFERRALS, opening_hand
from tablekeeper.training.mock.procedure import show_irregularity, show_ruling
from tablekeeper.training.mock.trainee_coup import Stage, TraineeCoup
from tablekeeper.training.questions import show_wager
from tablekeeper_ui.felt.prompt import Action, Prompt, Tone, ask_for_detail, confirming


def prompt_for(coup: TraineeCoup, aim: Hand | None) -> Prompt:
    """For every stage but counting the burn, taking and paying."""
    names = coup.rules.names
    if coup.stage is Stage.DEALING:
        return _dealing_prompt(coup, aim)
    if coup.stage is Stage.TURNING:
        return Prompt(tr("A new shoe: turn a card for the burn"), tr("Enter the card that you turned."))
    if coup.stage is Stage.CALLING_SHOE:
        ways = (Action(GOES_ON_WITH_SHOE, f"←  {tr('One more coup')}"), Action(ENDS_SHOE, tr("End the shoe"), key="→"))
        return Prompt(tr("The cut card is out. What now?"), actions=ways)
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


def paying_prompt(wager: Wager, paid: int | None, rules: HouseRules, *, hidden: bool) -> Prompt:
    """Ask what is done with a wager, or once it is `paid`, what goes in its commission box."""
    if paid is None:
        headline = tr("{wager}: take, leave or pay?", wager=show_wager(wager, rules, hidden))
        return Prompt(headline, tr("Pay the winnings without the stake. ↑ and ↓, or a touch, pick another wager."))
    headline = tr("{wager}: what goes in the box?", wager=show_wager(wager, rules, hidden))
    return Prompt(headline, tr("You paid {paid}. Now mark the commission.", paid=rules.currency.show(paid)))


def burn_prompt(coup: TraineeCoup, digits: str) -> Prompt:
    headline = f"{tr('A new shoe: how many cards do you burn?')}  {digits}".strip()
    turned = tr("The card turned is the {card}. Do not count it.", card=coup.turned.face) if coup.turned else ""
    return Prompt(headline, f"{turned} {tr('Type the number.')}".strip(), actions=(confirming(tr("Burn them")),))


def referral_prompt() -> Prompt:
    kinds = tuple(Action(intent, kind.label, key=intent.key) for intent, kind in REFERRALS.items())
    return Prompt(tr("What is wrong?"), tr("Esc goes back."), Tone.WARNING, kinds)


def answer_to_referral(before: TraineeCoup, after: TraineeCoup) -> tuple[str, str, Tone]:
    """What the supervisor says on being called."""
    if after.referred and not before.referred:
        return show_ruling(after), show_irregularity(after), Tone.CALL
    return tr("The supervisor finds no such thing."), tr("Carry on with the coup."), Tone.CALL


def _dealing_prompt(coup: TraineeCoup, aim: Hand | None) -> Prompt:
    opening = opening_hand(coup.coup, coup.rules) is not None
    if opening and coup.packet:
        return Prompt(tr("Deal the coup"), tr("Enter deals the first four cards."), actions=(confirming(tr("Deal")),))
    actions = () if opening else (confirming(tr("No more cards")),)
    return Prompt(_what_to_deal(coup, aim, opening), _how_to_deal(coup, opening), actions=actions)


def _what_to_deal(coup: TraineeCoup, aim: Hand | None, opening: bool) -> str:
    if aim:
        return tr("Enter the card that went to {hand}", hand=coup.rules.names.of(aim))
    if not opening:
        return tr("Which hand gets the next card, if any?")
    if coup.coup.size:
        return tr("Enter the next card")
    return tr("Set out these wagers, then deal") if coup.wagers else tr("Place bets, then deal")


def _how_to_deal(coup: TraineeCoup, opening: bool) -> str:
    if coup.packet:
        return tr("← or → deals a card to that hand. So does touching it.")
    if opening and coup.wants_suits:
        return tr("Enter the first four cards in order, each with its suit.")
    if opening:
        return tr("Enter the first four cards in order. They need no arrow.")
    if coup.wants_suits:
        return tr("← or → for the hand, then the card and its suit.")
    return tr("← or → for the hand, then the card.")
