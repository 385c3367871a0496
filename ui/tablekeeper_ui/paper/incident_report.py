"""The incident report: one coup, its money, the rule, the decision, and lines to sign."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF

from tablekeeper.audit.checks.incident import Incident, Item, Particulars, show_due, show_gain, show_over
from tablekeeper.game.cards import show_cards
from tablekeeper.game.coup import Coup, Hand
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import at_seat, tr
from tablekeeper_ui.felt.pieces import draw_card
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.paper.pages import Pages

_BLANK = "_" * 24


class Origin(NamedTuple):
    """The record that a coup was read from. A spreadsheet has no hash."""

    file: str
    last_hash: str = ""
    simulated: bool = False


def particular_names() -> Particulars:
    return Particulars(
        tr("Table"), tr("Shoe"), tr("Coup"), tr("Time"), tr("Dealer"), tr("Seat"), tr("Decision"), tr("Decided by")
    )


def write_incident_report(
    incident: Incident, given: Particulars, target: Path, origin: Origin | None = None, paper: str = ""
) -> int:
    """Write the PDF, and return its page count."""
    rules, names = incident.rules, particular_names()
    title = tr("Incident report: SIMULATED play") if origin and origin.simulated else tr("Incident report")
    pages = Pages(title, tr("Tablekeeper is a training and checking aid, not approved gaming equipment."))
    pages.table(names[:6], [[value or _BLANK[:10] for value in given[:6]]], widths=(17, 12, 12, 24, 22, 13), padding=5)
    _cards(pages, incident)
    if incident.items:
        _money(pages, incident, given.seat)
    if incident.remarks:
        pages.heading(tr("Also on record") if origin else tr("Remarks"))
        for remark in incident.remarks:
            pages.paragraph(remark)
    pages.heading(names.decision)
    pages.paragraph(given.decision or f"\n{_BLANK * 4}\n\n{_BLANK * 4}", bold=bool(given.decision))
    facts = [(names.by, given.by or _BLANK), (tr("Rules in force"), rules.summary)]
    facts.append((tr("Record"), origin.file if origin else tr("Entered by hand on the Check screen")))
    if origin and origin.last_hash:
        facts.append((tr("Journal’s last hash"), origin.last_hash))
    pages.facts(facts)
    pages.signatures(tr("Supervisor"), tr("Dealer"), tr("Witness"))
    return pages.write(target, paper)


def _cards(pages: Pages, incident: Incident) -> None:
    rules, coups = incident.rules, [(tr("The cards as they lay"), incident.laid)]
    if incident.slip:
        coups = [(tr("The cards as first recorded"), incident.laid), (tr("The cards as amended"), incident.coup)]
    elif incident.laid != incident.coup and not incident.void:
        coups.append((tr("The cards as they should have been"), incident.coup))
    for heading, coup in coups:
        if coup.size:
            pages.heading(heading)
            hands = [f"{rules.names.of(hand)}: {show_cards(coup.hand(hand))} = {coup.total(hand)}" for hand in Hand]
            pages.table(hands, [], widths=(50, 50))
            pages.picture(58, partial(_draw_hands, coup))
    pages.heading(tr("The rule"))
    pages.paragraph(" ".join(incident.ruling))


def _draw_hands(coup: Coup, brush: Brush, place: QRectF) -> None:
    for left, hand in zip((4, place.width() / 2 + 4), Hand, strict=True):
        cards = coup.hand(hand)
        step = min(46, (place.width() / 2 - 20) / max(1, len(cards)))
        for index, card in enumerate(cards):
            face = QRectF(left + index * step, 2, step - 7, 52)
            draw_card(brush, face, card)
            brush.box(face, "", "#000000", 0.8, 3)


def _money(pages: Pages, incident: Incident, seat: str) -> None:
    rules = incident.rules
    seat = "" if any(item.wager.seat for item in incident.items) else seat
    pages.heading(tr("The money"))
    pages.table(
        (tr("Seat"), tr("Bet"), tr("Stake"), tr("Due"), tr("The dealer"), tr("Difference")),
        [_row(item, rules, seat) for item in incident.items],
        right=range(2, 6),
    )
    for sentence in incident.who_owes():
        pages.paragraph(sentence, bold=True)
    # On a full table only the wagers in dispute need their arithmetic.
    for item in [item for item in incident.items if item.over] or incident.items:
        name = f"{rules.label(item.wager.bet)} {rules.currency.show(item.wager.stake)}"
        pages.paragraph(at_seat(item.wager.seat, f"{name}. {' '.join(incident.working(item))}"))


def _row(item: Item, rules: HouseRules, seat: str) -> list[str]:
    wager, known = item.wager, item.gain is not None and item.payout is not None
    return [
        wager.seat or seat,
        rules.label(wager.bet) + ("*" if wager.bet in rules.bets and rules.bets[wager.bet].example else ""),
        rules.currency.show(wager.stake),
        show_due(item.payout.due, rules) if item.payout else "–",
        "–" if item.gain is None else show_gain(item.gain, rules),
        show_over(item.over, rules) if known else "–",
    ]
