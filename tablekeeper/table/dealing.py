"""What the dealer may do with the shoe, the wagers and the cards."""

from msgspec.structs import replace

from tablekeeper.betting.bets import Spot, Undetermined, Wager
from tablekeeper.betting.settlement import Payout
from tablekeeper.errors import ImpossibleCard, Refusal
from tablekeeper.game.calls import explain
from tablekeeper.game.cards import ANY_TEN, TENS, Card
from tablekeeper.game.coup import Coup, Hand
from tablekeeper.game.misdeal import Foreign
from tablekeeper.game.shoe import AfterCutCard, Burn, Shoe
from tablekeeper.house.rules import HouseRules
from tablekeeper.money import LARGEST
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.outstanding import money_owed, pit_after_shoe
from tablekeeper.table.state import PlayedCoup, Table, payouts_of
from tablekeeper.table.trail import Trail
from tablekeeper.table.words import plain_words
from tablekeeper.text import quote, tr

# The shoe


def require_between_coups(table: Table) -> None:
    if table.coup.size:
        raise Refusal(tr("A coup is in play."), tr("Settle it or void it first."))


def require_unfinished_shoe(table: Table) -> None:
    if table.shoe_finished:
        raise Refusal(tr("The last coup of this shoe has been dealt."), tr("Start a new shoe."))


def require_ready_to_deal(table: Table) -> None:
    """Refuse if the shoe is finished, or still waits for its burn."""
    require_unfinished_shoe(table)
    if table.must_burn:
        raise Refusal(tr("These house rules require a burn before the first card."))


def new_shoe(table: Table, command: c.NewShoe, by: str) -> list[e.Event]:
    """Open the next shoe. One that has dealt nothing is opened again under its own number."""
    require_between_coups(table)
    rules = command.rules or table.coming_rules
    chosen = choose_rules(table, c.ChooseRules(rules), by)
    if table.fresh and not chosen:
        raise Refusal(tr("This shoe is new: no card has left it."))
    if table.untouched and chosen:
        return chosen
    number = table.shoe_number if table.at_start else table.shoe_number + 1
    return chosen + _start_shoe(table, number, rules, by)


def choose_rules(table: Table, command: c.ChooseRules, by: str) -> list[e.Event]:
    """Change the rules at once if the shoe is untouched, and otherwise from the next shoe."""
    if not changes_rules(table, command.rules):
        return []
    if table.untouched:
        return _start_shoe(table, table.shoe_number, command.rules, by)
    return [e.RulesChosen(e.StoredRules.of(command.rules), by)]


def changes_rules(table: Table, rules: HouseRules) -> bool:
    """Whether these rules differ from those that the next shoe would have."""
    return e.StoredRules.of(rules).load() != table.coming_rules


def _start_shoe(table: Table, number: int, rules: HouseRules, by: str) -> list[e.Event]:
    events: list[e.Event] = [_shoe_opening(table, number, rules, by)]
    # Wagers already on the layout stay there for the new shoe.
    if kept := still_valid(table.wagers, table.rules, rules):
        events.append(e.WagersSet(kept))
    return events + carry_over(table.trail)


def carry_over(trail: Trail) -> list[e.Event]:
    """Without this, a new shoe or journal would make a wager timely that comes between two entries of one coup."""
    passed = trail.passed_on
    return [e.HandsCarriedOver(passed.withdrawn, passed.carried)] if passed.withdrawn or passed.carried else []


def _shoe_opening(table: Table, number: int, rules: HouseRules, by: str) -> e.ShoeOpened:
    """The event that opens a shoe, with as much of the pit as carries over to its rules."""
    pit = replace(pit_after_shoe(table), last_wagers=still_valid(table.pit.last_wagers, table.rules, rules))
    if rules.currency != table.rules.currency:
        if pit.owed or pit.open_tray:
            raise Refusal(
                tr("The new rules use another currency."), tr("Clear the commission boxes and close the tray first.")
            )
        if money_owed(table):
            raise Refusal(tr("The new rules use another currency."), tr("Put right the money still owed first."))
        pit = replace(pit, tray=None)
    return e.ShoeOpened(number, e.StoredRules.of(rules), pit, by)


def still_valid(wagers: tuple[Wager, ...], old: HouseRules, new: HouseRules) -> tuple[Wager, ...]:
    """The wagers that mean the same under the new rules as under the old."""
    if old.currency != new.currency:
        return ()
    return tuple(wager for wager in wagers if wager.seat in new.bettors and wager.bet in new.bets)


def burn_cards(table: Table, command: c.BurnCards, by: str) -> list[e.Event]:
    if table.rules.burn is Burn.NONE:
        raise Refusal(tr("These house rules have no burn."))
    turned = command.turned
    if not table.may_burn and not _adds_suit_to_burn(table, turned):
        raise Refusal(tr("The burn comes once, before the first card of a shoe."))
    if table.rules.burn is Burn.DECKS:
        return [e.Burned(None, table.rules.decks)]
    if turned is None:
        raise Refusal(tr("Turn one card and enter it."), tr("That many more are burned."))
    return [e.Burned(turned, turned.burn_value)]


def changeable_burn(table: Table) -> e.Burned | None:
    """The burn, if no card has been dealt or ruled on since."""
    return table.burn if table.at_start and not table.corrections else None


def _adds_suit_to_burn(table: Table, card: Card | None) -> bool:
    """Whether `card` is the card already turned for the burn, now with its suit."""
    burn = changeable_burn(table)
    if burn is None or burn.turned is None or card is None:
        return False
    return card.rank == burn.turned.rank and bool(card.suit)


def toggle_cut_card(table: Table, command: c.ToggleCutCard, by: str) -> list[e.Event]:
    """Report the cut card, which fixes the shoe's last coup, or withdraw the report."""
    if table.last_coup is not None:
        return [e.CutCardShown(None)]
    if table.coup.size and table.rules.after_cut_card is AfterCutCard.ONE_MORE:
        return [e.CutCardShown(table.number + 1)]
    return [e.CutCardShown(table.number)]


# The wagers


def _require_open_betting(table: Table) -> None:
    require_unfinished_shoe(table)
    if table.coup.size:
        raise Refusal(tr("No more bets: the first card is out."))


def require_on_layout(wager: Wager, rules: HouseRules) -> None:
    """Refuse a wager whose seat, bet or stake cannot exist. One that only breaks a limit is allowed."""
    if wager.seat not in rules.bettors:
        raise Refusal(tr("There is no seat {seat}.", seat=quote(wager.seat)))
    if wager.bet not in rules.bets:
        raise Refusal(tr("{bet} is not a bet under the rules {rules}.", bet=quote(wager.bet), rules=quote(rules.title)))
    if not 0 <= wager.stake <= LARGEST * rules.currency.unit:
        raise Refusal(tr("{text} is not a stake.", text=quote(rules.currency.show(wager.stake))))


def nothing_on(spot: Spot, rules: HouseRules) -> Refusal:
    """The refusal for a command about a spot that has no wager."""
    return Refusal(tr("Seat {seat} has nothing on {bet}.", seat=spot.seat, bet=rules.label(spot.bet)))


def require_placeable(table: Table, wagers: tuple[Wager, ...]) -> None:
    """Refuse unless every wager can go on this coup's layout, or come off it."""
    for wager in wagers:
        require_on_layout(wager, table.rules)
        if wager.stake and table.free_hand:
            raise Refusal(tr("This coup is a free hand: it takes no wagers."))
        if not wager.stake and wager.spot not in table.staked_spots:
            raise nothing_on(wager.spot, table.rules)


def set_wagers(table: Table, command: c.SetWagers, by: str) -> list[e.Event]:
    _require_open_betting(table)
    require_placeable(table, command.wagers)
    return [e.WagersSet(command.wagers)] if command.wagers else []


def repeat_wagers(table: Table, command: c.RepeatWagers, by: str) -> list[e.Event]:
    """Place the last coup's wagers again, on the spots that are still empty."""
    _require_open_betting(table)
    if not table.pit.last_wagers:
        raise Refusal(tr("The last coup had no wagers to repeat."))
    staked = table.staked_spots
    missing = tuple(wager for wager in table.pit.last_wagers if wager.spot not in staked)
    if not missing:
        raise Refusal(tr("The last coup’s wagers are already on the layout."))
    return set_wagers(table, c.SetWagers(missing), by)


# The cards


def deal_card(table: Table, command: c.DealCard, by: str) -> list[e.Event]:
    require_ready_to_deal(table)
    hand = _require_next_hand(table, command.aim)
    if not table.coup.size:
        require_held_card(table, command.card)
    acceptance = accept_if_impossible(table, table.shoe_now, command.card, command.reason, by)
    return [*acceptance, e.CardDealt(hand, command.card, command.by_camera)]


def _require_next_hand(table: Table, aim: Hand | None) -> Hand:
    """The hand that gets the next card. Refused if there is none, or if the dealer meant the other."""
    names = table.rules.names
    order = table.rules.entry_order
    hand = table.coup.next_entry(order)
    if hand is None:
        raise Refusal(tr("No more cards."), explain(table.coup, names))
    if aim not in (None, hand):
        raise Refusal(tr("This card goes to {hand}.", hand=names.of(hand)), explain(table.coup, names, order))
    return hand


def require_held_card(table: Table, card: Card) -> None:
    """Refuse a coup's first card if a ruling held another over for it."""
    if not table.waiting_cards:
        return
    held = table.waiting_cards[0]
    # A card that was held over unseen can turn out to be anything.
    if held and held.value != card.value:
        raise Refusal(
            tr("This coup starts with the {card} that was held over.", card=held.face), tr("Enter that first.")
        )


def accept_if_impossible(table: Table, shoe: Shoe, card: Card, reason: str, by: str) -> list[e.Event]:
    """Nothing if the shoe can hold the card; otherwise its acceptance, or a refusal."""
    why = shoe.cannot_hold(card)
    if why is None:
        return []
    if table.rules.remedies.foreign_card is Foreign.VOID:
        raise Refusal(why, tr("If the card is really there, the house rules void the coup."))
    if not reason.strip():
        raise ImpossibleCard(why)
    return [e.CardAccepted(card, plain_words(reason), by)]


def name_card(table: Table, command: c.NameCard, by: str) -> list[e.Event]:
    """Give a card on the table its suit, or a `0` its rank."""
    place = command.place
    card = command.card
    if not 0 <= place.position < len(table.coup.hand(place.hand)):
        raise Refusal(tr("Enter a card first, then its suit."))
    old = table.coup.card(place)
    names_a_ten = old.rank == ANY_TEN and card.rank in TENS
    if card.rank != old.rank and not names_a_ten:
        raise Refusal(tr("That card was entered as {card}.", card=old.face), tr("Take it back to change it."))
    if card == old:
        return []
    named = e.CardNamed(place.hand, place.position, card)
    shoe = table.shoe_now.returning((old,))
    if shoe.cannot_hold(old):
        # It was accepted when it was dealt, and needs no second reason.
        return [named]
    return [*accept_if_impossible(table, shoe, card, command.reason, by), named]


# Settling


def require_payouts(table: Table, wagers: tuple[Wager, ...], coup: Coup) -> tuple[Payout, ...]:
    """The payouts in working order, or a refusal if they depend on a rank or suit that was not given."""
    try:
        return payouts_of(table.rules, wagers, coup)
    except Undetermined as error:
        labelled = Undetermined(table.rules.label(error.bet), error.question)
        raise Refusal(labelled.headline, labelled.detail) from error


def require_due(table: Table) -> PlayedCoup:
    """The coup in play, if it is ready to settle."""
    if not table.coup.size:
        raise Refusal(tr("There is nothing to settle: no card is out."))
    names = table.rules.names
    order = table.rules.entry_order
    if owed := table.coup.next_entry(order):
        raise Refusal(tr("Not yet: {hand} is owed a card.", hand=names.of(owed)), explain(table.coup, names, order))
    return PlayedCoup(table.number, table.coup, require_payouts(table, table.wagers, table.coup), table.moved)


def settle(table: Table, command: c.Settle, by: str) -> list[e.Event]:
    due = require_due(table)
    return [e.CoupSettled(due.number, due.coup, due.payouts)]
