"""Rulings on a misdeal, and on a card found face up in the shoe."""

from typing import NamedTuple

from msgspec.structs import replace

from tablekeeper.betting.settlement import Payment, Payout, returned
from tablekeeper.errors import Refusal
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import EntryOrder
from tablekeeper.game.misdeal import DrawnCard, Misdeal, Remedy, Ruling, as_drawn, further_burn, rule
from tablekeeper.game.shoe import Shoe
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.corrections import require_settled
from tablekeeper.table.dealing import deal_card, require_payouts, require_ready_to_deal, require_unfinished_shoe
from tablekeeper.table.state import PlayedCoup, Table
from tablekeeper.table.words import required_reason
from tablekeeper.text import tr

# What a ruling starts from


def known_so_far(table: Table, number: int) -> Misdeal:
    """What the journal already has of a coup's cards, for a ruling to start from."""
    if misdeal := _misdeal_in_force(table, number):
        return misdeal
    played = _coup_as_it_stands(table, number)
    drawn = as_drawn(played.coup, table.rules.entry_order)
    if ruled := table.last_ruling(number):
        drawn += tuple(map(DrawnCard, ruled.ruling.surplus))
    was_paid = number < table.number and not played.void
    return Misdeal(drawn, money_moved=was_paid)


def _coup_as_it_stands(table: Table, number: int) -> PlayedCoup:
    """A settled coup, or the one in play with its stakes as payouts, since nothing need be due on it yet."""
    if number == table.number:
        return PlayedCoup(number, table.coup, tuple(map(returned, table.wagers)), table.moved)
    return require_settled(table, number)


def _misdeal_in_force(table: Table, number: int) -> Misdeal | None:
    """The misdeal last ruled on, if the coup is still as that ruling left it."""
    ruled = table.last_ruling(number)
    if ruled and ruled.coup_left == _coup_as_it_stands(table, number).coup:
        return ruled.misdeal
    return None


def _shoe_without(table: Table, number: int) -> Shoe:
    """The shoe without coup `number`, whose cards are about to be stated afresh."""
    shoe = table.shoe.without_burned(table.set_aside.get(number, ()))
    if number == table.number:
        return shoe
    return shoe.returning(require_settled(table, number).coup.cards)


# The ruling


def ruling_on(table: Table, number: int, misdeal: Misdeal) -> Ruling:
    """What the house rules say of a misdeal, before anything is recorded."""
    if not misdeal.drawn:
        raise Refusal(tr("Enter the cards in the order they left the shoe."))
    _require_open_to_ruling(table, number)
    if misdeal.money_moved and not misdeal.laid.opened:
        raise Refusal(tr("Money cannot have moved before each hand had two cards."))
    cards_left = max(0, _shoe_without(table, number).left - len(misdeal.drawn))
    ruling = rule(misdeal, table.rules.remedies, cards_left)
    if ruling.holds_over and number == table.last_coup:
        # After the shoe's last coup there is none to hold a card over for.
        return replace(ruling, remedy=Remedy.BURN)
    return ruling


def _require_open_to_ruling(table: Table, number: int) -> None:
    just_settled = number == table.number - 1 and not table.coup.size
    if number == table.number:
        require_unfinished_shoe(table)
    elif not just_settled:
        raise Refusal(tr("A ruling is for the coup in play or the one just settled."), tr("Amend an earlier one."))


def rule_misdeal(table: Table, command: c.RuleMisdeal, by: str) -> list[e.Event]:
    """Record the ruling, then any money that had moved, then what the ruling does to the coup."""
    number = command.number
    in_play = number == table.number
    ruling = ruling_on(table, number, command.misdeal)
    if not in_play and ruling.coup and ruling.coup.next:
        owed = table.rules.names.of(ruling.coup.next)
        raise Refusal(tr("{hand} is owed a card.", hand=owed), tr("Draw it and add it to the list."))
    ruled = e.MisdealRuled(number, command.misdeal, ruling, required_reason(command.reason), by)
    events: list[e.Event] = [ruled]
    if gains := _gains_to_record(table, number, command.misdeal):
        events.append(e.PaymentsRecorded(number, gains))
    if not in_play:
        return events + _revise_settled_coup(table, ruled)
    if ruling.coup is None:
        return [*events, e.CoupVoided(number, ruled.coup_left, ruled.reason, by)]
    return events + _accept_impossible_cards(table, ruled)


def _accept_impossible_cards(table: Table, ruled: e.MisdealRuled) -> list[e.Event]:
    """Accept, on the ruling's reason, each of its cards that the shoe cannot hold."""
    earlier = [correction.event for correction in table.corrections]
    already_accepted = {event.card for event in earlier if isinstance(event, e.CardAccepted)}
    shoe = _shoe_without(table, ruled.number)
    events: list[e.Event] = []
    for card in ruled.misdeal.seen:
        if card in already_accepted:
            continue
        if shoe.cannot_hold(card):
            events.append(e.CardAccepted(card, ruled.reason, ruled.by))
        shoe = shoe.dealing((card,))
    return events


def _revise_settled_coup(table: Table, ruled: e.MisdealRuled) -> list[e.Event]:
    """Clear the layout if a free hand follows, and amend the coup if the ruling changes it."""
    events: list[e.Event] = []
    if ruled.ruling.remedy is Remedy.FREE_HAND and table.wagers:
        events.append(e.WagersSet(tuple(replace(wager, stake=0) for wager in table.wagers)))
    old = require_settled(table, ruled.number)
    payouts = _payouts_under(table, ruled.number, ruled.ruling)
    void = ruled.ruling.coup is None
    if ruled.coup_left != old.coup or void != old.void:
        events.append(e.CoupAmended(ruled.number, ruled.coup_left, payouts, ruled.reason, void, ruled.by))
    return events


# The money


def misdeal_money(table: Table, number: int, misdeal: Misdeal, ruling: Ruling) -> list[Payment]:
    """Each wager's due under the ruling, with what was paid if money has moved. Empty while a card is owed."""
    if ruling.coup and ruling.coup.next:
        return []
    moved = _coup_as_it_stands(table, number).moved + _gains_to_record(table, number, misdeal)
    gains = {recorded.spot: recorded.gain for recorded in moved}
    return [Payment(payout, gains.get(payout.spot)) for payout in _payouts_under(table, number, ruling)]


def _payouts_under(table: Table, number: int, ruling: Ruling) -> tuple[Payout, ...]:
    wagers = _coup_as_it_stands(table, number).wagers
    if ruling.coup is None:
        return tuple(map(returned, wagers))
    return require_payouts(table, wagers, ruling.coup)


def _inferred_gains(table: Table, number: int, misdeal: Misdeal) -> tuple[e.RecordedGain, ...]:
    """What moved, if the bettors were paid on the hands as the dealer left them."""
    if not misdeal.money_moved:
        return ()
    payouts = require_payouts(table, _coup_as_it_stands(table, number).wagers, misdeal.laid)
    return tuple(e.RecordedGain.on(payout.spot, payout.due) for payout in payouts)


def _gains_to_record(table: Table, number: int, misdeal: Misdeal) -> tuple[e.RecordedGain, ...]:
    """The inferred gains, on the spots that have no payment on record.

    A payment that was only inferred by the ruling that this one replaces does not count as on record.
    """
    replaced = _misdeal_in_force(table, number)
    inferred_before = _inferred_gains(table, number, replaced) if replaced else ()
    moved = _coup_as_it_stands(table, number).moved
    on_record = {recorded.spot for recorded in moved if recorded not in inferred_before}
    return tuple(inferred for inferred in _inferred_gains(table, number, misdeal) if inferred.spot not in on_record)


# A card face up in the shoe


class FaceUpRuling(NamedTuple):
    """The house's remedy for a face-up card. `how_entered` is a sentence, or empty if the card is not played."""

    ruled: e.FaceUpRuled
    how_entered: str


def face_up_ruling(table: Table, card: Card, by: str = "") -> FaceUpRuling:
    """What the house rules say of a face-up card, before anything is recorded."""
    remedy = table.rules.remedies.face_up
    cards_behind_it = table.shoe_now.left - 1
    ruled = e.FaceUpRuled(card, remedy, further_burn(card, remedy, cards_behind_it), by)
    if remedy is not Remedy.PLAY:
        return FaceUpRuling(ruled, "")
    if _next_card_is_entered_next(table):
        return FaceUpRuling(ruled, tr("It is entered for you."))
    return FaceUpRuling(ruled, tr("Enter it when its turn comes."))


def rule_face_up(table: Table, command: c.RuleFaceUp, by: str) -> list[e.Event]:
    """Record the remedy, and enter the card if it is played and its turn has come."""
    require_ready_to_deal(table)
    if why := table.shoe_now.cannot_hold(command.card):
        raise Refusal(why)
    ruled = face_up_ruling(table, command.card, by).ruled
    if ruled.remedy is Remedy.PLAY and _next_card_is_entered_next(table):
        return [ruled, *deal_card(table, c.DealCard(command.card), by)]
    return [ruled]


def _next_card_is_entered_next(table: Table) -> bool:
    """Whether the next card from the shoe is also the next to be entered, with the betting closed."""
    coup = table.coup
    if not coup.size or coup.complete:
        return False
    return coup.opened or table.rules.entry_order is EntryOrder.SHOE
