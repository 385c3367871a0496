"""What the Check screen asks for next."""

from tablekeeper.audit.checks.incident import Incident
from tablekeeper.audit.dispute_entry.entry import DisputeEntry
from tablekeeper.audit.dispute_entry.wagers import MOST_BETS_SUGGESTED, WagerField
from tablekeeper.betting.bets import Undetermined
from tablekeeper.game.misdeal import show_result
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui.felt.prompt import Prompt, Tone, ask_for_detail, confirming


def prompt_for(entry: DisputeEntry, incident: Incident | None) -> Prompt:
    if asked := entry.asking:
        return ask_about_card(asked, entry.rules)
    if entry.drawing:
        return _while_drawing(entry)
    if incident and entry.may_draw and entry.hands.coup.next:
        detail = tr("Press Enter and draw it, or touch or type a bet to add a wager first.")
        return Prompt(incident.ruling[0], detail, Tone.WARNING, (confirming(tr("Draw it")),))
    if hand := entry.hand:
        headline = tr("{hand}’s cards, as they lie", hand=entry.rules.names.of(hand))
        return _with_next(headline, tr("One key a card, then Enter. Touch a hand to change it."))
    cell = entry.cell
    assert cell
    if incident and entry.awaiting_bet and cell.row:
        return _between_wagers(incident)
    if cell.field is WagerField.SEAT and cell.row in entry.rows_needing_a_seat:
        why = tr("These wagers seem to be two bettors’. A second bettor at seat 3 is 3b.")
        return _with_next(tr("Which seat?"), why)
    return _ask_for_field(entry, cell.field)


def ask_about_card(asked: Undetermined, rules: HouseRules) -> Prompt:
    """Ask for the rank or suit that a bet depends on."""
    why = tr("The result of {bet} depends on it.", bet=rules.label(asked.bet))
    return ask_for_detail(asked.question, rules.names, why)


def _with_next(headline: str, detail: str) -> Prompt:
    return Prompt(headline, detail, actions=(confirming(tr("Next")),))


def _while_drawing(entry: DisputeEntry) -> Prompt:
    coup = entry.hands.coup
    names = entry.rules.names
    if coup.next:
        headline = tr("Draw {hand}’s card from the shoe", hand=names.of(coup.next))
        return _with_next(headline, tr("The report keeps the hands as they lay."))
    return _with_next(f"{show_result(coup, names)}.", tr("Enter goes on. Backspace takes the card back."))


def _ask_for_field(entry: DisputeEntry, field: WagerField) -> Prompt:
    match field:
        case WagerField.SEAT:
            return _with_next(tr("Which seat?"), tr("Give seats when more than one bettor is in dispute."))
        case WagerField.BET:
            return _with_next(tr("Which bet?"), _help_with_bet(entry))
        case WagerField.STAKE:
            return _with_next(tr("What was the stake?"), tr("Type the amount, then Enter."))
        case WagerField.PAID:
            how = tr("Type the winnings paid, without the stake. Or T if it was taken, L if it was left alone.")
            return _with_next(tr("What did the dealer do?"), how)


def _help_with_bet(entry: DisputeEntry) -> str:
    offered = entry.offered()
    if entry.name_being_typed and offered:
        return " · ".join(map(entry.rules.label, offered[:MOST_BETS_SUGGESTED]))
    return tr("Touch its box, or type the first letters of its name and press Enter.")


def _between_wagers(incident: Incident) -> Prompt:
    more = tr("Touch or type another bet to add a wager.")
    if incident.seats_in_doubt:
        return Prompt(tr("Whose wagers? Give the seats"), tr("Until then, each wager is answered alone."), Tone.WARNING)
    if incident.void and incident.laid == incident.coup:
        return Prompt(incident.ruling[0], more, Tone.WARNING)
    if incident.dealt_rightly:
        return Prompt(f"{tr('Dealt rightly.')} {incident.ruling[0]}", more, Tone.RIGHT)
    return Prompt(f"{tr('Misdealt.')} {incident.ruling[0]}", more, Tone.WARNING)
