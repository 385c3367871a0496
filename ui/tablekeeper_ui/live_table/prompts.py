"""What the prompt bar says at each moment of a shoe."""

from tablekeeper.betting.bets import Undetermined
from tablekeeper.errors import JournalError
from tablekeeper.game.calls import calls, explain
from tablekeeper.game.cards import show_cards
from tablekeeper.game.coup import Hand
from tablekeeper.game.misdeal import show_result
from tablekeeper.game.shoe import Burn
from tablekeeper.house.limits import breaches
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.commands import RepeatWagers, Settle
from tablekeeper.table.decide import refusal
from tablekeeper.table.state import Table
from tablekeeper.text import tr, trn
from tablekeeper_ui.felt.prompt import Action, Prompt, Tone


def actions(table: Table) -> tuple[Action, ...]:
    """Settle keeps its place, so that a double touch on it can never land on another button."""
    refused = refusal(table, Settle())
    settle = Action("settle", tr("Settle  ⏎"), True, tr("Settle needs a complete coup.") if refused else "")
    if table.shoe_finished:
        owed = [Action("commission", tr("Collect  O"))] if table.pit.owed else []
        return (*owed, Action("new_shoe", tr("New shoe  N"), True))
    if table.must_burn and table.rules.burn is Burn.DECKS:
        return (Action("burn", tr("Burn  U"), True),)
    return (settle,) if refusal(table, RepeatWagers()) else (Action("repeat", tr("Repeat  R")), settle)


def prompt_for(table: Table, burning: bool = False) -> Prompt:
    """`burning` means that the dealer has asked to burn, and the next card is the one turned."""
    headline, detail, tone = _words(table, burning)
    if table.last_coup is not None and not table.shoe_finished:
        last = tr("Last coup.") if table.last_coup == table.number else tr("One more coup after this.")
        detail = f"{tr('The cut card is out.')} {last} {detail}"
    return Prompt(headline, detail, tone, actions(table))


def _words(table: Table, burning: bool) -> tuple[str, str, Tone]:
    rules, coup = table.rules, table.coup
    if table.shoe_finished:
        return _shoe_over(table)
    if table.must_burn and rules.burn is Burn.DECKS:
        return trn("Burn {n} card", "Burn {n} cards", rules.decks), tr("Then take bets."), Tone.CALL
    if burning or table.must_burn:
        detail = tr("Enter it, then burn that many more. Tens and court cards count 10.")
        return tr("Turn one card for the burn"), detail, Tone.CALL
    if table.showing:
        return _settled(table)
    if not coup.size:
        return _betting(table)
    if question := table.undetermined():
        return ask_for_card(table.rules, question)
    rule = explain(coup, rules.names, rules.entry_order)
    if not coup.opened and (hand := coup.next_entry(rules.entry_order)):
        return tr("Next card: {hand}", hand=rules.names.of(hand)), rule, Tone.CALL
    call = f"“{' '.join(calls(coup, rules.names, rules.script))}”"
    if table.moved and (due := table.due()) and due.differences:
        return call, _put_right(), Tone.WARNING
    return call, rule, Tone.CALL


def _shoe_over(table: Table) -> tuple[str, str, Tone]:
    if not table.pit.owed:
        return tr("End of the shoe"), tr("Finish paying, then start a new shoe."), Tone.CALL
    owed = table.rules.currency.show(sum(table.pit.owed.values()))
    return tr("End of the shoe: collect the commission"), tr("The boxes hold {amount}.", amount=owed), Tone.WARNING


def _settled(table: Table) -> tuple[str, str, Tone]:
    last = table.played[-1]
    if last.void:
        headline = tr("Coup {number} is void: stakes go back", number=last.number)
    else:
        result = show_result(last.coup, table.rules.names)
        headline = tr("Coup {number} settled: {result}", number=last.number, result=result)
    if last.differences:
        return headline, f"{_put_right()} {_held_over(table)}".strip(), Tone.WARNING
    return headline, _held_over(table) or tr("The next bet or card starts the next coup."), Tone.CALL


def _put_right() -> str:
    return tr("Money has already moved: put right only the differences listed, then press P.")


def _held_over(table: Table) -> str:
    if not table.waiting_cards:
        return ""
    if not table.free_hand:
        return tr("Start the next coup with the card that was held over.")
    seen = show_cards(tuple(card for card in table.waiting_cards if card))
    return tr("A free hand, with no wagers: start it with the {cards}.", cards=seen)


def _betting(table: Table) -> tuple[str, str, Tone]:
    rules = table.rules
    first = tr("The first card goes to {hand}.", hand=rules.names.of(Hand.PLAYER))
    if warnings := breaches(table.wagers, rules):
        return tr("Check the limits"), warnings[-1].message, Tone.WARNING
    if table.wagers:
        return f"“{calls(table.coup, rules.names, rules.script)[0]}”", _held_over(table) or first, Tone.CALL
    if table.at_start and table.burn:
        burned = trn("Burn {n} card, then take bets", "Burn {n} cards, then take bets", table.burn.unseen)
        turned = tr("The {card} was turned.", card=table.burn.turned.face) if table.burn.turned else ""
        return burned, f"{turned} {first}".strip(), Tone.CALL
    return tr("Place bets, or enter the first card"), _held_over(table) or first, Tone.CALL


def not_saved(problem: JournalError) -> str:
    return f"{tr('Not saved, so not entered.')} {problem}"


def ask_for_card(rules: HouseRules, open_question: Undetermined) -> tuple[str, str, Tone]:
    place, rank = open_question.question
    facts = {"hand": rules.names.of(place.hand), "number": place.position + 1}
    why = tr("The result of {bet} depends on it.", bet=rules.label(open_question.bet))
    if rank:
        return tr("{hand}, card {number}: 10, J, Q or K?", **facts), why, Tone.WARNING
    return tr("{hand}, card {number}: which suit?", **facts), f"{why} {tr('Press S, H, D or C.')}", Tone.WARNING
