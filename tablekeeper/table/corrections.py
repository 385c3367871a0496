"""Rulings, amendments and payments on record. Each is appended; none edits the past."""

from collections.abc import Sequence

from tablekeeper.betting.bets import Undetermined, Wager
from tablekeeper.betting.settlement import Payout, returned
from tablekeeper.errors import Refusal
from tablekeeper.game.calls import explain
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Coup, restore
from tablekeeper.game.misdeal import Misdeal, Remedy, Ruling, further_burn, rule
from tablekeeper.game.shoe import Shoe
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.dealing import deal_card, require_due, require_on_layout
from tablekeeper.table.state import PlayedCoup, Table
from tablekeeper.table.words import required_reason
from tablekeeper.text import tr


def _played(table: Table, number: int) -> PlayedCoup:
    if not 1 <= number < table.number:
        raise Refusal(tr("This shoe has no settled coup {number}.", number=number))
    return table.played[number - 1]


def _payable(table: Table, number: int) -> PlayedCoup:
    return require_due(table) if number == table.number else _played(table, number)


def _settled(table: Table, wagers: Sequence[Wager], coup: Coup) -> tuple[Payout, ...]:
    try:
        return table.rules.in_working_order(table.rules.settle(wagers, coup))
    except Undetermined as error:
        raise Refusal(str(Undetermined(table.rules.label(error.bet), error.question))) from error


def record_payment(table: Table, command: c.RecordPayment, by: str) -> list[e.Event]:
    played = _payable(table, command.number)
    if not any((each.seat, each.bet) == (command.seat, command.bet) for each in played.payouts):
        raise Refusal(tr("Seat {seat} has nothing on {bet}.", seat=command.seat, bet=table.rules.label(command.bet)))
    return [e.PaymentsRecorded(command.number, (e.Moved(command.seat, command.bet, command.gain),))]


def put_right(table: Table, command: c.PutRight, by: str) -> list[e.Event]:
    played = _payable(table, command.number)
    if not played.differences:
        raise Refusal(tr("Every wager of this coup was paid as due."))
    moved = tuple(e.Moved(each.seat, each.bet, each.due + over) for each, over in played.differences)
    return [e.PaymentsPutRight(command.number, moved)]


def void_coup(table: Table, command: c.VoidCoup, by: str) -> list[e.Event]:
    if not table.coup.size and not table.wagers:
        raise Refusal(tr("No coup is in play. To void a settled one, amend it."))
    return [e.CoupVoided(table.number, table.coup, required_reason(command.reason), by)]


def _shoe_before(table: Table, number: int) -> Shoe:
    """The shoe without coup `number`, whose cards are about to be stated afresh."""
    return table.shoe if number == table.number else table.shoe.returning(_played(table, number).coup.cards)


def ruling_on(table: Table, number: int, misdeal: Misdeal) -> Ruling:
    """What the house rules say of a misdeal, before anything is recorded."""
    if not misdeal.drawn:
        raise Refusal(tr("Enter the cards in the order they left the shoe."))
    if number != table.number and (number != table.number - 1 or table.coup.size):
        raise Refusal(tr("A ruling is for the coup in play or the one just settled. Amend an earlier one."))
    if number == table.number and table.over:
        raise Refusal(tr("The last coup of this shoe has been dealt. Start a new shoe."))
    return rule(misdeal, table.rules.remedies, _shoe_before(table, number).left - len(misdeal.drawn))


def _impossible(shoe: Shoe, cards: Sequence[Card], reason: str, by: str) -> list[e.Event]:
    """Cards restated in a correction stand on its reason, even if the shoe cannot hold them."""
    accepted: list[e.Event] = []
    for card in cards:
        if shoe.cannot_hold(card):
            accepted.append(e.CardAccepted(card, reason, by))
        shoe = shoe.dealing((card,))
    return accepted


def rule_misdeal(table: Table, command: c.RuleMisdeal, by: str) -> list[e.Event]:
    number, misdeal, laid = command.number, command.misdeal, command.misdeal.laid
    ruling = ruling_on(table, number, misdeal)
    in_play = number == table.number
    wagers = table.wagers if in_play else _played(table, number).wagers
    if misdeal.money_moved and not laid.opened:
        raise Refusal(tr("Money cannot have moved before each hand had two cards."))
    if not in_play and ruling.coup and (owed := ruling.coup.next):
        raise Refusal(tr("{hand} is owed a card. Draw it and add it to the list.", hand=table.rules.names.of(owed)))
    reason = required_reason(command.reason)
    events: list[e.Event] = [e.MisdealRuled(number, misdeal, ruling, reason, by)]
    if misdeal.money_moved and wagers:
        moved = tuple(e.Moved(each.seat, each.bet, each.due) for each in _settled(table, wagers, laid))
        events.append(e.PaymentsRecorded(number, moved))
    if ruling.remedy is Remedy.FREE_HAND and not in_play and table.wagers:
        events.append(e.WagersSet(tuple(Wager(each.seat, each.bet, 0) for each in table.wagers)))
    if in_play and ruling.coup is None:
        return [*events, e.CoupVoided(number, laid, reason, by)]
    if in_play:
        return [*events, *_impossible(table.shoe, misdeal.seen, reason, by)]
    payouts = _settled(table, wagers, ruling.coup) if ruling.coup else tuple(map(returned, wagers))
    return [*events, e.CoupAmended(number, ruling.coup or laid, payouts, reason, ruling.coup is None, by)]


def rule_face_up(table: Table, command: c.RuleFaceUp, by: str) -> list[e.Event]:
    remedy = table.rules.remedies.face_up
    if table.must_burn:
        raise Refusal(tr("These house rules require a burn before the first card."))
    if why := table.shoe_now.cannot_hold(command.card):
        raise Refusal(why)
    ruled = e.FaceUpRuled(command.card, remedy, further_burn(command.card, remedy, table.shoe_now.left - 1), by)
    # Between coups, or at a face-down table, the card is entered when its turn comes.
    in_turn = table.coup.next and table.coup.size and table.coup.next is table.coup.next_entry(table.rules.entry_order)
    return [ruled, *deal_card(table, c.DealCard(command.card), by)] if remedy is Remedy.PLAY and in_turn else [ruled]


def amended_payouts(table: Table, command: c.Amend) -> tuple[Payout, ...]:
    """What would be due after an amendment."""
    for wager in command.wagers:
        require_on_layout(wager, table.rules)
    wagers = [wager for wager in {(each.seat, each.bet): each for each in command.wagers}.values() if wager.stake]
    if command.void:
        return tuple(map(returned, wagers))
    coup, names = restore(command.coup)[0], table.rules.names
    if coup.next:
        raise Refusal(f"{tr('{hand} is owed a card.', hand=names.of(coup.next))} {explain(coup, names)}")
    if coup != command.coup:
        raise Refusal(f"{tr('These hands break the tableau.')} {explain(coup, names)}")
    return _settled(table, wagers, coup)


def amend(table: Table, command: c.Amend, by: str) -> list[e.Event]:
    old = _played(table, command.number)
    payouts = amended_payouts(table, command)
    if (command.coup, set(payouts), command.void) == (old.coup, set(old.payouts), old.void):
        raise Refusal(tr("Nothing has been changed."))
    amended = e.CoupAmended(old.number, command.coup, payouts, required_reason(command.reason), command.void, by)
    # What was paid stands as paid, or else follows the amendment.
    gains = {(each.seat, each.bet): old.gain(each) for each in old.payouts} if command.money_moved else {}
    moved = tuple(
        e.Moved(each.seat, each.bet, gains.get((each.seat, each.bet), 0) if command.money_moved else each.due)
        for each in payouts
    )
    return (
        [amended, e.PaymentsRecorded(old.number, moved)] if moved and (command.money_moved or old.moved) else [amended]
    )
