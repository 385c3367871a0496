"""What the prompt bar says while wagers are keyed or touched in."""

from dataclasses import replace

from tablekeeper.betting.bets import Spot
from tablekeeper.entry.intents import Cancel, Shortcut
from tablekeeper.entry.keys import UNDO_KEY
from tablekeeper.entry.wager_entry import WagerEntry
from tablekeeper.entry.walk import END_WALK, SeatWalk
from tablekeeper.game.coup import Hand
from tablekeeper.text import at_seat, tr
from tablekeeper_ui.felt.prompt import MOST_ACTIONS, Action, Prompt
from tablekeeper_ui.kit.forms import ENTER_KEY, ESCAPE_KEY

_HAND_KEYS = {Hand.PLAYER: "/", Hand.BANKER: "*"}


def with_wager_entry(usual: Prompt, entry: WagerEntry) -> Prompt:
    """The table's `usual` prompt, as the entry of wagers changes it."""
    if entry.walk:
        return _walking(entry.walk, entry.late)
    prompt = usual
    if entry.may_undo:
        undo = Action(Shortcut(UNDO_KEY), tr("Undo"), key=UNDO_KEY)
        prompt = replace(prompt, actions=(undo, *usual.actions[1 - MOST_ACTIONS :]))
    if entry.stake is not None:
        detail = tr("With no stake keyed, a box gets the bettor’s usual one. Done brings back the card keys.")
        return Prompt(tr("Key a stake, then touch its box"), detail, actions=prompt.actions)
    if typed := entry.cards_in_doubt:
        offer = tr("If {typed} was a wager, press {key}.", typed=typed, key=UNDO_KEY)
        return replace(prompt, detail=f"{offer} {prompt.detail}")
    if entry.may_walk:
        return replace(prompt, detail=f"{prompt.detail} {tr('Press + again to go seat by seat.')}")
    return prompt


def _walking(walk: SeatWalk, late: bool) -> Prompt:
    headline = at_seat(walk.seat, _seat_so_far(walk))
    buttons = (
        Action(Cancel(), tr("Cancel"), key=ESCAPE_KEY),
        Action(END_WALK, tr("Done"), primary=True, refusal=_unfinished(walk), key=END_WALK.character),
    )
    # A key must not be parted from its words at the end of a line.
    keys = "     ".join(f"[{key}] {words}".replace(" ", "\N{NO-BREAK SPACE}") for key, words in _seat_keys(walk))
    return Prompt(f"{tr('Late wager')} · {headline}" if late else headline, keys, actions=buttons)


def _unfinished(walk: SeatWalk) -> str:
    return "" if walk.amount.empty else tr("That stake is not placed yet.")


def _seat_so_far(walk: SeatWalk) -> str:
    if not walk.amount.empty:
        return f"{walk.amount.digits}_"
    rules = walk.draft.rules
    wagers = [
        f"{rules.label(wager.bet)} {rules.currency.brief(wager.stake)}" for wager in walk.draft.wagers_of(walk.seat)
    ]
    return ", ".join(wagers) or tr("no wager")


def _seat_keys(walk: SeatWalk) -> list[tuple[str, str]]:
    """Each key with what it would do at the seat in hand."""
    rules = walk.draft.rules
    keys = []
    for hand, key in _HAND_KEYS.items():
        usual = walk.draft.usual_stake(Spot(walk.seat, hand.value))
        stake = walk.amount.digits or (rules.currency.brief(usual) if usual else "")
        keys.append((key, f"{rules.label(hand.value)} {stake}".strip()))
    side_bet = walk.next_side_bet
    keys.append((".", rules.label(side_bet) if side_bet else tr("no side bet")))
    if not walk.amount.empty:
        return [*keys, (ENTER_KEY, tr("same hand")), ("−", tr("decimal mark")), ("+", tr("erase"))]
    return [*keys, (ENTER_KEY, tr("as it is")), ("−", tr("no wager")), ("1–9", tr("new stake")), ("+", tr("back"))]
