"""Rulings on a misdeal, and on a card found face up in the shoe."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablekeeper.betting.bets import Wager
from tablekeeper.betting.settlement import Payment, Payout, returned
from tablekeeper.errors import Refusal
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import EntryOrder
from tablekeeper.game.misdeal import DrawnCard, Misdeal, Remedy, Ruling, as_drawn, further_burn, rule
from tablekeeper.game.shoe import Shoe
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.corrections import settled_coup
from tablekeeper.table.dealing import deal_card, require_shoe, settled_on
from tablekeeper.table.state import PlayedCoup, Table
from tablekeeper.table.words import required_reason
from tablekeeper.text import tr


def _as_it_stands(table: Table, number: int) -> PlayedCoup:
    """The coup in play is given its stakes as payouts, since nothing need be due on it yet."""
    if number == table.number:
        return PlayedCoup(number, table.coup, tuple(map(returned, table.wagers)), table.moved)
    return settled_coup(table, number)


def _shoe_before(table: Table, number: int) -> Shoe:
    """The shoe without coup `number`, whose cards are about to be stated afresh."""
    shoe = table.shoe.unburning(table.set_aside.get(number, ()))
    return shoe if number == table.number else shoe.returning(settled_coup(table, number).coup.cards)


def _standing(table: Table, number: int) -> Misdeal | None:
    """The misdeal last ruled on, if the coup is still as that ruling left it."""
    ruled, now = table.last_ruling(number), _as_it_stands(table, number)
    return ruled.misdeal if ruled and (ruled.ruling.coup or ruled.misdeal.laid) == now.coup else None


def known_so_far(table: Table, number: int) -> Misdeal:
    """What the journal already has of a coup's cards, for a ruling to start from."""
    if standing := _standing(table, number):
        return standing
    ruled, now = table.last_ruling(number), _as_it_stands(table, number)
    surplus = tuple(map(DrawnCard, ruled.ruling.surplus)) if ruled else ()
    paid = number < table.number and not now.void
    return Misdeal(as_drawn(now.coup, table.rules.entry_order) + surplus, money_moved=paid)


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
    ruling = rule(misdeal, table.rules.remedies, max(0, _shoe_before(table, number).left - len(misdeal.drawn)))
    # After the shoe's last coup there is none to hold a card over for.
    return replace(ruling, remedy=Remedy.BURN) if ruling.holds_over and number == table.last_coup else ruling


def _impossible(shoe: Shoe, cards: Sequence[Card], reason: str, by: str) -> list[e.Event]:
    """Cards restated in a correction stand on its reason, even if the shoe cannot hold them."""
    accepted: list[e.Event] = []
    for card in cards:
        if shoe.cannot_hold(card):
            accepted.append(e.CardAccepted(card, reason, by))
        shoe = shoe.dealing((card,))
    return accepted


def _paid_as_laid(table: Table, number: int, misdeal: Misdeal) -> tuple[e.RecordedGain, ...]:
    """What moved, if the bettors were paid on the hands as the dealer left them."""
    paid = settled_on(table, _as_it_stands(table, number).wagers, misdeal.laid) if misdeal.money_moved else ()
    return tuple(e.RecordedGain(each.seat, each.bet, each.due) for each in paid)


def _newly_paid(table: Table, number: int, misdeal: Misdeal) -> tuple[e.RecordedGain, ...]:
    """A payment on record stands, unless it was only inferred by the ruling that this one replaces."""
    standing = _standing(table, number)
    inferred = _paid_as_laid(table, number, standing) if standing else ()
    recorded = {(each.seat, each.bet) for each in _as_it_stands(table, number).moved if each not in inferred}
    return tuple(each for each in _paid_as_laid(table, number, misdeal) if (each.seat, each.bet) not in recorded)


def _due_after(table: Table, number: int, ruling: Ruling) -> tuple[Payout, ...]:
    wagers = _as_it_stands(table, number).wagers
    return settled_on(table, wagers, ruling.coup) if ruling.coup else tuple(map(returned, wagers))


def misdeal_money(table: Table, number: int, misdeal: Misdeal, ruling: Ruling) -> list[Payment]:
    """Each wager's due under the ruling, with what was paid if money has moved. Empty while a card is owed."""
    if ruling.coup and ruling.coup.next:
        return []
    moved = _as_it_stands(table, number).moved + _newly_paid(table, number, misdeal)
    paid = {(each.seat, each.bet): each.gain for each in moved}
    return [Payment(each, paid.get((each.seat, each.bet))) for each in _due_after(table, number, ruling)]


def rule_misdeal(table: Table, command: c.RuleMisdeal, by: str) -> list[e.Event]:
    number, misdeal = command.number, command.misdeal
    ruling = ruling_on(table, number, misdeal)
    in_play = number == table.number
    if not in_play and ruling.coup and (owed := ruling.coup.next):
        raise Refusal(tr("{hand} is owed a card. Draw it and add it to the list.", hand=table.rules.names.of(owed)))
    reason = required_reason(command.reason)
    events: list[e.Event] = [e.MisdealRuled(number, misdeal, ruling, reason, by)]
    if moved := _newly_paid(table, number, misdeal):
        events.append(e.PaymentsRecorded(number, moved))
    if in_play and ruling.coup is None:
        return [*events, e.CoupVoided(number, misdeal.laid, reason, by)]
    if in_play:
        accepted = {each.event.card for each in table.corrections if isinstance(each.event, e.CardAccepted)}
        new = [card for card in misdeal.seen if card not in accepted]
        return [*events, *_impossible(_shoe_before(table, number), new, reason, by)]
    if ruling.remedy is Remedy.FREE_HAND and table.wagers:
        events.append(e.WagersSet(tuple(Wager(each.seat, each.bet, 0) for each in table.wagers)))
    coup, payouts, old = ruling.coup or misdeal.laid, _due_after(table, number, ruling), settled_coup(table, number)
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
