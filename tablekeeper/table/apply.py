"""The pure fold from events to the table. It judges nothing: what was recorded stands."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from tablekeeper.betting.bets import Wager
from tablekeeper.betting.settlement import returned
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import CardPlace, Coup
from tablekeeper.game.misdeal import Remedy, burned_by
from tablekeeper.game.shoe import Shoe
from tablekeeper.table import events as e
from tablekeeper.table.accounts import add_coup, add_owed, remove_coup
from tablekeeper.table.payments import after_amendment, after_recording, latest_gains, without_put_right
from tablekeeper.table.pit import Movement, Slip, Tray
from tablekeeper.table.state import Correction, PlayedCoup, Table, standing_wagers
from tablekeeper.table.trail import NO_TRAIL

_E = TypeVar("_E", bound=e.Event)
_Handler = Callable[[Table, _E, str], Table]
_HANDLERS: dict[type, _Handler[Any]] = {}


def open_shoe(event: e.ShoeOpened) -> Table:
    """The table at the start of a shoe. It needs no earlier table."""
    rules = event.rules.load()
    return Table(rules, event.number, Shoe(rules.decks), event.pit)


def apply(table: Table, event: e.Event, at: str = "") -> Table:
    """The table after an event. `at` is when the event was recorded."""
    return _HANDLERS[type(event)](table, event, at)


def _on(kind: type[_E]) -> Callable[[_Handler[_E]], _Handler[_E]]:
    """Register the function that applies one kind of event."""

    def register(handler: _Handler[_E]) -> _Handler[_E]:
        _HANDLERS[kind] = handler
        return handler

    return register


def _change_pit(table: Table, /, **changes: object) -> Table:
    return replace(table, pit=replace(table.pit, **changes))


# The shoe


@_on(e.ShoeOpened)
def _shoe_opened(table: Table, event: e.ShoeOpened, at: str) -> Table:
    return open_shoe(event)


@_on(e.HandsCarriedOver)
def _hands_carried_over(table: Table, event: e.HandsCarriedOver, at: str) -> Table:
    trail = table.trail
    trail = replace(trail, withdrawn=trail.withdrawn + event.hands, carried=trail.carried + event.taken_back)
    return replace(table, trail=trail)


@_on(e.OutstandingFound)
def _outstanding_found(table: Table, event: e.OutstandingFound, at: str) -> Table:
    return _change_pit(table, debts=event.debts, unsigned=event.unsigned)


@_on(e.RulesChosen)
def _rules_chosen(table: Table, event: e.RulesChosen, at: str) -> Table:
    already_in_force = event.rules.load() == table.rules
    return replace(table, next_rules=None if already_in_force else event.rules)


@_on(e.Burned)
def _burned(table: Table, event: e.Burned, at: str) -> Table:
    seen = (event.turned,) if event.turned else ()
    shoe = Shoe(table.shoe.decks).burning(seen, event.unseen)
    return replace(table, shoe=shoe, burn=event if shoe.burned else None)


@_on(e.CutCardShown)
def _cut_card_shown(table: Table, event: e.CutCardShown, at: str) -> Table:
    return replace(table, last_coup=event.last_coup)


# The coup in play


@_on(e.WagersSet)
def _wagers_set(table: Table, event: e.WagersSet, at: str) -> Table:
    if table.trail is not NO_TRAIL or table.coup.player:
        table = _note_wager_changes(table, event.wagers, at)
    return replace(table, wagers=standing_wagers(table.wagers + event.wagers), showing=False)


@_on(e.LateWagersSet)
def _late_wagers_set(table: Table, event: e.LateWagersSet, at: str) -> Table:
    if not table.rules.wagers_after_cards:
        table = _note_wager_changes(table, event.wagers, at)
    return replace(table, wagers=standing_wagers(table.wagers + event.wagers))


def _note_wager_changes(table: Table, wagers: tuple[Wager, ...], at: str) -> Table:
    return replace(table, trail=table.trail.changing(table.wagers, wagers, table.coup, at))


@_on(e.LateWagersSigned)
def _late_wagers_signed(table: Table, event: e.LateWagersSigned, at: str) -> Table:
    if event.number == table.number:
        return replace(table, trail=table.trail.signed(table.coup, event.by))
    old = table.played_coup(event.number)
    return _replace_played(table, event.number, replace(old, trail=old.trail.signed(old.first_settled.coup, event.by)))


@_on(e.CardDealt)
def _card_dealt(table: Table, event: e.CardDealt, at: str) -> Table:
    return replace(table, coup=table.coup.with_card(event.hand, event.card), showing=False)


@_on(e.CardNamed)
def _card_named(table: Table, event: e.CardNamed, at: str) -> Table:
    place = CardPlace(event.hand, event.position)
    # Giving a card another suit than it had can change a result, as retyping it can.
    if table.coup.card(place).suit:
        table = replace(table, trail=table.trail.taking_back(table.coup))
    return replace(table, coup=table.coup.replacing(place, event.card))


@_on(e.CardTakenBack)
def _card_taken_back(table: Table, event: e.CardTakenBack, at: str) -> Table:
    kept = table.coup.hand(event.hand)[:-1]
    coup = table.coup.with_hand(event.hand, kept)
    # With no card out the wagers can change, and a payment on record would lose its meaning.
    return replace(table, coup=coup, moved=table.moved if coup.size else (), trail=table.trail.taking_back(table.coup))


@_on(e.CardReplaced)
def _card_replaced(table: Table, event: e.CardReplaced, at: str) -> Table:
    return replace(table, coup=event.coup, trail=table.trail.taking_back(table.coup))


@_on(e.CardsWithdrawn)
def _cards_withdrawn(table: Table, event: e.CardsWithdrawn, at: str) -> Table:
    return replace(table, coup=Coup(), trail=table.trail.withdrawing(table.coup))


@_on(e.CardAccepted)
def _card_accepted(table: Table, event: e.CardAccepted, at: str) -> Table:
    return _note_correction(table, event, at)


@_on(e.CoupSettled)
def _coup_settled(table: Table, event: e.CoupSettled, at: str) -> Table:
    played = PlayedCoup(
        event.number, event.coup, event.payouts, table.moved, table.pit.dealer, at, table.corrections, trail=table.trail
    )
    return _finish_coup(table, played)


@_on(e.CoupVoided)
def _coup_voided(table: Table, event: e.CoupVoided, at: str) -> Table:
    never_turned = (None,) * event.unseen
    table = _set_aside(table, event.number, table.set_aside.get(event.number, ()) + never_turned)
    table = _note_correction(table, event, at)
    stakes = tuple(map(returned, table.wagers))
    played = PlayedCoup(
        event.number,
        event.coup,
        stakes,
        table.moved,
        table.pit.dealer,
        at,
        table.corrections,
        void=True,
        trail=table.trail,
    )
    if event.dealt:
        return _finish_coup(table, played)
    return _finish_undealt_coup(table, played)


def _finish_undealt_coup(table: Table, played: PlayedCoup) -> Table:
    """Finish a void coup whose cards never left the shoe. What the shoe had in store for it passes to the next."""
    number = played.number
    after = _finish_coup(table, replace(played, coup=Coup()))
    if not table.wagers:
        after = _change_pit(after, last_wagers=table.pit.last_wagers)
    if table.last_coup is not None:
        after = replace(after, last_coup=table.last_coup + 1)
    if table.waiting_cards:
        after = replace(after, held_for=number + 1)
    if table.free_hand:
        after = replace(after, free_hands=table.free_hands | {number + 1})
    return replace(after, trail=table.trail.withdrawing(played.coup).passed_on)


def _note_correction(table: Table, event: e.Event, at: str) -> Table:
    """List an event among the corrections of the coup in play."""
    return replace(table, corrections=(*table.corrections, Correction(at, event)))


def _finish_coup(table: Table, played: PlayedCoup) -> Table:
    """Move the coup in play to the played ones, and clear the layout."""
    pit = add_coup(table.pit, played)
    # A free hand has no wagers, so the ones before it can still be repeated.
    if not table.free_hand:
        pit = replace(pit, last_wagers=table.wagers)
    return replace(
        table,
        shoe=table.shoe.dealing(played.coup.cards),
        pit=pit,
        coup=Coup(),
        wagers=(),
        moved=(),
        corrections=(),
        trail=NO_TRAIL,
        played=(*table.played, played),
        showing=True,
    )


# Amendments, rulings and payments


@_on(e.CoupAmended)
def _coup_amended(table: Table, event: e.CoupAmended, at: str) -> Table:
    old = table.played_coup(event.number)
    new = replace(old.corrected_by(event, at), coup=event.coup, payouts=event.payouts, void=event.void, original=old)
    new = replace(new, moved=after_amendment(old, event))
    shoe = table.shoe.returning(old.coup.cards).dealing(new.coup.cards)
    table = _repeat_as_amended(table, old, new)
    return _replace_played(replace(table, shoe=shoe), event.number, new)


def _repeat_as_amended(table: Table, old: PlayedCoup, new: PlayedCoup) -> Table:
    """Make the amended wagers the ones to repeat, if theirs was the last coup to take wagers."""
    later_coups = range(old.number + 1, table.number)
    if not table.free_hands.issuperset(later_coups) or set(old.wagers) == set(new.wagers):
        return table
    have_left = {wager.seat for wager in old.wagers} - {wager.seat for wager in table.pit.last_wagers}
    return _change_pit(table, last_wagers=tuple(wager for wager in new.wagers if wager.seat not in have_left))


@_on(e.FinishedShoeChanged)
def _finished_shoe_changed(table: Table, event: e.FinishedShoeChanged, at: str) -> Table:
    return replace(table, pit=event.pit)


@_on(e.MisdealRuled)
def _misdeal_ruled(table: Table, event: e.MisdealRuled, at: str) -> Table:
    table = _set_aside(table, event.number, burned_by(event.misdeal, event.ruling))
    table = _hold_over(table, event)
    if event.number < table.number:
        old = table.played_coup(event.number)
        return _replace_played(table, event.number, old.corrected_by(event, at))
    table = _note_correction(table, event, at)
    return replace(table, coup=event.ruling.coup or table.coup, showing=False)


@_on(e.FaceUpRuled)
def _face_up_ruled(table: Table, event: e.FaceUpRuled, at: str) -> Table:
    table = _note_correction(table, event, at)
    if event.remedy is Remedy.PLAY:
        return table
    return replace(table, shoe=table.shoe.burning((event.card,), event.burn_more))


@_on(e.PaymentsRecorded)
def _payments_recorded(table: Table, event: e.PaymentsRecorded, at: str) -> Table:
    if event.number == table.number:
        return replace(table, moved=latest_gains(table.moved + event.moved))
    old = table.played_coup(event.number)
    return _replace_played(table, event.number, replace(old, moved=after_recording(old, event, at)))


@_on(e.PaymentsPutRight)
def _payments_put_right(table: Table, event: e.PaymentsPutRight, at: str) -> Table:
    if event.number == table.number:
        return replace(_note_correction(table, event, at), moved=without_put_right(table.moved, event))
    old = table.played_coup(event.number)
    new = replace(old.corrected_by(event, at), moved=without_put_right(old.moved, event))
    if not new.differences:
        new = replace(new, moved=())
    tray = table.pit.open_tray
    if tray and event.number < table.tray_from:
        # The coup came before the opening count, but the chips that put it right move now.
        table = _change_pit(table, tray=replace(tray, overpaid=tray.overpaid - old.overpaid + new.overpaid))
    return _replace_played(table, event.number, new)


def _replace_played(table: Table, number: int, new: PlayedCoup) -> Table:
    """Put a revised coup in place of a played one. The commission boxes and the tray follow."""
    old = table.played_coup(number)
    pit = add_coup(remove_coup(table.pit, old), new)
    if number < table.tray_from:
        # The chips of a coup from before the opening count are already in that count.
        pit = replace(pit, tray=table.pit.tray)
    return replace(table, pit=pit, played=tuple(new if played is old else played for played in table.played))


def _set_aside(table: Table, number: int, cards: tuple[Card | None, ...]) -> Table:
    """Burn cards on account of a coup, in place of any that were burned for it before."""
    shoe = table.shoe.without_burned(table.set_aside.get(number, ())).burning(cards)
    return replace(table, shoe=shoe, set_aside=table.set_aside | {number: cards})


def _hold_over(table: Table, event: e.MisdealRuled) -> Table:
    """Keep what a ruling passes on to the next coup, in place of what an earlier ruling did."""
    ruling = event.ruling
    next_number = event.number + 1
    free_hands = table.free_hands - {next_number}
    if ruling.remedy is Remedy.FREE_HAND:
        free_hands |= {next_number}
    held_over = ruling.surplus if ruling.holds_over else ()
    return replace(table, held_over=held_over, held_for=next_number, free_hands=free_hands)


# The commission boxes and the tray


@_on(e.CommissionCollected)
def _commission_collected(table: Table, event: e.CommissionCollected, at: str) -> Table:
    pit = add_owed(table.pit, [(event.seat, -event.amount)])
    if tray := pit.open_tray:
        pit = replace(pit, tray=replace(tray, uncollected=tray.uncollected - event.amount))
    return replace(table, pit=pit)


@_on(e.CommissionWrittenOff)
def _commission_written_off(table: Table, event: e.CommissionWrittenOff, at: str) -> Table:
    # No chips reach the tray, so its sum of uncollected commission stands.
    return replace(table, pit=add_owed(table.pit, [(event.seat, -event.amount)]))


@_on(e.TrayCounted)
def _tray_counted(table: Table, event: e.TrayCounted, at: str) -> Table:
    tray = table.pit.tray
    if event.closing and tray:
        return _change_pit(table, tray=replace(tray, closing=event.total, closing_chips=event.chips))
    table = _change_pit(table, tray=Tray(opening=event.total))
    return replace(table, tray_from=table.number)


@_on(e.TrayMoved)
def _tray_moved(table: Table, event: e.TrayMoved, at: str) -> Table:
    tray = table.pit.tray or Tray(opening=0)
    if event.movement is not Movement.DROP:
        slip = Slip(event.movement, event.amount, event.slip, at, event.by)
        tray = replace(tray, slips=(*tray.slips, slip))
    return _change_pit(table, tray=tray.with_movement(event.movement, event.amount))


# Bettors and staff


@_on(e.BettorLeft)
def _bettor_left(table: Table, event: e.BettorLeft, at: str) -> Table:
    staying = tuple(wager for wager in table.pit.last_wagers if wager.seat != event.seat)
    return _change_pit(table, last_wagers=staying)


@_on(e.DutyChanged)
def _duty_changed(table: Table, event: e.DutyChanged, at: str) -> Table:
    return _change_pit(table, dealer=event.dealer, table=event.table)


@_on(e.SupervisorEnrolled)
def _supervisor_enrolled(table: Table, event: e.SupervisorEnrolled, at: str) -> Table:
    others = table.pit.supervisors_except(event.supervisor.name)
    return _change_pit(table, supervisors=(*others, event.supervisor))


@_on(e.SupervisorRemoved)
def _supervisor_removed(table: Table, event: e.SupervisorRemoved, at: str) -> Table:
    return _change_pit(table, supervisors=table.pit.supervisors_except(event.name))


@_on(e.SupervisorsReset)
def _supervisors_reset(table: Table, event: e.SupervisorsReset, at: str) -> Table:
    return _change_pit(table, supervisors=(), wrong_pins=0)


def _only_on_record(table: Table, event: e.Event, at: str) -> Table:
    # What these change at the table has records of its own.
    return table


_HANDLERS.update(dict.fromkeys((e.CoupAbandoned, e.DisputeFiled, e.EndLost, e.HouseFileTaken), _only_on_record))


@_on(e.PinTried)
def _pin_tried(table: Table, event: e.PinTried, at: str) -> Table:
    wrong_pins = 0 if event.right else table.pit.wrong_pins + 1
    return _change_pit(table, wrong_pins=wrong_pins, wrong_pin_second=event.second)
