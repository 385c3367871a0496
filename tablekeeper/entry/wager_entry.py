"""Taking wagers by the bet line, the keypad and touch. The live table and the mock table share this."""

from collections import Counter
from typing import NamedTuple, Protocol

from tablekeeper.betting.bets import Spot, Wager
from tablekeeper.entry import intents
from tablekeeper.entry.amounts import AmountSoFar
from tablekeeper.entry.bet_line import CLEAR_SEAT, LineReading, read_line
from tablekeeper.entry.draft import WagerDraft, changes_between
from tablekeeper.entry.intents import Intent
from tablekeeper.entry.keys import BET_KEY, LATE_KEY, REPEAT_KEY, UNDO_KEY, KeyKind, KeyPress
from tablekeeper.entry.run_together import RunTogether
from tablekeeper.entry.stray import StrayWager
from tablekeeper.entry.walk import SeatWalk
from tablekeeper.errors import Refusal
from tablekeeper.game.shoe import Burn
from tablekeeper.table import commands as c
from tablekeeper.table.decide import refusal
from tablekeeper.table.state import Table
from tablekeeper.text import tr

_SEAT_INTENTS = (intents.BackHand, intents.BackSideBet, intents.ClearSeat)


class BetsClosed(Refusal):
    """A wager offered in the ordinary way once a card is out."""

    def __init__(self) -> None:
        super().__init__(tr("No more bets: the first card is out."))


class WagerHost(Protocol):
    """The table that takes the wagers."""

    @property
    def table(self) -> Table:
        """Its state now."""

    @property
    def earlier_wagers(self) -> tuple[Wager, ...]:
        """The wagers of this shoe's past coups, oldest first."""

    @property
    def chip_in_hand(self) -> int:
        """What a touch adds to a box. 0 takes the wager off."""

    def carry_out(self, command: c.Command) -> None:
        """Do a command, or raise why not."""


class _UndoPoint(NamedTuple):
    wagers: tuple[Wager, ...]
    entered: frozenset[Wager]


class WagerEntry:
    """Turns intents into wagers. A touch is placed at once; a `line` or a `walk` is placed whole, when it ends.

    `line` is the text of the open bet line, and `stake` the amount on the open digit pad. `late` is set by L.
    """

    def __init__(self, host: WagerHost) -> None:
        self._host = host
        self.line: str | None = None
        self.walk: SeatWalk | None = None
        self.stake: AmountSoFar | None = None
        self.late = False
        self.stray = StrayWager()
        self.run_together = RunTogether()
        # Whether the cut card was out before the coup's first key. The X of a stray wager changes that.
        self._cut_card_was_out = False
        # Whether the last key was the keypad's +, so that another starts a walk.
        self.may_walk = False
        # The changes made by touch while the line is open.
        self._under_line: WagerDraft | None = None
        # A line that came after the first card, kept so that L need not have it typed again.
        self._refused_line = ""
        # The wagers on the layout that the dealer entered, as against those that a repeat placed.
        self._entered: frozenset[Wager] = frozenset()
        self._undo_points: list[_UndoPoint] = []

    @property
    def active(self) -> bool:
        """Whether the line, the walk or the digit pad is open."""
        return self._drafting or self.stake is not None

    @property
    def _drafting(self) -> bool:
        return self.line is not None or self.walk is not None

    @property
    def may_undo(self) -> bool:
        return bool(self._undo_points)

    @property
    def reading(self) -> LineReading:
        """The wagers as they would be if all that is half entered were placed."""
        return read_line(self.line or "", self._draft)

    @property
    def _draft(self) -> WagerDraft:
        if self.walk:
            return self.walk.draft
        if self._under_line:
            return self._under_line
        table = self._host.table
        repeated = frozenset(table.wagers).intersection(table.pit.last_wagers) - self._entered
        return WagerDraft(table.rules, table.wagers, repeated, self._host.earlier_wagers)

    def common_stakes(self, most: int) -> list[int]:
        """The stakes seen most often in this shoe, smallest first. They stay the same throughout a coup."""
        seen = Counter(wager.stake for wager in self._host.earlier_wagers)
        return sorted(stake for stake, _ in seen.most_common(most))

    def follow(self) -> None:
        """Forget what no longer holds. Call this whenever the table has changed."""
        table = self._host.table
        if self._drafting and self._draft.rules != table.rules:
            self.reset()
        self._entered = self._entered.intersection(table.wagers)
        if table.coup.size or table.showing:
            self._undo_points.clear()
        if not table.coup.size:
            self._refused_line = ""

    def reset(self) -> None:
        """Drop all that belongs to the layout as it was: another table or shoe has taken its place."""
        self.close()
        self._undo_points.clear()

    def close(self) -> None:
        """Drop whatever is half entered."""
        self.line = None
        self.walk = None
        self.stake = None
        self.late = False
        self._under_line = None

    def catch(self, press: KeyPress, *, burning: bool = False) -> bool:
        """If a key shows the last few to be a wager, withdraw their cards and move them to the bet line."""
        table = self._host.table
        cards_out = table.coup.size
        burning = burning or (table.must_burn and table.rules.burn is Burn.VALUE)
        if self.active or burning:
            self.stray.forget()
        if self.active:
            self.run_together.forget()
            return False
        if not cards_out:
            self._cut_card_was_out = table.last_coup is not None
        if typed := self.run_together.caught(press, cards_out, table.rules, burning=burning):
            self._move_to_line(typed, cards_before=0)
            if CLEAR_SEAT in typed and self._cut_card_was_out != (table.last_coup is not None):
                self._host.carry_out(c.ToggleCutCard())
            if press.kind is KeyKind.ENTER:
                self._place_line()
        elif not burning and (typed := self.stray.caught(press, cards_out, table.rules)):
            self._move_to_line(typed, self.stray.cards_before)
        return bool(typed)

    def _move_to_line(self, typed: str, cards_before: int) -> None:
        self.stray.forget()
        self.run_together.forget()
        cards_out = self._host.table.coup.size
        if cards_before:
            for _ in range(cards_out - cards_before):
                self._host.carry_out(c.TakeBack())
        elif cards_out:
            self._host.carry_out(c.WithdrawCards())
        self.line = typed

    @property
    def cards_in_doubt(self) -> str:
        """The keys that made the cards now out, if they may have been meant as wagers. Undo then makes them so."""
        return self.run_together.doubtful(self._host.table.coup.size)

    def receive(self, intent: Intent) -> bool:
        """Act on an intent, and say whether it was about wagers. This raises to refuse it."""
        second_plus = self.may_walk
        self.may_walk = False
        if self._take_in_walk(intent) or self._take_on_pad(intent) or self._take_touch(intent):
            return True
        match intent:
            case intents.Confirm() if self.line is not None:
                self._place_line()
            case intents.Cancel() if self.active:
                self.close()
            case intents.RepeatOrTakeBack() if self.line is not None:
                self._start_walk()
            case intents.RepeatOrTakeBack() if not self._host.table.coup.size:
                self._repeat_or_walk(second_plus)
            case intents.Shortcut(key) if key == UNDO_KEY:
                self._undo()
            case _:
                self._leave()
                return isinstance(intent, intents.Shortcut) and self._take_letter(intent.key)
        return True

    def _take_letter(self, key: str) -> bool:
        if key == BET_KEY:
            self._open_line()
        elif key == LATE_KEY:
            self._open_late_line()
        elif key == REPEAT_KEY:
            self._repeat()
        return key in (BET_KEY, LATE_KEY, REPEAT_KEY)

    def _leave(self) -> None:
        """Close for something else, unless that would lose a wager."""
        if not self.active:
            return
        amount = self.walk.amount if self.walk else self.stake
        if self._draft.changes or (self.line or "").strip() or (amount and not amount.empty):
            raise Refusal(tr("The table is taking bets."), tr("Finish them first, or press Esc to drop them."))
        self.close()

    def _require_open(self) -> None:
        if self._host.table.coup.size and not self.late:
            raise BetsClosed

    # The bet line

    def _open_line(self) -> None:
        if self._host.table.coup.size:
            self.stray.expect()
        self._require_open()
        self.line = ""

    def _open_late_line(self) -> None:
        table = self._host.table
        if table.showing:
            raise Refusal(tr("This coup is settled."), tr("To change it, amend it."))
        self.late = bool(table.coup.size)
        self.line = self._refused_line
        self._refused_line = ""

    def _place_line(self) -> None:
        if self._host.table.coup.size and not self.late:
            self._refused_line = self.line or ""
            self.close()
            raise BetsClosed
        draft, fault = self.reading
        if fault:
            raise fault.error
        self._place(draft)
        self.close()

    # The keypad

    def _repeat_or_walk(self, second_plus: bool) -> None:
        """One + never starts a walk, so the keys after it are still cards."""
        if second_plus:
            self._start_walk()
            return
        if not refusal(self._host.table, c.RepeatWagers()):
            self._repeat()
        self.may_walk = True

    def _start_walk(self) -> None:
        self._require_open()
        if refused := refusal(self._host.table, self._command(())):
            raise refused
        draft = self._draft
        late = self.late
        self.close()
        self.late = late
        self.walk = SeatWalk(draft)

    def _take_in_walk(self, intent: Intent) -> bool:
        walk = self.walk
        if walk is None or not walk.receive(intent):
            return False
        if walk.finished:
            # If the table refuses them, the walk stays open with all that was keyed.
            walk.finished = False
            self._place(walk.draft)
            self.close()
        return True

    # Touch

    def _take_on_pad(self, intent: Intent) -> bool:
        if isinstance(intent, intents.KeyInStakes) and self.stake is None:
            self._require_open()
            self.stake = None if self.walk else AmountSoFar()
            return True
        if self.stake is None:
            return False
        if (amount := self.stake.after(intent)) is not None:
            self.stake = amount
        elif isinstance(intent, intents.PointAtSpot):
            self._stake_keyed_amount(intent.spot, self.stake)
        elif isinstance(intent, intents.KeyInStakes) or (isinstance(intent, intents.Confirm) and self.line is None):
            if not self.stake.empty:
                raise Refusal(tr("That stake is not placed yet."), tr("Touch its box, or erase it."))
            self.stake = None
        else:
            return isinstance(intent, (intents.TakeBackLast, *_SEAT_INTENTS))
        return True

    def _stake_keyed_amount(self, spot: Spot, amount: AmountSoFar) -> None:
        draft = self._draft
        if amount.empty:
            self._change(draft.staking_as_usual(spot))
        else:
            self._change(draft.staking(spot, amount.value(draft.rules.currency)))
        self.stake = AmountSoFar()

    def _take_touch(self, intent: Intent) -> bool:
        if not isinstance(intent, intents.PointAtSpot | intents.MoveWager | intents.PlaceWagers):
            return False
        self._require_open()
        if isinstance(intent, intents.MoveWager) and self._host.table.showing and not self.active:
            # The chips on show are the last coup's. To move one is to play the others again.
            self._repeat()
        draft = self._draft
        match intent:
            case intents.PointAtSpot(spot):
                draft = draft.adding_chip(spot, self._host.chip_in_hand)
            case intents.MoveWager(source, target):
                draft = draft.moving(source, target)
            case intents.PlaceWagers(wagers):
                for wager in wagers:
                    draft = draft.staking(wager.spot, wager.stake)
        self._change(draft)
        return True

    def _change(self, draft: WagerDraft) -> None:
        if self.walk:
            self.walk.draft = draft
        elif self.line is not None:
            self._under_line = draft
        else:
            self._place(draft)

    # Placing and undoing

    def _command(self, changes: tuple[Wager, ...]) -> c.Command:
        return c.EnterLateWagers(changes) if self.late else c.SetWagers(changes)

    def _place(self, draft: WagerDraft) -> None:
        if draft.changes:
            self._do_undoably(self._command(draft.changes))
        self._entered = self._entered.union(draft.edits)

    def _repeat(self) -> None:
        self._require_open()
        self._do_undoably(c.RepeatWagers())

    def _do_undoably(self, command: c.Command) -> None:
        before = _UndoPoint(self._host.table.wagers, self._entered)
        self._host.carry_out(command)
        if not self.late:
            self._undo_points.append(before)

    def _undo(self) -> None:
        if self._drafting:
            self._leave()
        self._require_open()
        if not self._undo_points:
            raise Refusal(tr("There is no change of wagers to undo."))
        wagers, entered = self._undo_points[-1]
        self._host.carry_out(c.SetWagers(changes_between(self._host.table.wagers, wagers)))
        self._undo_points.pop()
        self._entered = entered
