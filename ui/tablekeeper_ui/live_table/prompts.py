"""What the prompt bar says at each moment of a shoe."""

from dataclasses import replace

from tablekeeper.betting.bets import MissingDetail
from tablekeeper.entry.intents import Cancel
from tablekeeper.game.calls import calls, explain
from tablekeeper.game.cards import show_cards
from tablekeeper.game.coup import CardPlace, Coup, Hand
from tablekeeper.game.misdeal import show_result
from tablekeeper.game.shoe import Burn
from tablekeeper.house.limits import breaches
from tablekeeper.table.commands import RepeatWagers, Settle
from tablekeeper.table.decide import refusal
from tablekeeper.table.outstanding import unsigned_coups
from tablekeeper.table.state import Table
from tablekeeper.text import tr, trn
from tablekeeper_ui.felt.prompt import Action, Prompt, Tone, ask_for_detail, confirming
from tablekeeper_ui.kit.forms import ESCAPE_KEY
from tablekeeper_ui.live_table.actions import BURN, COMMISSION, CORRECT, LATE, NEW_SHOE, REPEAT, SIGN_LATE, TableAction


def button_for(action: TableAction, words: str, *, primary: bool = False) -> Action:
    return Action(action.intent, words, primary, key=action.letter)


def repeat_button(table: Table) -> Action:
    """Repeat is greyed once used and keeps its place, so that a double touch on it cannot land on Undo."""
    return button_for(REPEAT, tr("Repeat"))._replace(refusal=str(refusal(table, RepeatWagers()) or ""))


def _buttons(table: Table) -> tuple[Action, ...]:
    """Settle keeps its place, so that a double touch on it can never land on another button."""
    if table.shoe_finished:
        new_shoe = button_for(NEW_SHOE, tr("New shoe"), primary=True)
        return (button_for(COMMISSION, tr("Collect")), new_shoe) if table.pit.owed else (new_shoe,)
    if table.must_burn and table.rules.burn is Burn.DECKS:
        return (button_for(BURN, tr("Burn"), primary=True),)
    settle = confirming(tr("Settle"), tr("Settle needs a complete coup.") if refusal(table, Settle()) else "")
    signing = (button_for(SIGN_LATE, tr("Sign")),) if unsigned_coups(table) else ()
    if table.coup.size:
        return *signing, button_for(LATE, tr("Late wager")), settle
    return *signing, repeat_button(table), settle


def correcting_prompt(table: Table, place: CardPlace) -> Prompt:
    """Ask for the card that belongs in a place."""
    hand = table.rules.names.of(place.hand)
    headline = tr("{hand}, card {number}: enter the right card", hand=hand, number=place.position + 1)
    detail = tr("The other cards stay. {key} picks the card before it.", key=CORRECT.letter)
    return Prompt(headline, detail, Tone.WARNING, (Action(Cancel(), tr("Cancel"), key=ESCAPE_KEY),))


def suit_first_prompt(table: Table, place: CardPlace) -> Prompt:
    """Ask for the suit of the card just entered, although the result waits for another's."""
    why = tr("This is the card just entered. Another card’s suit is asked next.")
    return replace(ask_for_detail(MissingDetail(place, rank=False), table.rules.names, why), actions=_buttons(table))


def prompt_for(table: Table, burning: bool = False) -> Prompt:
    """`burning` means that the dealer has asked to burn, and the next card is the one turned."""
    prompt = replace(_words(table, burning), actions=_buttons(table))
    if table.last_coup is None or table.shoe_finished:
        return prompt
    coups_left = tr("Last coup.") if table.last_coup == table.number else tr("One more coup after this.")
    return replace(prompt, detail=f"{tr('The cut card is out.')} {coups_left} {prompt.detail}")


def _words(table: Table, burning: bool) -> Prompt:
    if table.shoe_finished:
        return _shoe_finished(table)
    if table.must_burn and table.rules.burn is Burn.DECKS:
        return Prompt(trn("Burn {n} card", "Burn {n} cards", table.rules.decks), tr("Then take bets."))
    if burning or table.must_burn:
        detail = tr("Enter it, then burn that many more. Tens and court cards count 10.")
        return Prompt(tr("Turn one card for the burn"), detail)
    if table.showing:
        return _settled(table)
    return _dealing(table) if table.coup.size else _betting(table)


def _dealing(table: Table) -> Prompt:
    rules = table.rules
    coup = table.coup
    if undetermined := table.undetermined():
        why = tr("The result of {bet} depends on it.", bet=rules.label(undetermined.bet))
        return ask_for_detail(undetermined.question, rules.names, why)
    rule = explain(coup, rules.names, rules.entry_order)
    hand = coup.next_entry(rules.entry_order)
    if hand and not coup.opened:
        next_card = tr("Next card: {hand}", hand=rules.names.of(hand))
        if coup.size == 1:
            return Prompt(f"“{calls(Coup(), rules.names, rules.script)[0]}”", next_card)
        return Prompt(next_card, rule)
    call = f"“{' '.join(calls(coup, rules.names, rules.script))}”"
    due = table.due() if table.moved else None
    if due and due.differences:
        return Prompt(call, _put_right(), Tone.WARNING)
    return Prompt(call, rule)


def _shoe_finished(table: Table) -> Prompt:
    if not table.pit.owed:
        return Prompt(tr("End of the shoe"), tr("Finish paying, then start a new shoe."))
    owed = tr("The boxes hold {amount}.", amount=table.rules.currency.show(sum(table.pit.owed.values())))
    return Prompt(tr("End of the shoe: collect the commission"), owed, Tone.WARNING)


def _settled(table: Table) -> Prompt:
    last = table.played[-1]
    if last.void:
        headline = tr("Coup {number} is void: stakes go back", number=last.number)
    else:
        result = show_result(last.coup, table.rules.names)
        headline = tr("Coup {number} settled: {result}", number=last.number, result=result)
    if last.differences:
        return Prompt(headline, f"{_put_right()} {_held_over(table)}".strip(), Tone.WARNING)
    return Prompt(headline, _held_over(table) or tr("The next bet or card starts the next coup."))


def _put_right() -> str:
    return tr("Money has already moved: put right only the differences listed, then press P.")


def _held_over(table: Table) -> str:
    """What to do with cards that a ruling kept for this coup, if there are any."""
    if not table.waiting_cards:
        return ""
    if not table.free_hand:
        return tr("Start the next coup with the card that was held over.")
    seen = show_cards(tuple(card for card in table.waiting_cards if card))
    return tr("A free hand, with no wagers: start it with the {cards}.", cards=seen)


def _betting(table: Table) -> Prompt:
    rules = table.rules
    first_card = tr("The first card goes to {hand}.", hand=rules.names.of(Hand.PLAYER))
    if warnings := breaches(table.wagers, rules):
        return Prompt(tr("Check the limits"), warnings[-1].message, Tone.WARNING)
    if table.wagers:
        return Prompt(tr("More bets, or enter the first card"), _held_over(table) or first_card)
    if table.at_start and table.burn:
        burned = trn("Burn {n} card, then take bets", "Burn {n} cards, then take bets", table.burn.unseen)
        turned = tr("The {card} was turned.", card=table.burn.turned.face) if table.burn.turned else ""
        return Prompt(burned, f"{turned} {first_card}".strip())
    return Prompt(tr("Place bets, or enter the first card"), _held_over(table) or first_card)
