"""What the Check screen asks for next."""

from tablekeeper.audit.checks.incident import Incident
from tablekeeper.game.misdeal import show_result
from tablekeeper.text import tr
from tablekeeper_ui.check.entry import DisputeEntry, DisputeStep
from tablekeeper_ui.felt.prompt import Action, Prompt, Tone
from tablekeeper_ui.live_table.prompts import ask_for_card


def prompt_for(entry: DisputeEntry, incident: Incident | None) -> Prompt:
    if asked := entry.asking:
        return Prompt(*ask_for_card(entry.rules, asked))
    onward = (Action("next", tr("Next  ⏎"), True),)
    if entry.drawing:
        return Prompt(*_drawing(entry), actions=onward)
    if entry.may_draw and incident and not incident.void and entry.coup.next:
        detail = tr("Press Enter and draw it, or touch or type a bet to add a wager first.")
        return Prompt(incident.ruling[0], detail, Tone.WARNING, (Action("next", tr("Draw it  ⏎"), True),))
    if hand := entry.hand:
        headline = tr("{hand}’s cards, as they lie", hand=entry.rules.names.of(hand))
        return Prompt(headline, tr("One key a card, then Enter. Touch a hand to change it."), actions=onward)
    if entry.step is DisputeStep.BET and entry.row and not entry.wager.name and not entry.wager.bet and incident:
        return _dealing(incident)
    headline, detail = {
        DisputeStep.SEAT: (tr("Which seat?"), tr("Give seats when more than one bettor is in dispute.")),
        DisputeStep.BET: (tr("Which bet?"), _bets(entry)),
        DisputeStep.STAKE: (tr("What was the stake?"), tr("Type the amount, then Enter.")),
        DisputeStep.PAID: (
            tr("What did the dealer do?"),
            tr("Type the winnings paid, without the stake. Or T if it was taken, L if it was left alone."),
        ),
    }[entry.step]
    return Prompt(headline, detail, actions=onward)


def _drawing(entry: DisputeEntry) -> tuple[str, str]:
    if hand := entry.coup.next:
        headline = tr("Draw {hand}’s card from the shoe", hand=entry.rules.names.of(hand))
        return headline, tr("The report keeps the hands as they lay.")
    return f"{show_result(entry.coup, entry.rules.names)}.", tr("Enter goes on. Backspace takes the card back.")


def _bets(entry: DisputeEntry) -> str:
    if entry.wager.name and not entry.wager.bet and (offered := entry.offered()):
        return " · ".join(map(entry.rules.label, offered[:6]))
    return tr("Touch its box, or type the first letters of its name and press Enter.")


def _dealing(incident: Incident) -> Prompt:
    more = tr("Touch or type another bet to add a wager.")
    if incident.dealt_rightly:
        return Prompt(f"{tr('Dealt rightly.')} {incident.ruling[0]}", more, Tone.RIGHT)
    return Prompt(f"{tr('Misdealt.')} {incident.ruling[0]}", more, Tone.WARNING)
