"""Every setting of a rules file, once. Reading, writing, the forms and the reference all come from this list."""

from typing import NamedTuple

from tablekeeper.betting.settlement import Collect, OverMaximum
from tablekeeper.game.calls import Names, Script
from tablekeeper.game.coup import EntryOrder
from tablekeeper.game.misdeal import Foreign, Remedy, Restore
from tablekeeper.game.shoe import AfterCutCard, Burn
from tablekeeper.house.value_kinds import USUAL_CHIPS, Amount, Chips, OneOf, Rate, Seats, ValueKind, Whole, Words, YesNo
from tablekeeper.house.working_order import DealersSide, SettlingOrder
from tablekeeper.money import Direction
from tablekeeper.text import mark


class RuleSetting(NamedTuple):
    """One setting of a rules file.

    `key` is its dotted place in the file, and `field` its place in `HouseRules`. `default` is as a file writes it.

    A `later` setting came after the first release. It is stored only where it differs from its default, which must
    therefore never change. So rules that do not use it keep their fingerprint, and that release can still read them.
    """

    key: str
    field: str
    kind: ValueKind
    default: object
    label: str
    later: bool = False

    @property
    def section(self) -> str:
        """The [section] that it is in, or nothing at the top of the file."""
        return self.key.rpartition(".")[0]

    @property
    def key_in_section(self) -> str:
        return self.key.rpartition(".")[2]


_DIRECTION = OneOf(
    ((Direction.UP, mark("Up")), (Direction.DOWN, mark("Down")), (Direction.NEAREST, mark("To the nearest")))
)
_ENTRY_ORDER = OneOf(
    (
        (EntryOrder.SHOE, mark("As they leave the shoe (P B P B)")),
        (EntryOrder.FACE_DOWN, mark("As they are turned over (P P B B)")),
    )
)
_BURN = OneOf(
    (
        (Burn.NONE, mark("None")),
        (Burn.VALUE, mark("Turn one card and burn that many more")),
        (Burn.DECKS, mark("As many cards as there are decks")),
    )
)
_AFTER_CUT = OneOf(
    (
        (AfterCutCard.STOP, mark("Finish the coup and stop")),
        (AfterCutCard.ONE_MORE, mark("Finish the coup and deal one more")),
    )
)
_COLLECT = OneOf(((Collect.AT_ONCE, mark("Deducted at once")), (Collect.BOXES, mark("Marked in the boxes"))))
_OVER_MAXIMUM = OneOf(
    (
        (OverMaximum.IN_FULL, mark("Wins or loses in full")),
        (OverMaximum.UP_TO_MAXIMUM, mark("Wins or loses up to the maximum")),
    )
)
_RESTORE = OneOf(
    (
        (Restore.ALWAYS, mark("Whenever the order is known")),
        (Restore.BEFORE_PAYMENT, mark("Only before money has moved")),
        (Restore.NEVER, mark("Never: void the coup")),
    )
)
_BURN_IT = (Remedy.BURN, mark("Burn it"))
_BURN_MORE = (Remedy.BURN_VALUE, mark("Burn it and as many more as its value"))
_UNSEEN = OneOf(((Remedy.NEXT_COUP, mark("It starts the next coup")), _BURN_IT))
_SEEN = OneOf((_BURN_IT, _BURN_MORE, (Remedy.FREE_HAND, mark("It starts a free hand"))))
_FACE_UP = OneOf(((Remedy.PLAY, mark("Play it")), _BURN_IT, _BURN_MORE))
_FOREIGN = OneOf(
    (
        (Foreign.ACCEPT_OR_VOID, mark("Accept it with a reason, or void the coup")),
        (Foreign.VOID, mark("Void the coup")),
    )
)
_SETTLING_ORDER = OneOf(
    (
        (SettlingOrder.LOSERS_FIRST, mark("Take all losers, then pay")),
        (SettlingOrder.WINNERS_FIRST, mark("Pay all winners, then take")),
        (SettlingOrder.SEAT_BY_SEAT, mark("Take and pay one seat at a time")),
    )
)
_SIDE = OneOf(((DealersSide.RIGHT, mark("The dealer’s right")), (DealersSide.LEFT, mark("The dealer’s left"))))
_USUAL_SEATS = [1, 2, 3, 5, 6, 7, 8]
_STEP = Amount(zero=mark("The smallest unit"))
_CALL = Words(80, blanks=("hand", "total"))
_NATURAL_CALL = Words(80, may_be_empty=True, blanks=("hand", "total"))
_WIN_CALL = Words(80, blanks=("hand", "total", "other"))

LONGEST_NAME = 60
NAME = RuleSetting("name", "name", Words(LONGEST_NAME), "Rules", mark("Name of the rules"))
DECKS = RuleSetting("decks", "decks", Whole(1, 12), 8, mark("Decks"))
DECIMALS = RuleSetting("money.decimals", "currency.decimals", Whole(0, 3), 2, mark("Decimal places"))

# fmt: off
SETTINGS = (
    DECKS,
    RuleSetting("table.seats", "seats", Seats(), _USUAL_SEATS, mark("Seats, from the dealer’s right")),
    RuleSetting("table.bettors_per_seat", "bettors_per_seat", Whole(1, 3), 3, mark("Bettors per seat")),
    RuleSetting("table.entry_order", "entry_order", _ENTRY_ORDER, "shoe", mark("Cards are entered")),
    RuleSetting("table.wagers_after_cards", "wagers_after_cards", YesNo(), False,
                mark("Wagers are entered after the cards")),
    RuleSetting("shoe.burn", "burn", _BURN, "value", mark("Burn at the start")),
    RuleSetting("shoe.burn_required", "burn_required", YesNo(), False, mark("The burn is required")),
    RuleSetting("shoe.cut_card", "cut_card", Whole(0, 208), 14, mark("Cards behind the cut card")),
    RuleSetting("shoe.after_cut_card", "after_cut_card", _AFTER_CUT, "stop", mark("After the cut card")),
    RuleSetting("money.currency", "currency.symbol", Words(6, may_be_empty=True), "", mark("Currency sign")),
    DECIMALS,
    RuleSetting("money.chips", "chips", Chips(), USUAL_CHIPS, mark("Chips and coins")),
    RuleSetting("money.step", "terms.payment_step", _STEP, 0, mark("Round payments to")),
    RuleSetting("money.rounding", "terms.payment_rounding", _DIRECTION, "up", mark("Payments round")),
    RuleSetting("commission.collect", "terms.collect", _COLLECT, "at-once", mark("Commission is")),
    RuleSetting("commission.step", "terms.commission_step", _STEP, 0, mark("Round commission to")),
    RuleSetting("commission.rounding", "terms.commission_rounding", _DIRECTION, "down", mark("Commission rounds")),
    RuleSetting("settling.order", "settling.order", _SETTLING_ORDER, "losers-first", mark("Working order"), later=True),
    RuleSetting("settling.take_from", "settling.take_from", _SIDE, "right", mark("Taking starts from"), later=True),
    RuleSetting("settling.pay_from", "settling.pay_from", _SIDE, "right", mark("Paying starts from"), later=True),
    RuleSetting("limits.differential", "differential", Amount(zero=mark("None")), 0, mark("Differential")),
    RuleSetting("limits.side_bet_needs_main", "side_bet_needs_main", YesNo(), False,
                mark("A side bet needs a main bet")),
    RuleSetting("limits.both_hands", "both_hands", YesNo(), True, mark("A bettor may back both hands")),
    RuleSetting("limits.over_maximum", "terms.over_maximum", _OVER_MAXIMUM, "in-full",
                mark("A wager over the maximum")),
    RuleSetting("misdeals.restore", "remedies.restore", _RESTORE, "always", mark("Restore a misdealt coup")),
    RuleSetting("misdeals.surplus_unseen", "remedies.surplus_unseen", _UNSEEN, "next-coup",
                mark("Surplus card, unseen")),
    RuleSetting("misdeals.surplus_seen", "remedies.surplus_seen", _SEEN, "burn", mark("Surplus card, seen")),
    RuleSetting("misdeals.face_up", "remedies.face_up", _FACE_UP, "play", mark("Card face up in the shoe")),
    RuleSetting("misdeals.foreign_card", "remedies.foreign_card", _FOREIGN, "accept-or-void",
                mark("Card that the shoe cannot hold")),
    RuleSetting("names.player", "names.player", Words(16), Names.player, mark("Name of Player")),
    RuleSetting("names.banker", "names.banker", Words(16), Names.banker, mark("Name of Banker")),
    RuleSetting("names.tie", "names.tie", Words(16), Names.tie, mark("Name of a tie")),
    RuleSetting("calls.no_more_bets", "script.no_more_bets", Words(80), Script.no_more_bets,
                mark("Before the first card")),
    RuleSetting("calls.player_total", "script.player_total", _CALL, Script.player_total, mark("Player’s total")),
    RuleSetting("calls.banker_total", "script.banker_total", _CALL, Script.banker_total, mark("Banker’s total")),
    RuleSetting("calls.draw", "script.draw", _CALL, Script.draw, mark("A hand draws")),
    RuleSetting("calls.stand", "script.stand", _CALL, Script.stand, mark("A hand stands")),
    RuleSetting("calls.natural", "script.natural", _NATURAL_CALL, Script.natural, mark("A natural"), later=True),
    RuleSetting("calls.win", "script.win", _WIN_CALL, Script.win, mark("A hand wins")),
    RuleSetting("calls.tie", "script.tie", _CALL, Script.tie, mark("The hands tie")),
)
# fmt: on

SECTIONS = {
    "table": mark("Table"),
    "shoe": mark("Shoe"),
    "limits": mark("Limits"),
    "money": mark("Money"),
    "commission": mark("Commission"),
    "settling": mark("Taking and paying"),
    "misdeals": mark("Misdeals"),
    "names": mark("Names"),
    "calls": mark("Calls"),
}


def settings_of(section: str) -> list[RuleSetting]:
    """The settings shown under a section. `decks` is at the top of a file, but people look for it under the shoe."""
    return [setting for setting in SETTINGS if (setting.section or "shoe") == section]


BET_LABEL = RuleSetting("label", "label", Words(40, may_be_empty=True), "", mark("Label"))
# Under [bets.ID], beside `lines` and `remove`. Here `field` is a field of `Bet`.
BET_SETTINGS = (
    BET_LABEL,
    RuleSetting("group", "group", Words(40, may_be_empty=True), "", mark("Group")),
    RuleSetting("min", "minimum", Amount(), 1, mark("Minimum")),
    RuleSetting("max", "maximum", Amount(), 1000, mark("Maximum")),
    RuleSetting("commission", "commission", Rate(), "0%", mark("Commission")),
    RuleSetting("example", "example", YesNo(), False, mark("The price is an example")),
)
