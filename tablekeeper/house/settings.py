"""Every setting of a rules file, once. Reading, writing, the forms and the reference all come from this list."""

from typing import NamedTuple

from tablekeeper.betting.settlement import Collect, OverMaximum
from tablekeeper.game.calls import Names, Script
from tablekeeper.game.coup import EntryOrder
from tablekeeper.game.misdeal import Foreign, Remedy, Restore
from tablekeeper.game.shoe import AfterCutCard, Burn
from tablekeeper.house.values import USUAL_CHIPS, Amount, Chips, Choice, Kind, Rate, Seats, Whole, Words, YesNo
from tablekeeper.money import Direction
from tablekeeper.text import mark


class Setting(NamedTuple):
    """`key` is its dotted place in the file, `field` its place in `HouseRules`, `default` as a file would write it."""

    key: str
    field: str
    kind: Kind
    default: object
    label: str


_DIRECTION = Choice(
    ((Direction.UP, mark("Up")), (Direction.DOWN, mark("Down")), (Direction.NEAREST, mark("To the nearest")))
)
_ENTRY = Choice(
    (
        (EntryOrder.SHOE, mark("As they leave the shoe (P B P B)")),
        (EntryOrder.FACE_DOWN, mark("As they are turned over (P P B B)")),
    )
)
_BURN = Choice(
    (
        (Burn.NONE, mark("None")),
        (Burn.VALUE, mark("Turn one card and burn that many more")),
        (Burn.DECKS, mark("As many cards as there are decks")),
    )
)
_AFTER_CUT = Choice(
    (
        (AfterCutCard.STOP, mark("Finish the coup and stop")),
        (AfterCutCard.ONE_MORE, mark("Finish the coup and deal one more")),
    )
)
_COLLECT = Choice(((Collect.AT_ONCE, mark("Deducted at once")), (Collect.BOXES, mark("Marked in the boxes"))))
_OVER = Choice(
    (
        (OverMaximum.IN_FULL, mark("Wins or loses in full")),
        (OverMaximum.UP_TO_MAXIMUM, mark("Wins or loses up to the maximum")),
    )
)
_RESTORE = Choice(
    (
        (Restore.ALWAYS, mark("Whenever the order is known")),
        (Restore.BEFORE_PAYMENT, mark("Only before money has moved")),
        (Restore.NEVER, mark("Never: void the coup")),
    )
)
_BURN_IT = (Remedy.BURN, mark("Burn it"))
_BURN_MORE = (Remedy.BURN_VALUE, mark("Burn it and as many more as its value"))
_UNSEEN = Choice(((Remedy.NEXT_COUP, mark("It starts the next coup")), _BURN_IT))
_SEEN = Choice((_BURN_IT, _BURN_MORE, (Remedy.FREE_HAND, mark("It starts a free hand"))))
_FACE_UP = Choice(((Remedy.PLAY, mark("Play it")), _BURN_IT, _BURN_MORE))
_FOREIGN = Choice(
    (
        (Foreign.ACCEPT_OR_VOID, mark("Accept it with a reason, or void the coup")),
        (Foreign.VOID, mark("Void the coup")),
    )
)
_SEATS = [1, 2, 3, 5, 6, 7, 8]
_STEP = Amount(zero=mark("The smallest unit"))
_CALL = Words(80, blanks=("hand", "total"))
_RESULT = Words(80, blanks=("hand", "total", "other"))

LONGEST_NAME = 60
NAME = Setting("name", "name", Words(LONGEST_NAME), "Rules", mark("Name of the rules"))
DECKS = Setting("decks", "decks", Whole(1, 12), 8, mark("Decks"))
DECIMALS = Setting("money.decimals", "currency.decimals", Whole(0, 3), 2, mark("Decimal places"))

# fmt: off
SETTINGS = (
    DECKS,
    Setting("table.seats", "seats", Seats(), _SEATS, mark("Seats, from the dealer’s right")),
    Setting("table.bettors_per_seat", "bettors_per_seat", Whole(1, 3), 3, mark("Bettors per seat")),
    Setting("table.entry_order", "entry_order", _ENTRY, "shoe", mark("Cards are entered")),
    Setting("shoe.burn", "burn", _BURN, "value", mark("Burn at the start")),
    Setting("shoe.burn_required", "burn_required", YesNo(), False, mark("The burn is required")),
    Setting("shoe.cut_card", "cut_card", Whole(0, 208), 14, mark("Cards behind the cut card")),
    Setting("shoe.after_cut_card", "after_cut_card", _AFTER_CUT, "stop", mark("After the cut card")),
    Setting("money.currency", "currency.symbol", Words(6, may_be_empty=True), "", mark("Currency sign")),
    DECIMALS,
    Setting("money.chips", "chips", Chips(), USUAL_CHIPS, mark("Chips and coins")),
    Setting("money.step", "terms.payment_step", _STEP, 0, mark("Round payments to")),
    Setting("money.rounding", "terms.payment_rounding", _DIRECTION, "up", mark("Payments round")),
    Setting("commission.collect", "terms.collect", _COLLECT, "at-once", mark("Commission is")),
    Setting("commission.step", "terms.commission_step", _STEP, 0, mark("Round commission to")),
    Setting("commission.rounding", "terms.commission_rounding", _DIRECTION, "down", mark("Commission rounds")),
    Setting("limits.differential", "differential", Amount(zero=mark("None")), 0, mark("Differential")),
    Setting("limits.side_bet_needs_main", "side_bet_needs_main", YesNo(), False, mark("A side bet needs a main bet")),
    Setting("limits.both_hands", "both_hands", YesNo(), True, mark("A bettor may back both hands")),
    Setting("limits.over_maximum", "terms.over_maximum", _OVER, "in-full", mark("A wager over the maximum")),
    Setting("misdeals.restore", "remedies.restore", _RESTORE, "always", mark("Restore a misdealt coup")),
    Setting("misdeals.surplus_unseen", "remedies.surplus_unseen", _UNSEEN, "next-coup", mark("Surplus card, unseen")),
    Setting("misdeals.surplus_seen", "remedies.surplus_seen", _SEEN, "burn", mark("Surplus card, seen")),
    Setting("misdeals.face_up", "remedies.face_up", _FACE_UP, "play", mark("Card face up in the shoe")),
    Setting("misdeals.foreign_card", "remedies.foreign_card", _FOREIGN, "accept-or-void",
            mark("Card that the shoe cannot hold")),
    Setting("names.player", "names.player", Words(16), Names.player, mark("Name of Player")),
    Setting("names.banker", "names.banker", Words(16), Names.banker, mark("Name of Banker")),
    Setting("names.tie", "names.tie", Words(16), Names.tie, mark("Name of a tie")),
    Setting("calls.no_more_bets", "script.no_more_bets", Words(80), Script.no_more_bets, mark("Before the first card")),
    Setting("calls.player_total", "script.player_total", _CALL, Script.player_total, mark("Player’s total")),
    Setting("calls.banker_total", "script.banker_total", _CALL, Script.banker_total, mark("Banker’s total")),
    Setting("calls.draw", "script.draw", _CALL, Script.draw, mark("A hand draws")),
    Setting("calls.stand", "script.stand", _CALL, Script.stand, mark("A hand stands")),
    Setting("calls.win", "script.win", _RESULT, Script.win, mark("A hand wins")),
    Setting("calls.tie", "script.tie", _CALL, Script.tie, mark("The hands tie")),
)
# fmt: on

SECTIONS = {
    "table": mark("Table"),
    "shoe": mark("Shoe"),
    "limits": mark("Limits"),
    "money": mark("Money"),
    "commission": mark("Commission"),
    "misdeals": mark("Misdeals"),
    "names": mark("Names"),
    "calls": mark("Calls"),
}


def settings_of(section: str) -> list[Setting]:
    """`decks` is at the top of a file, but people look for it under the shoe."""
    return [each for each in SETTINGS if (each.key.rpartition(".")[0] or "shoe") == section]


# Under [bets.ID], beside `lines` and `remove`. Here `field` is a field of `Bet`.
BET_SETTINGS = (
    Setting("label", "label", Words(40, may_be_empty=True), "", mark("Label")),
    Setting("group", "group", Words(40, may_be_empty=True), "", mark("Group")),
    Setting("min", "minimum", Amount(), 1, mark("Minimum")),
    Setting("max", "maximum", Amount(), 1000, mark("Maximum")),
    Setting("commission", "commission", Rate(), "0%", mark("Commission")),
    Setting("example", "example", YesNo(), False, mark("The price is an example")),
)
