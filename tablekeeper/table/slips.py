"""Undoing what was mistyped in the coup in play: the last card, any one card, or all of them."""

from tablekeeper.errors import Refusal
from tablekeeper.game.cards import show_cards
from tablekeeper.game.coup import CardPlace, restore
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.dealing import accept_if_impossible, changeable_burn, require_held_card
from tablekeeper.table.state import Table
from tablekeeper.text import tr


def take_back(table: Table, command: c.TakeBack, by: str) -> list[e.Event]:
    """Undo the last card entered, or else the burn."""
    ruled = table.last_ruling(table.number)
    if ruled and ruled.ruling.coup and table.coup.size <= ruled.ruling.coup.size:
        raise _fixed_by_ruling()
    if table.coup.size:
        last_place = table.coup.entered(table.rules.entry_order)[-1]
        return [e.CardTakenBack(last_place.hand)]
    if changeable_burn(table):
        return [e.Burned()]
    raise _no_card(table)


def replace_card(table: Table, command: c.ReplaceCard, by: str) -> list[e.Event]:
    """Put another card in one place. The tableau then runs again over the cards in shoe order."""
    place = command.place
    card = command.card
    _require_replaceable(table, place)
    old = table.coup.card(place)
    if card == old:
        return []
    if place == table.coup.entered(table.rules.entry_order)[0]:
        require_held_card(table, card)
    coup, surplus = restore(table.coup.replacing(place, card))
    if surplus:
        # A card that really left the shoe is burned or held over by a ruling, so it is never dropped here.
        raise Refusal(
            tr("With the {card}, the coup ends before the {surplus}.", card=card.face, surplus=show_cards(surplus)),
            tr("If too many cards were drawn, rule on a misdeal. If not, take them back first."),
        )
    acceptance = accept_if_impossible(table, table.shoe_now.returning((old,)), card, command.reason, by)
    return [*acceptance, e.CardReplaced(place.hand, place.position, card, coup)]


def _require_replaceable(table: Table, place: CardPlace) -> None:
    if table.showing:
        raise _no_card(table)
    if not 0 <= place.position < len(table.coup.hand(place.hand)):
        raise Refusal(tr("No card lies there."))
    ruled = table.last_ruling(table.number)
    if ruled and place.position < len(ruled.coup_left.hand(place.hand)):
        raise _fixed_by_ruling()


def withdraw_cards(table: Table, command: c.WithdrawCards, by: str) -> list[e.Event]:
    """Clear cards that were really a wager. A burn is never withdrawn."""
    if not table.coup.size:
        raise _no_card(table)
    if table.last_ruling(table.number):
        raise _fixed_by_ruling()
    if table.moved:
        raise Refusal(tr("A payment is on record for these cards."), tr("Take them back, or void the coup."))
    return [e.CardsWithdrawn()]


def _fixed_by_ruling() -> Refusal:
    return Refusal(tr("A ruling fixed these cards."), tr("To change them, rule on the misdeal again."))


def _no_card(table: Table) -> Refusal:
    if table.showing:
        return Refusal(tr("This coup is settled."), tr("To change it, amend it."))
    return Refusal(tr("There is no card to take back."))
