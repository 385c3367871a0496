"""The incident report: one coup, its money, the rule, the decision, and lines to sign."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF

from tablekeeper.audit.checks.incident import DisputedWager, Incident, Origin, Particulars
from tablekeeper.game.cards import show_cards
from tablekeeper.game.coup import Coup, Hand
from tablekeeper.house.payment_words import show_difference, show_due, show_gain
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_card
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.paper.pages import Pages

# Lines to fill in by hand.
_SHORT_BLANK = "_" * 10
_NAME_BLANK = "_" * 24
_FULL_BLANK = "_" * 96
_UNKNOWN = "–"
# The particulars from the table to the seat make the top row. These are their widths, as percentages.
_TOP_ROW_WIDTHS = (17, 12, 12, 24, 22, 13)

# The picture of the hands.
_PICTURE_HEIGHT = 58
_HAND_INDENT = 4
_GAP_BETWEEN_HANDS = 20
_CARD_TOP = 2
_CARD_HEIGHT = 52
_CARD_STEP = 46
_GAP_BETWEEN_CARDS = 7
_CARD_LINE_WEIGHT = 0.8
_CARD_RADIUS = 3


def particular_names() -> Particulars:
    """The label of each of the particulars."""
    return Particulars(
        tr("Table"), tr("Shoe"), tr("Coup"), tr("Time"), tr("Dealer"), tr("Seat"), tr("Decision"), tr("Decided by")
    )


def write_incident_report(
    incident: Incident, given: Particulars, target: Path, origin: Origin | None = None, paper: str = ""
) -> int:
    """Write the PDF, and return its page count."""
    title = tr("Incident report: SIMULATED play") if origin and origin.simulated else tr("Incident report")
    pages = Pages(title, tr("Tablekeeper is a training and checking aid, not approved gaming equipment."))
    _add_top_row(pages, given)
    _add_cards(pages, incident)
    if incident.items:
        _add_money(pages, incident, given.seat)
    if incident.remarks:
        pages.heading(tr("Also on record") if origin else tr("Remarks"))
        for remark in incident.remarks:
            pages.paragraph(remark)
    _add_decision(pages, given, incident.rules, origin)
    pages.signatures(tr("Supervisor"), tr("Dealer"), tr("Witness"))
    return pages.write(target, paper)


def _add_top_row(pages: Pages, given: Particulars) -> None:
    columns = len(_TOP_ROW_WIDTHS)
    values = [value or _SHORT_BLANK for value in given[:columns]]
    pages.table(particular_names()[:columns], [values], widths=_TOP_ROW_WIDTHS, padding=5)


def _add_decision(pages: Pages, given: Particulars, rules: HouseRules, origin: Origin | None) -> None:
    names = particular_names()
    pages.heading(names.decision)
    if given.decision:
        pages.paragraph(given.decision, bold=True)
    else:
        pages.paragraph(f"\n{_FULL_BLANK}\n\n{_FULL_BLANK}")
    facts = [
        (names.by, given.by or _NAME_BLANK),
        (tr("Rules in force"), rules.summary),
        (tr("Record"), _describe_origin(origin)),
    ]
    if origin and origin.last_hash:
        facts.append((tr("Journal’s last hash"), origin.last_hash))
    pages.facts(facts)


def _describe_origin(origin: Origin | None) -> str:
    if origin is None:
        return tr("Entered by hand on the Check screen")
    if origin.changed:
        return tr("Taken from {file}, then changed by hand on the Check screen", file=origin.file)
    return origin.file


def _coups_to_show(incident: Incident) -> list[tuple[str, Coup]]:
    """Each version of the cards, with its heading."""
    if incident.slip:
        return [(tr("The cards as first recorded"), incident.laid), (tr("The cards as amended"), incident.coup)]
    coups = [(tr("The cards as they lay"), incident.laid)]
    if incident.laid != incident.coup and not incident.void:
        coups.append((tr("The cards as they should have been"), incident.coup))
    return coups


def _add_cards(pages: Pages, incident: Incident) -> None:
    names = incident.rules.names
    for heading, coup in _coups_to_show(incident):
        if coup.size:
            pages.heading(heading)
            hands = [f"{names.of(hand)}: {show_cards(coup.hand(hand))} = {coup.total(hand)}" for hand in Hand]
            pages.table(hands, [], widths=(50, 50))
            pages.picture(_PICTURE_HEIGHT, partial(_draw_hands, coup))
    pages.heading(tr("The rule"))
    pages.paragraph(" ".join(incident.ruling))


def _draw_hands(coup: Coup, brush: Brush, place: QRectF) -> None:
    half = place.width() / 2
    for column, hand in enumerate(Hand):
        cards = coup.hand(hand)
        left = column * half + _HAND_INDENT
        step = min(_CARD_STEP, (half - _GAP_BETWEEN_HANDS) / max(1, len(cards)))
        for index, card in enumerate(cards):
            face = QRectF(left + index * step, _CARD_TOP, step - _GAP_BETWEEN_CARDS, _CARD_HEIGHT)
            draw_card(brush, face, card)
            brush.box(face, "", theme.PRINT_INK, _CARD_LINE_WEIGHT, _CARD_RADIUS)


def _add_money(pages: Pages, incident: Incident, seat: str) -> None:
    rules = incident.rules
    if any(item.wager.seat for item in incident.items) or incident.seats_in_doubt:
        # The seat that was typed in stands only for one bettor's wagers that all lack one.
        seat = ""
    pages.heading(tr("The money"))
    pages.table(
        (tr("Seat"), tr("Bet"), tr("Stake"), tr("Due"), tr("The dealer"), tr("Difference")),
        [_row(item, rules, seat) for item in incident.items],
        right=range(2, 6),
    )
    for sentence in incident.who_owes():
        pages.paragraph(sentence, bold=True)
    # On a full table only the wagers in dispute need their arithmetic.
    disputed = [item for item in incident.items if item.overpaid]
    for item in disputed or incident.items:
        working = " ".join(incident.working(item))
        pages.paragraph(f"{incident.name_of(item)}. {working}")


def _row(item: DisputedWager, rules: HouseRules, seat: str) -> list[str]:
    wager = item.wager
    bet = rules.label(wager.bet)
    if wager.bet in rules.bets and rules.bets[wager.bet].example:
        bet += "*"
    known = item.gain is not None and item.payout is not None
    return [
        wager.seat or seat,
        bet,
        rules.currency.show(wager.stake),
        show_due(item.payout.due, rules) if item.payout else _UNKNOWN,
        _UNKNOWN if item.gain is None else show_gain(item.gain, rules),
        show_difference(item.overpaid, rules) if known else _UNKNOWN,
    ]
