"""What the dealer may do with the shoe, the wagers and the cards."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablekeeper.betting.bets import Undetermined, Wager
from tablekeeper.betting.settlement import Payout
from tablekeeper.errors import ImpossibleCard, Refusal
from tablekeeper.game.calls import explain
from tablekeeper.game.cards import ANY_TEN, TENS, Card
from tablekeeper.game.coup import Coup
from tablekeeper.game.misdeal import Foreign
from tablekeeper.game.shoe import AfterCutCard, Burn, Shoe
from tablekeeper.house.rules import HouseRules
from tablekeeper.money import LARGEST
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.state import PlayedCoup, Table, payouts_of
from tablekeeper.table.words import plain_words
from tablekeeper.text import quote, tr


def require_between_coups(table: Table) -> None:
    if table.coup.size:
        raise Refusal(tr("A coup is in play. Settle it or void it first."))


def new_shoe(table: Table, command: c.NewShoe, by: str) -> list[e.Event]:
    require_between_coups(table)
    if table.fresh:
        raise Refusal(tr("This shoe is new: no card has left it."))
    rules = table.coming_rules
    events = _opening(table, table.shoe_number + (not table.at_start), rules, by)
    # Wagers already on the layout stay there for the new shoe.
    kept = _still_valid(table.wagers, table.rules, rules)
    return [*events, e.WagersSet(kept)] if kept else events


def choose_rules(table: Table, command: c.ChooseRules, by: str) -> list[e.Event]:
    stored = e.StoredRules.of(command.rules)
    if stored.load() == table.coming_rules:
        return []
    if table.untouched:
        return _opening(table, table.shoe_number, command.rules, by)
    return [e.RulesChosen(stored, by)]


def _opening(table: Table, number: int, rules: HouseRules, by: str) -> list[e.Event]:
    pit = replace(table.pit, last_wagers=_still_valid(table.pit.last_wagers, table.rules, rules))
    if rules.currency != table.rules.currency:
        if pit.owed or pit.open_tray:
            raise Refusal(
                tr("The new rules use another currency. Clear the commission boxes and close the tray first.")
            )
        pit = replace(pit, tray=None)
    return [e.ShoeOpened(number, e.StoredRules.of(rules), pit, by)]


def _still_valid(wagers: tuple[Wager, ...], old: HouseRules, new: HouseRules) -> tuple[Wager, ...]:
    same_money = old.currency == new.currency
    return tuple(wager for wager in wagers if same_money and wager.seat in new.bettors and wager.bet in new.bets)


def burn_cards(table: Table, command: c.BurnCards, by: str) -> list[e.Event]:
    if table.rules.burn is Burn.NONE:
        raise Refusal(tr("These house rules have no burn."))
    turned, earlier = command.turned, table.burn.turned if table.burn else None
    gives_suit = table.at_start and turned and earlier and turned.rank == earlier.rank and turned.suit
    if not table.may_burn and (table.corrections or not gives_suit):
        raise Refusal(tr("The burn comes once, before the first card of a shoe."))
    if table.rules.burn is Burn.DECKS:
        return [e.Burned(None, table.rules.decks)]
    if turned is None:
        raise Refusal(tr("Turn one card and enter it. That many more are burned."))
    return [e.Burned(turned, turned.burn_value)]


def toggle_cut_card(table: Table, command: c.ToggleCutCard, by: str) -> list[e.Event]:
    if table.last_coup is not None:
        return [e.CutCardShown(None)]
    one_more = table.coup.size > 0 and table.rules.after_cut_card is AfterCutCard.ONE_MORE
    return [e.CutCardShown(table.number + one_more)]


def require_shoe(table: Table) -> None:
    if table.shoe_finished:
        raise Refusal(tr("The last coup of this shoe has been dealt. Start a new shoe."))


def require_open_betting(table: Table) -> None:
    require_shoe(table)
    if table.coup.size:
        raise Refusal(tr("No more bets: the first card is out."))


def require_on_layout(wager: Wager, rules: HouseRules) -> None:
    if wager.seat not in rules.bettors:
        raise Refusal(tr("There is no seat {seat}.", seat=quote(wager.seat)))
    if wager.bet not in rules.bets:
        raise Refusal(tr("{bet} is not a bet under the rules {rules}.", bet=quote(wager.bet), rules=quote(rules.title)))
    if not 0 <= wager.stake <= LARGEST * rules.currency.unit:
        raise Refusal(tr("{text} is not a stake.", text=quote(rules.currency.show(wager.stake))))


def set_wagers(table: Table, command: c.SetWagers, by: str) -> list[e.Event]:
    require_open_betting(table)
    placed = {(wager.seat, wager.bet) for wager in table.wagers}
    for wager in command.wagers:
        require_on_layout(wager, table.rules)
        if wager.stake and table.free_hand:
            raise Refusal(tr("This coup is a free hand: it takes no wagers."))
        if not wager.stake and (wager.seat, wager.bet) not in placed:
            raise Refusal(tr("Seat {seat} has nothing on {bet}.", seat=wager.seat, bet=table.rules.label(wager.bet)))
    return [e.WagersSet(command.wagers)] if command.wagers else []


def repeat_wagers(table: Table, command: c.RepeatWagers, by: str) -> list[e.Event]:
    require_open_betting(table)
    if not table.pit.last_wagers:
        raise Refusal(tr("The last coup had no wagers to repeat."))
    placed = {(wager.seat, wager.bet) for wager in table.wagers}
    missing = tuple(wager for wager in table.pit.last_wagers if (wager.seat, wager.bet) not in placed)
    if not missing:
        raise Refusal(tr("The last coup’s wagers are already on the layout."))
    return set_wagers(table, c.SetWagers(missing), by)


def deal_card(table: Table, command: c.DealCard, by: str) -> list[e.Event]:
    require_shoe(table)
    if table.must_burn:
        raise Refusal(tr("These house rules require a burn before the first card."))
    names, hand = table.rules.names, table.coup.next_entry(table.rules.entry_order)
    if hand is None:
        raise Refusal(f"{tr('No more cards.')} {explain(table.coup, names)}")
    if command.aim not in (None, hand):
        rule = explain(table.coup, names, table.rules.entry_order)
        raise Refusal(f"{tr('This card goes to {hand}.', hand=names.of(hand))} {rule}")
    held = None if table.coup.size else next(iter(table.waiting_cards), None)
    if held and held.value != command.card.value:
        raise Refusal(tr("This coup starts with the {card} that was held over. Enter that first.", card=held.face))
    return [*_accepted(table, table.shoe_now, command.card, command.reason, by), e.CardDealt(hand, command.card)]


def _accepted(table: Table, shoe: Shoe, card: Card, reason: str, by: str) -> list[e.Event]:
    """Nothing if the shoe can hold the card; otherwise its acceptance, or a refusal."""
    why = shoe.cannot_hold(card)
    if why is None:
        return []
    if table.rules.remedies.foreign_card is Foreign.VOID:
        raise Refusal(f"{why} {tr('If the card is really there, the house rules void the coup.')}")
    if not reason.strip():
        raise ImpossibleCard(why)
    return [e.CardAccepted(card, plain_words(reason), by)]


def name_card(table: Table, command: c.NameCard, by: str) -> list[e.Event]:
    place, card = command.place, command.card
    if not 0 <= place.position < len(table.coup.hand(place.hand)):
        raise Refusal(tr("Enter a card first, then its suit."))
    old = table.coup.card(place)
    if card.rank != old.rank and not (old.rank == ANY_TEN and card.rank in TENS):
        raise Refusal(tr("That card was entered as {card}. Take it back to change it.", card=old.face))
    if card == old:
        return []
    shoe = table.shoe_now.returning((old,))
    accepted = [] if shoe.cannot_hold(old) else _accepted(table, shoe, card, command.reason, by)
    return [*accepted, e.CardNamed(place.hand, place.position, card)]


def take_back(table: Table, command: c.TakeBack, by: str) -> list[e.Event]:
    ruled = table.last_ruling(table.number)
    if ruled and ruled.ruling.coup and table.coup.size <= ruled.ruling.coup.size:
        raise Refusal(tr("A ruling fixed these cards. To change them, rule on the misdeal again."))
    if table.coup.size:
        return [e.CardTakenBack(table.coup.entered(table.rules.entry_order)[-1].hand)]
    if table.at_start and table.burn and not table.corrections:
        return [e.Burned()]
    if table.showing:
        raise Refusal(tr("This coup is settled. To change it, amend it."))
    raise Refusal(tr("There is no card to take back."))


def settled_on(table: Table, wagers: Sequence[Wager], coup: Coup) -> tuple[Payout, ...]:
    """The payouts in working order, or a refusal for want of a rank or suit."""
    try:
        return payouts_of(table.rules, tuple(wagers), coup)
    except Undetermined as error:
        raise Refusal(str(Undetermined(table.rules.label(error.bet), error.question))) from error


def require_due(table: Table) -> PlayedCoup:
    """The coup in play, if it is ready to settle."""
    if table.coup.complete:
        return PlayedCoup(table.number, table.coup, settled_on(table, table.wagers, table.coup), table.moved)
    if not table.coup.size:
        raise Refusal(tr("There is nothing to settle: no card is out."))
    names, order = table.rules.names, table.rules.entry_order
    owed = table.coup.next_entry(order)
    assert owed
    raise Refusal(f"{tr('Not yet: {hand} is owed a card.', hand=names.of(owed))} {explain(table.coup, names, order)}")


def settle(table: Table, command: c.Settle, by: str) -> list[e.Event]:
    due = require_due(table)
    return [e.CoupSettled(due.number, due.coup, due.payouts)]
