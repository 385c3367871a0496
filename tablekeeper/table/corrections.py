"""Rulings, amendments and payments on record. Each is appended; none edits the past."""

from collections.abc import Sequence

from tablekeeper.betting.bets import Wager
from tablekeeper.betting.settlement import Payout, returned
from tablekeeper.errors import Refusal
from tablekeeper.game.calls import explain
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import EntryOrder, restore
from tablekeeper.game.misdeal import Misdeal, Remedy, Ruling, further_burn, rule
from tablekeeper.game.shoe import Shoe
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.dealing import deal_card, require_due, require_on_layout, require_shoe, settled_on
from tablekeeper.table.state import PlayedCoup, Table
from tablekeeper.table.words import required_reason
from tablekeeper.text import tr


def _played(table: Table, number: int) -> PlayedCoup:
    if not 1 <= number < table.number:
        raise Refusal(tr("This shoe has no settled coup {number}.", number=number))
    return table.played[number - 1]


def _payable(table: Table, number: int) -> PlayedCoup:
    return require_due(table) if number == table.number else _played(table, number)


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


def require_voidable(table: Table) -> None:
    if not table.coup.size and not table.wagers:
        raise Refusal(tr("No coup is in play. To void a settled one, amend it."))


def void_coup(table: Table, command: c.VoidCoup, by: str) -> list[e.Event]:
    require_voidable(table)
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
    if number == table.number:
        require_shoe(table)
    if misdeal.money_moved and not misdeal.laid.opened:
        raise Refusal(tr("Money cannot have moved before each hand had two cards."))
    return rule(misdeal, table.rules.remedies, _shoe_before(table, number).left - len(misdeal.drawn))


def _impossible(shoe: Shoe, cards: Sequence[Card], reason: str, by: str) -> list[e.Event]:
    """Cards restated in a correction stand on its reason, even if the shoe cannot hold them."""
    accepted: list[e.Event] = []
    for card in cards:
        if shoe.cannot_hold(card):
            accepted.append(e.CardAccepted(card, reason, by))
        shoe = shoe.dealing((card,))
    return accepted


def _wagers_of(table: Table, number: int) -> tuple[Wager, ...]:
    return table.wagers if number == table.number else _played(table, number).wagers


def _paid_as_laid(table: Table, number: int, misdeal: Misdeal) -> tuple[e.Moved, ...]:
    """What moved, if the bettors were paid on the hands as the dealer left them."""
    paid = settled_on(table, _wagers_of(table, number), misdeal.laid) if misdeal.money_moved else ()
    return tuple(e.Moved(each.seat, each.bet, each.due) for each in paid)


def _due_after(table: Table, number: int, ruling: Ruling) -> tuple[Payout, ...]:
    wagers = _wagers_of(table, number)
    return settled_on(table, wagers, ruling.coup) if ruling.coup else tuple(map(returned, wagers))


def misdeal_money(table: Table, number: int, misdeal: Misdeal, ruling: Ruling) -> list[tuple[Payout, int | None]]:
    """Each wager's due under the ruling, with what was paid if money has moved. Empty while a card is owed."""
    if ruling.coup and ruling.coup.next:
        return []
    paid = {(each.seat, each.bet): each.gain for each in _paid_as_laid(table, number, misdeal)}
    return [(each, paid.get((each.seat, each.bet))) for each in _due_after(table, number, ruling)]


def rule_misdeal(table: Table, command: c.RuleMisdeal, by: str) -> list[e.Event]:
    number, misdeal = command.number, command.misdeal
    ruling = ruling_on(table, number, misdeal)
    in_play = number == table.number
    if not in_play and ruling.coup and (owed := ruling.coup.next):
        raise Refusal(tr("{hand} is owed a card. Draw it and add it to the list.", hand=table.rules.names.of(owed)))
    reason = required_reason(command.reason)
    events: list[e.Event] = [e.MisdealRuled(number, misdeal, ruling, reason, by)]
    if moved := _paid_as_laid(table, number, misdeal):
        events.append(e.PaymentsRecorded(number, moved))
    if in_play and ruling.coup is None:
        return [*events, e.CoupVoided(number, misdeal.laid, reason, by)]
    if in_play:
        accepted = {each.event.card for each in table.corrections if isinstance(each.event, e.CardAccepted)}
        return [*events, *_impossible(table.shoe, [card for card in misdeal.seen if card not in accepted], reason, by)]
    if ruling.remedy is Remedy.FREE_HAND and table.wagers:
        events.append(e.WagersSet(tuple(Wager(each.seat, each.bet, 0) for each in table.wagers)))
    coup, payouts, old = ruling.coup or misdeal.laid, _due_after(table, number, ruling), _played(table, number)
    if (coup, ruling.coup is None) == (old.coup, old.void):
        return events
    return [*events, e.CoupAmended(number, coup, payouts, reason, ruling.coup is None, by)]


def _in_turn(table: Table) -> bool:
    """Whether the next card from the shoe is also the next to be entered, with the betting closed."""
    coup = table.coup
    return bool(coup.size and coup.next and (coup.opened or table.rules.entry_order is EntryOrder.SHOE))


def face_up_ruling(table: Table, card: Card, by: str = "") -> tuple[e.FaceUpRuled, str]:
    """The house's remedy, and for a card that is played, how it gets entered."""
    remedy = table.rules.remedies.face_up
    entry = tr("It is entered for you.") if _in_turn(table) else tr("Enter it when its turn comes.")
    ruled = e.FaceUpRuled(card, remedy, further_burn(card, remedy, table.shoe_now.left - 1), by)
    return ruled, entry if remedy is Remedy.PLAY else ""


def rule_face_up(table: Table, command: c.RuleFaceUp, by: str) -> list[e.Event]:
    require_shoe(table)
    if table.must_burn:
        raise Refusal(tr("These house rules require a burn before the first card."))
    if why := table.shoe_now.cannot_hold(command.card):
        raise Refusal(why)
    ruled, _ = face_up_ruling(table, command.card, by)
    if ruled.remedy is Remedy.PLAY and _in_turn(table):
        return [ruled, *deal_card(table, c.DealCard(command.card), by)]
    return [ruled]


def amended_money(table: Table, command: c.Amend) -> list[tuple[Payout, int]]:
    """Each wager's due after an amendment, with what was paid on it as first settled."""
    for wager in command.wagers:
        require_on_layout(wager, table.rules)
    wagers = [wager for wager in {(each.seat, each.bet): each for each in command.wagers}.values() if wager.stake]
    coup, names, old = restore(command.coup)[0], table.rules.names, _played(table, command.number)
    if coup.next and not command.void:
        raise Refusal(f"{tr('{hand} is owed a card.', hand=names.of(coup.next))} {explain(coup, names)}")
    if coup != command.coup and not command.void:
        raise Refusal(f"{tr('These hands break the tableau.')} {explain(coup, names)}")
    payouts = tuple(map(returned, wagers)) if command.void else settled_on(table, wagers, coup)
    gains = {(each.seat, each.bet): old.gain(each) for each in old.payouts}
    return [(each, gains.get((each.seat, each.bet), 0) if command.money_moved else each.due) for each in payouts]


def amend(table: Table, command: c.Amend, by: str) -> list[e.Event]:
    old, money = _played(table, command.number), amended_money(table, command)
    payouts = tuple(payout for payout, _ in money)
    if (command.coup, set(payouts), command.void) == (old.coup, set(old.payouts), old.void):
        raise Refusal(tr("Nothing has been changed."))
    amended = e.CoupAmended(old.number, command.coup, payouts, required_reason(command.reason), command.void, by)
    if not money or not (command.money_moved or old.moved):
        return [amended]
    return [amended, e.PaymentsRecorded(old.number, tuple(e.Moved(each.seat, each.bet, gain) for each, gain in money))]
