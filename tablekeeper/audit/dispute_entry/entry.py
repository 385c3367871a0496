"""What has been entered of a dispute, and where the next intent goes."""

from dataclasses import replace
from typing import NamedTuple

from tablekeeper.audit.checks.bettors import seats_in_doubt
from tablekeeper.audit.checks.incident import DisputedWager
from tablekeeper.audit.dispute_entry.answer import DisputeAnswer, answer_to, open_question
from tablekeeper.audit.dispute_entry.hands import DisputedHands
from tablekeeper.audit.dispute_entry.on_record import CoupOnRecord
from tablekeeper.audit.dispute_entry.pasting import copied_rows, fill_cells
from tablekeeper.audit.dispute_entry.wagers import NOTHING_PAID, TypedWager, WagerField
from tablekeeper.betting.bets import Undetermined, Wager
from tablekeeper.entry import intents
from tablekeeper.entry.intents import Intent
from tablekeeper.errors import Refusal
from tablekeeper.game.coup import EntryOrder, Hand
from tablekeeper.house.bet_input import completions
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr

_GO_TO_BETS = intents.Shortcut("B")
_TAKING_BACK = (intents.TakeBackLast(), intents.RepeatOrTakeBack())


class WagerCell(NamedTuple):
    """One cell of the grid of wagers."""

    row: int
    field: WagerField


def _typed_wagers(record: CoupOnRecord) -> list[TypedWager]:
    typed = [TypedWager.of(wager, gain, record.rules.currency) for wager, gain in record.wagers]
    return [*typed, TypedWager()]


class DisputeEntry:
    """The hands and the wagers, with a cursor in one hand or one cell. The last wager is always blank, for the next.

    The text of a cell is edited elsewhere, and arrives through `write`.
    """

    def __init__(self, rules: HouseRules) -> None:
        self.rules = rules
        self.hands = DisputedHands()
        self.wagers = [TypedWager()]
        self.cursor: Hand | WagerCell = Hand.PLAYER
        # Whether card keys go to an owed card, and not to the cursor.
        self.drawing = False
        # Whether the cursor has just arrived, so that typing replaces what its cell holds.
        self.overtyping = False
        # The coup that this was loaded from, and the entry that it took the place of.
        self.record: CoupOnRecord | None = None
        self.replaced: DisputeEntry | None = None
        # The rows whose seats are still to be asked for, after the one at the cursor.
        self._seats_to_ask: list[int] = []

    def replaced_by(self, record: CoupOnRecord) -> "DisputeEntry":
        """A new entry that holds a recorded coup, and keeps whatever was typed into this one."""
        loaded = DisputeEntry(record.rules)
        loaded.record = record
        loaded.replaced = self.replaced if self.empty or self.as_recorded else self
        loaded.hands.laid = record.laid
        loaded.hands.void = record.void
        loaded.wagers = _typed_wagers(record)
        if record.laid.size or record.void:
            loaded.go(WagerCell(loaded._first_wrongly_paid(), WagerField.PAID if record.wagers else WagerField.BET))
        return loaded

    def _first_wrongly_paid(self) -> int:
        """Its row, or with none, the first row."""
        answers = enumerate(self.answer().wagers)
        return next((row for row, answer in answers if isinstance(answer, DisputedWager) and answer.overpaid), 0)

    @property
    def as_recorded(self) -> bool:
        """Whether this was loaded from a record, and has not been changed."""
        record = self.record
        if record is None or self.hands.drawn:
            return False
        same_coup = (self.rules, self.hands.laid, self.hands.void) == (record.rules, record.laid, record.void)
        return same_coup and self.wagers == _typed_wagers(record)

    @property
    def empty(self) -> bool:
        return not (self.hands.laid.size or self.hands.void) and all(wager.blank for wager in self.wagers)

    @property
    def rows_needing_a_seat(self) -> list[int]:
        """The wagers that seem to be more than one bettor's, and that no seat tells apart."""
        staked = {
            row: Wager(wager.seat, wager.bet, 1)
            for row, wager in enumerate(self.wagers)
            if wager.stake and wager.bet in self.rules.bets
        }
        doubted = seats_in_doubt(list(staked.values()), self.rules)
        return [row for row, wager in staked.items() if wager.seat in doubted]

    @property
    def hand(self) -> Hand | None:
        """The hand that takes card keys."""
        if self.drawing:
            coup = self.hands.coup
            return coup.next or coup.entered(EntryOrder.SHOE)[-1].hand
        return self.cursor if isinstance(self.cursor, Hand) else None

    @property
    def asking(self) -> Undetermined | None:
        """The rank or suit to ask for now. While a hand is being entered, a king is its next card and no answer."""
        return None if self.hand else open_question(self.hands, self.wagers, self.rules)

    @property
    def cell(self) -> WagerCell | None:
        """The cell that takes typing. There is none while a card is wanted."""
        if isinstance(self.cursor, Hand) or self.drawing or self.asking:
            return None
        return self.cursor

    @property
    def awaiting_bet(self) -> bool:
        """Whether the cursor is in a bet's cell with nothing in it."""
        if isinstance(self.cursor, Hand) or self.cursor.field is not WagerField.BET:
            return False
        return not self.wagers[self.cursor.row].text(WagerField.BET, self.rules)

    @property
    def may_draw(self) -> bool:
        """Whether a card was owed, and no wager is half entered. No card is drawn for a void coup."""
        if not (self.awaiting_bet and self.hands.were_owed_a_card):
            return False
        ruling = self.answer().ruling
        return not (ruling and ruling.void)

    @property
    def name_being_typed(self) -> str:
        """The start of a bet's name at the cursor, until it is taken for a bet."""
        if isinstance(self.cursor, Hand) or self.cursor.field is not WagerField.BET:
            return ""
        wager = self.wagers[self.cursor.row]
        return "" if wager.bet else wager.name

    @property
    def erases_a_character(self) -> bool:
        """Whether taking back edits the cell's text. A chosen bet, or "taken", goes back whole instead."""
        cell = self.cell
        if not cell:
            return False
        wager = self.wagers[cell.row]
        goes_whole = {WagerField.BET: bool(wager.bet), WagerField.PAID: wager.taken}
        return bool(wager.text(cell.field, self.rules)) and not goes_whole.get(cell.field)

    def offered(self) -> list[str]:
        """The bets that what is being typed could mean."""
        return completions(self.name_being_typed, self.rules)

    def answer(self) -> DisputeAnswer:
        answer = answer_to(self.hands, self.wagers, self.rules)
        if answer.ruling and self.record:
            remarks = dict.fromkeys((*answer.ruling.remarks, *self.record.history))
            return answer._replace(ruling=replace(answer.ruling, remarks=tuple(remarks)))
        return answer

    def use_rules(self, rules: HouseRules) -> None:
        self.rules = rules
        self.drawing = self.drawing and self.may_draw

    def receive(self, intent: Intent) -> bool:
        """Act on an intent, and say whether it was used. Raises a `TablekeeperError` to refuse it."""
        match intent:
            case intents.Aim(hand):
                self.go(hand)
            case intents.PointAtSpot(spot):
                self._choose_bet(spot.bet)
            case intents.MoveCursor(right=right) if right:
                self.step(right)
            case intents.MoveCursor(down=down):
                self._change_row(down)
            case _ if isinstance(self.cursor, Hand):
                return self._in_hand(self.cursor, intent)
            case _ if self.drawing:
                return self._while_drawing(intent)
            case _:
                return self._in_cell(self.cursor, intent)
        return True

    def go(self, place: Hand | WagerCell) -> None:
        """Move the cursor. A bet's name is taken as finished when the cursor leaves it."""
        if isinstance(self.cursor, WagerCell):
            self.wagers[self.cursor.row].accept_name(self.rules)
        self.cursor = place
        self._seats_to_ask = []
        self.drawing = False
        self.overtyping = True
        self._keep_one_blank()

    def step(self, places: int) -> None:
        """Move on (1) or back (-1) through the hands and then every cell, and round again."""
        cells = [WagerCell(row, field) for row in range(len(self.wagers)) for field in WagerField]
        order: list[Hand | WagerCell] = [*Hand, *cells]
        self.go(order[(order.index(self.cursor) + places) % len(order)])

    def write(self, cell: WagerCell, text: str) -> None:
        """Take a cell's text, as typing has left it."""
        wager = self.wagers[cell.row]
        starts_afresh = self.overtyping or not wager.paid
        if cell.field is WagerField.PAID and starts_afresh:
            wager.taken = False
        wager.write(cell.field, text)
        if cell.field is WagerField.PAID:
            wager.amount_taken = ""
        self.overtyping = False
        self._keep_one_blank()
        if cell.field is WagerField.BET:
            self._spill_into_stake(cell.row)

    def paste(self, text: str) -> None:
        """Add copied rows of seat, bet, stake and paid. Fewer columns fill the cells from the cursor on."""
        rows = copied_rows(text)
        width = max(map(len, rows))
        blank_row = len(self.wagers) - 1
        if width == len(WagerField):
            start = WagerCell(blank_row, WagerField.SEAT)
        elif isinstance(self.cursor, Hand):
            start = WagerCell(blank_row, WagerField.BET)
        else:
            start = self.cursor
        if start.field + width > len(WagerField):
            raise Refusal(tr("Those columns do not fit here."), tr("Copy four: seat, bet, stake and paid."))
        for row, cells in enumerate(rows, start.row):
            if row == len(self.wagers):
                self.wagers.append(TypedWager())
            fill_cells(self.wagers[row], start.field, cells, self.rules)
        self._keep_one_blank()
        if isinstance(self.cursor, WagerCell):
            after_new_rows = WagerCell(len(self.wagers) - 1, WagerField.BET)
            self.go(after_new_rows if width == len(WagerField) else start)

    def remove(self, row: int) -> None:
        """Take a wager off. The last, blank row stays."""
        if row < len(self.wagers) - 1:
            del self.wagers[row]
        self._seats_to_ask = []
        self.drawing = False
        self.overtyping = True
        if isinstance(self.cursor, WagerCell):
            cursor_row = self.cursor.row - 1 if row < self.cursor.row else self.cursor.row
            field = self.cursor.field if self.wagers[cursor_row].bet else WagerField.BET
            self.cursor = WagerCell(cursor_row, field)

    def _in_hand(self, hand: Hand, intent: Intent) -> bool:
        if intent == _GO_TO_BETS:
            self.go(WagerCell(len(self.wagers) - 1, WagerField.BET))
        elif intent == intents.Confirm():
            first_to_fill = WagerField.PAID if self.wagers[0].stake else WagerField.BET
            self.go(Hand.BANKER if hand is Hand.PLAYER else WagerCell(0, first_to_fill))
        elif intent in _TAKING_BACK and not self.hands.laid.hand(hand):
            self.go(Hand.PLAYER)
        else:
            return self.hands.edit_hand(hand, intent)
        return True

    def _while_drawing(self, intent: Intent) -> bool:
        backing_out = intent in _TAKING_BACK and not self.hands.drawn
        if backing_out or intent in (intents.Confirm(), _GO_TO_BETS):
            self.drawing = False
            return True
        return self.hands.edit_drawn(intent)

    def _in_cell(self, cell: WagerCell, intent: Intent) -> bool:
        if intent == intents.RemoveChosen():
            self.remove(cell.row)
        elif asked := self.asking:
            return self._while_asking(asked, cell.row, intent)
        elif intent == intents.Confirm():
            self._confirm(cell)
        elif intent in _TAKING_BACK:
            self._take_back(cell)
        elif cell.field is WagerField.PAID and intent in (intents.TakeStake(), intents.LeaveStake()):
            self._take_or_leave(self.wagers[cell.row], taken=intent == intents.TakeStake())
        else:
            return False
        return True

    def _while_asking(self, asked: Undetermined, row: int, intent: Intent) -> bool:
        if intent not in _TAKING_BACK:
            return self.hands.give_detail(asked.question, intent)
        self.wagers[row].write(WagerField.BET, "")
        self.go(WagerCell(row, WagerField.BET))
        return True

    def _confirm(self, cell: WagerCell) -> None:
        """Go on to the next thing that a dispute needs. That is a seat only where there seem to be two bettors."""
        wager = self.wagers[cell.row]
        if self.awaiting_bet:
            self.drawing = self.may_draw
            return
        if cell.field is WagerField.PAID:
            # This raises if the wager cannot be read, so the cursor stays on it.
            wager.claim(self.rules)
            unasked = [row for row in self.rows_needing_a_seat if not self.wagers[row].seat_was_asked]
            self._ask_seats_or_go_on(unasked, cell.row + 1)
            return
        if cell.field is WagerField.SEAT and wager.seat_was_asked and wager.stake:
            self._ask_seats_or_go_on(self._seats_to_ask, cell.row + 1)
            return
        if cell.field is WagerField.BET:
            wager.accept_name(self.rules)
            wager.require_bet(self.rules)
        if cell.field is WagerField.STAKE and not wager.stake:
            raise Refusal(tr("Enter the stake."))
        self.step(1)

    def _ask_seats_or_go_on(self, rows_to_ask: list[int], next_row: int) -> None:
        """Go to the seat of the first row to ask about. With none, go to what the next row lacks."""
        if rows_to_ask:
            row, *later = rows_to_ask
            self.wagers[row].seat_was_asked = True
            self.go(WagerCell(row, WagerField.SEAT))
            self._seats_to_ask = later
            return
        row = min(next_row, len(self.wagers) - 1)
        self.go(WagerCell(row, WagerField.PAID if self.wagers[row].stake else WagerField.BET))

    def _take_back(self, cell: WagerCell) -> None:
        """Take back a chosen bet or "taken", or else step back, passing over the seat."""
        wager = self.wagers[cell.row]
        if cell.field is WagerField.BET and wager.bet:
            self.write(cell, "")
        elif cell.field is WagerField.PAID and wager.taken:
            wager.taken = False
        else:
            self.step(-2 if cell.field is WagerField.BET else -1)

    def _take_or_leave(self, wager: TypedWager, taken: bool) -> None:
        """A stake may be taken as well as an amount paid, if that amount has just been typed."""
        if not taken:
            wager.paid = NOTHING_PAID
        elif self.overtyping:
            wager.paid = ""
        wager.taken = taken
        wager.amount_taken = ""
        self.overtyping = False
        self._keep_one_blank()

    def _change_row(self, rows: int) -> None:
        if isinstance(self.cursor, Hand):
            if rows > 0:
                self.go(WagerCell(0, WagerField.BET))
            return
        row = min(self.cursor.row + rows, len(self.wagers) - 1)
        self.go(Hand.PLAYER if row < 0 else WagerCell(row, self.cursor.field))

    def _choose_bet(self, bet: str) -> None:
        """Name the bet of the wager at the cursor, unless that is finished: then start another wager."""
        row = len(self.wagers) - 1
        if isinstance(self.cursor, WagerCell) and not self.drawing:
            finished = self.wagers[self.cursor.row].stake and self.cursor.field is not WagerField.BET
            row = row if finished else self.cursor.row
        self.wagers[row].name = ""
        self.wagers[row].bet = bet
        self.go(WagerCell(row, WagerField.STAKE))

    def _spill_into_stake(self, row: int) -> None:
        """`b 100`, as the table's bet line has it, names the bet and starts its stake."""
        wager = self.wagers[row]
        name, _, figures = wager.name.rpartition(" ")
        if not name or not figures.isdecimal() or completions(wager.name, self.rules):
            return
        if len(completions(name, self.rules)) == 1:
            wager.name = name
            wager.stake = figures
            self.go(WagerCell(row, WagerField.STAKE))
            self.overtyping = False

    def _keep_one_blank(self) -> None:
        """End the wagers with one blank row, without taking a row from under the cursor."""
        rows_needed = self.cursor.row + 1 if isinstance(self.cursor, WagerCell) else 1
        while len(self.wagers) > rows_needed and self.wagers[-1].blank:
            self.wagers.pop()
        if not self.wagers or not self.wagers[-1].blank:
            self.wagers.append(TypedWager())
