"""The pure fold from events to the table. It judges nothing: what was recorded stands."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from msgspec.structs import replace

from tablekeeper.betting.settlement import returned
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import CardPlace, Coup
from tablekeeper.game.misdeal import Remedy, burned_by
from tablekeeper.game.shoe import Shoe
from tablekeeper.table import events as e
from tablekeeper.table.pit import Pit, Tray
from tablekeeper.table.state import Correction, PlayedCoup, Table

_E = TypeVar("_E", bound=e.Event)
_Step = Callable[[Table, _E, str], Table]
_STEPS: dict[type, _Step[Any]] = {}


def open_shoe(event: e.ShoeOpened) -> Table:
    rules = event.rules.load()
    return Table(rules, event.number, Shoe(rules.decks), event.pit)


def apply(table: Table, event: e.Event, at: str = "") -> Table:
    """`at` is when the event was recorded."""
    return _STEPS[type(event)](table, event, at)


def _on(kind: type[_E]) -> Callable[[_Step[_E]], _Step[_E]]:
    def register(step: _Step[_E]) -> _Step[_E]:
        _STEPS[kind] = step
        return step

    return register


def _pit(table: Table, /, **changes: object) -> Table:
    return replace(table, pit=replace(table.pit, **changes))


@_on(e.ShoeOpened)
def _shoe_opened(table: Table, event: e.ShoeOpened, at: str) -> Table:
    return open_shoe(event)


@_on(e.RulesChosen)
def _rules_chosen(table: Table, event: e.RulesChosen, at: str) -> Table:
    return replace(table, next_rules=None if event.rules.load() == table.rules else event.rules)


@_on(e.Burned)
def _burned(table: Table, event: e.Burned, at: str) -> Table:
    shoe = Shoe(table.shoe.decks).burning((event.turned,) if event.turned else (), event.unseen)
    return replace(table, shoe=shoe, burn=event if shoe.burned else None)


@_on(e.CutCardShown)
def _cut_card_shown(table: Table, event: e.CutCardShown, at: str) -> Table:
    return replace(table, last_coup=event.last_coup)


@_on(e.WagersSet)
def _wagers_set(table: Table, event: e.WagersSet, at: str) -> Table:
    spots = {(wager.seat, wager.bet): wager for wager in table.wagers + event.wagers}
    return replace(table, wagers=tuple([wager for wager in spots.values() if wager.stake]), showing=False)


@_on(e.CardDealt)
def _card_dealt(table: Table, event: e.CardDealt, at: str) -> Table:
    return replace(table, coup=table.coup.with_card(event.hand, event.card), showing=False)


@_on(e.CardNamed)
def _card_named(table: Table, event: e.CardNamed, at: str) -> Table:
    return replace(table, coup=table.coup.replacing(CardPlace(event.hand, event.position), event.card))


@_on(e.CardTakenBack)
def _card_taken_back(table: Table, event: e.CardTakenBack, at: str) -> Table:
    coup = table.coup.with_hand(event.hand, table.coup.hand(event.hand)[:-1])
    # With no card out the wagers can change, and a payment on record would lose its meaning.
    return replace(table, coup=coup, moved=table.moved if coup.size else ())


def _noted(table: Table, event: e.Event, at: str) -> Table:
    return replace(table, corrections=(*table.corrections, Correction(at, event)))


_on(e.CardAccepted)(_noted)


@_on(e.CoupSettled)
def _coup_settled(table: Table, event: e.CoupSettled, at: str) -> Table:
    return _finish(
        table, PlayedCoup(event.number, event.coup, event.payouts, table.moved, table.pit.dealer, at, table.corrections)
    )


@_on(e.CoupVoided)
def _coup_voided(table: Table, event: e.CoupVoided, at: str) -> Table:
    payouts, corrections = tuple(map(returned, table.wagers)), _noted(table, event, at).corrections
    table = _set_aside(table, event.number, table.set_aside.get(event.number, ()) + (None,) * event.unseen)
    return _finish(
        table, PlayedCoup(event.number, event.coup, payouts, table.moved, table.pit.dealer, at, corrections, void=True)
    )


def _finish(table: Table, played: PlayedCoup) -> Table:
    pit = _account(table.pit, played, 1)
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
        played=(*table.played, played),
        showing=True,
    )


def _account(pit: Pit, played: PlayedCoup, sign: int) -> Pit:
    """Put a coup into the boxes and the tray, or with a sign of -1 take it out."""
    marked = [(each.seat, sign * each.marked) for each in played.payouts if each.due != each.net]
    if marked:
        pit = _owing(pit, marked)
    if tray := pit.open_tray:
        tray = replace(
            tray,
            win=tray.win + sign * played.house_net,
            uncollected=tray.uncollected + sum([amount for _, amount in marked]),
            overpaid=tray.overpaid + sign * sum([payment.overpaid for payment in played.differences]),
        )
        pit = replace(pit, tray=tray)
    return pit


def _owing(pit: Pit, amounts: Iterable[tuple[str, int]]) -> Pit:
    owed = dict(pit.owed)
    for seat, amount in amounts:
        owed[seat] = owed.get(seat, 0) + amount
    return replace(pit, owed={seat: amount for seat, amount in owed.items() if amount})


def _revise(table: Table, number: int, correction: Correction | None, **changes: object) -> Table:
    """Change a coup that has been played."""
    old = table.played[number - 1]
    new = replace(old, corrections=old.corrections + ((correction,) if correction else ()), **changes)
    played = tuple(new if each is old else each for each in table.played)
    pit = _account(_account(table.pit, old, -1), new, 1)
    # The chips of a coup from before the opening count are already in that count.
    return replace(table, played=played, pit=pit if number >= table.tray_from else replace(pit, tray=table.pit.tray))


@_on(e.CoupAmended)
def _coup_amended(table: Table, event: e.CoupAmended, at: str) -> Table:
    old = table.played[event.number - 1]
    table = replace(table, shoe=table.shoe.returning(old.coup.cards).dealing(event.coup.cards))
    changes = {"coup": event.coup, "payouts": event.payouts, "void": event.void, "original": old}
    return _revise(table, event.number, Correction(at, event), **changes)


def _set_aside(table: Table, number: int, cards: tuple[Card | None, ...]) -> Table:
    """Burn cards on account of a coup, in place of any that were burned for it before."""
    shoe = table.shoe.unburning(table.set_aside.get(number, ())).burning(cards)
    return replace(table, shoe=shoe, set_aside=table.set_aside | {number: cards})


@_on(e.MisdealRuled)
def _misdeal_ruled(table: Table, event: e.MisdealRuled, at: str) -> Table:
    ruling, following = event.ruling, event.number + 1
    table = replace(
        _set_aside(table, event.number, burned_by(event.misdeal, ruling)),
        held_over=ruling.surplus if ruling.holds_over else (),
        held_for=following,
        free_hands=table.free_hands - {following} | ({following} if ruling.remedy is Remedy.FREE_HAND else set()),
    )
    if event.number < table.number:
        return _revise(table, event.number, Correction(at, event))
    return replace(_noted(table, event, at), coup=ruling.coup or table.coup, showing=False)


@_on(e.FaceUpRuled)
def _face_up_ruled(table: Table, event: e.FaceUpRuled, at: str) -> Table:
    shoe = table.shoe if event.remedy is Remedy.PLAY else table.shoe.burning((event.card,), event.burn_more)
    return replace(_noted(table, event, at), shoe=shoe)


@_on(e.PaymentsRecorded)
def _payments_recorded(table: Table, event: e.PaymentsRecorded, at: str) -> Table:
    in_play = event.number == table.number
    before = table.moved if in_play else table.played[event.number - 1].moved
    moved = tuple({(each.seat, each.bet): each for each in before + event.moved}.values())
    return replace(table, moved=moved) if in_play else _revise(table, event.number, None, moved=moved)


@_on(e.PaymentsPutRight)
def _payments_put_right(table: Table, event: e.PaymentsPutRight, at: str) -> Table:
    if event.number == table.number:
        return replace(_noted(table, event, at), moved=())
    if event.number < table.tray_from and (tray := table.pit.open_tray):
        made_good = sum(payment.overpaid for payment in table.played[event.number - 1].differences)
        table = _pit(table, tray=replace(tray, overpaid=tray.overpaid - made_good))
    return _revise(table, event.number, Correction(at, event), moved=())


@_on(e.CommissionCollected)
def _commission_collected(table: Table, event: e.CommissionCollected, at: str) -> Table:
    table = replace(table, pit=_owing(table.pit, [(event.seat, -event.amount)]))
    tray = table.pit.open_tray
    return _pit(table, tray=replace(tray, uncollected=tray.uncollected - event.amount)) if tray else table


@_on(e.CommissionWrittenOff)
def _commission_written_off(table: Table, event: e.CommissionWrittenOff, at: str) -> Table:
    return replace(table, pit=_owing(table.pit, [(event.seat, -event.amount)]))


@_on(e.BettorLeft)
def _bettor_left(table: Table, event: e.BettorLeft, at: str) -> Table:
    return _pit(table, last_wagers=tuple(wager for wager in table.pit.last_wagers if wager.seat != event.seat))


@_on(e.DutyChanged)
def _duty_changed(table: Table, event: e.DutyChanged, at: str) -> Table:
    return replace(table, pit=replace(table.pit, dealer=event.dealer, table=event.table))


@_on(e.SupervisorEnrolled)
def _supervisor_enrolled(table: Table, event: e.SupervisorEnrolled, at: str) -> Table:
    others = _supervisor_removed(table, e.SupervisorRemoved(event.supervisor.name), at).pit.supervisors
    return _pit(table, supervisors=(*others, event.supervisor))


@_on(e.SupervisorRemoved)
def _supervisor_removed(table: Table, event: e.SupervisorRemoved, at: str) -> Table:
    leaving = table.pit.supervisor(event.name)
    return _pit(table, supervisors=tuple(each for each in table.pit.supervisors if each is not leaving))


@_on(e.SupervisorsReset)
def _supervisors_reset(table: Table, event: e.SupervisorsReset, at: str) -> Table:
    return _pit(table, supervisors=(), wrong_pins=0)


@_on(e.PinTried)
def _pin_tried(table: Table, event: e.PinTried, at: str) -> Table:
    return _pit(table, wrong_pins=0 if event.right else table.pit.wrong_pins + 1, wrong_pin_second=event.second)


@_on(e.TrayCounted)
def _tray_counted(table: Table, event: e.TrayCounted, at: str) -> Table:
    tray = table.pit.tray
    if event.closing and tray:
        return _pit(table, tray=replace(tray, closing=event.total))
    return replace(_pit(table, tray=Tray(event.total)), tray_from=table.number)


@_on(e.TrayMoved)
def _tray_moved(table: Table, event: e.TrayMoved, at: str) -> Table:
    tray = table.pit.tray or Tray(0)
    return _pit(table, tray=replace(tray, **{event.movement.value: tray.moved(event.movement) + event.amount}))
