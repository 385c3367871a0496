"""The wagers in one row of a sheet, and what the row says was paid on them."""

from tablekeeper.betting.bets import Wager
from tablekeeper.house.rules import HouseRules
from tablekeeper.spreadsheets.amounts import AmountReader
from tablekeeper.spreadsheets.cells import BLANKS, read_bet, read_label, read_text, read_yes_no, wagers_in
from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.matching.contents import amount_in
from tablekeeper.spreadsheets.matching.layout import Layout, WagerColumns
from tablekeeper.spreadsheets.reading import AMOUNTS, GAINS, Field
from tablekeeper.spreadsheets.recorded import RecordedCoup, RecordedSum, RecordedWager
from tablekeeper.spreadsheets.row_texts import RowTexts, read_cell
from tablekeeper.spreadsheets.words.known import NO_BET
from tablekeeper.text import quote, tr

_MOST_CACHED_WAGERS = 10_000
_WAGER_CELLS = (Field.BET, Field.STAKE, Field.PAID, Field.COLLECTED)
_PAYMENTS = (Field.PAID, *GAINS)


class WagerReader:
    """Reads the wagers of one sheet: the one in its plain columns, and those in columns for each seat or bet."""

    def __init__(self, layout: Layout, amounts: AmountReader) -> None:
        self._groups = layout.wagers
        self._amounts = amounts
        # Rules go by identity, since hashing them is slow. Amounts go by type too: a `Number` is read unlike text.
        self._sound: dict[tuple[object, ...], RecordedWager] = {}
        self._has_plain_wager = layout.has(Field.BET, Field.STAKE)
        self._has_gain = any(map(layout.has, GAINS))
        # A plain Paid is for the whole row, unless a plain wager is the only one with no column of its own for that.
        paid_apart = all(Field.PAID in group.columns for group in self._groups)
        self._paid_is_for_row = not (self._has_plain_wager and paid_apart)

    def has_entries(self, line: GridRow) -> bool:
        """Whether anything is entered for any seat or bet."""
        return any(_has_entry(_group_texts(group, line)) for group in self._groups)

    def add(self, coup: RecordedCoup, line: GridRow, texts: RowTexts, rules: HouseRules) -> None:
        """Add a row's wagers and sums to the coup that was read from it."""
        faults_before = len(coup.faults)
        if self._groups:
            self._add_groups(coup, line, texts, rules)
        if self._has_plain_wager:
            self._add_wager(coup, _without(texts, Field.PAID) if self._paid_is_for_row else texts, rules)
        # Without one of its wagers, a sum would show a difference that may not be there.
        if len(coup.faults) > faults_before or not (self._groups or self._has_gain):
            return
        if not self._has_plain_wager:
            self._check_total_stake(coup, texts, rules)
        self._add_sums(coup, texts if self._paid_is_for_row else _without(texts, Field.PAID), coup.wagers[:], rules)

    def _add_groups(self, coup: RecordedCoup, line: GridRow, row_texts: RowTexts, rules: HouseRules) -> None:
        placed: list[tuple[WagerColumns, RecordedWager]] = []
        spoilt: list[WagerColumns] = []
        # Columns that hold only a payment come last, when the wagers that it is for are known.
        for group in sorted(self._groups, key=lambda group: not group.has_stakes):
            texts = _group_texts(group, line)
            if not _has_entry(texts) and (group.has_stakes or not texts):
                continue
            wagers_before = len(coup.wagers)
            faults_before = len(coup.faults)
            named = {Field.SEAT: group.seat or row_texts.get(Field.SEAT, ""), Field.BET: group.bet}
            if group.has_stakes:
                texts = self._add_group(coup, {field: text for field, text in named.items() if text} | texts, rules)
            placed += [(group, wager) for wager in coup.wagers[wagers_before:]]
            if len(coup.faults) > faults_before:
                spoilt.append(group)
            if not any(map(group.covers, spoilt)):
                self._add_sums(coup, texts, [wager for owner, wager in placed if group.covers(owner)], rules)

    def _add_group(self, coup: RecordedCoup, texts: RowTexts, rules: HouseRules) -> RowTexts:
        """Add one seat's or one bet's wagers, and return the cells that are for them together."""
        written = () if Field.STAKE in texts else wagers_in(texts.get(Field.BET, ""))
        if not written:
            self._add_wager(coup, texts, rules)
            return _without(texts, Field.PAID)
        for bet, stake in written:
            self._add_wager(coup, _without(texts, Field.PAID) | {Field.BET: bet, Field.STAKE: stake}, rules)
        return texts

    def _add_wager(self, coup: RecordedCoup, texts: RowTexts, rules: HouseRules) -> None:
        """The same few wagers fill a sheet, so each sound one is read only once."""
        key = (id(rules), *map(texts.get, _WAGER_CELLS), type(texts.get(Field.STAKE)), type(texts.get(Field.PAID)))
        seat = read_label(texts.get(Field.SEAT, ""))
        if known := self._sound.get(key):
            wager = Wager(seat, known.wager.bet, known.wager.stake)
            coup.wagers.append(RecordedWager(coup.row, wager, known.paid, known.collected))
            return
        wagers_before = len(coup.wagers)
        self._read_wager(coup, seat, texts, rules)
        if len(coup.wagers) > wagers_before and not coup.faults and len(self._sound) < _MOST_CACHED_WAGERS:
            self._sound[key] = coup.wagers[-1]

    def _read_wager(self, coup: RecordedCoup, seat: str, texts: RowTexts, rules: HouseRules) -> None:
        faults_before_wager = len(coup.faults)
        bet = read_cell(coup, texts, Field.BET, lambda text: read_bet(read_text(text), rules))
        stake = self._read_amount(coup, texts, Field.STAKE, rules)
        faults_before_payment = len(coup.faults)
        paid = self._read_amount(coup, texts, Field.PAID, rules)
        collected = read_cell(coup, texts, Field.COLLECTED, read_yes_no)
        if len(coup.faults) > faults_before_payment:
            # Half of a payment would show a difference that may not be there.
            paid = None
            collected = None
        if bet and stake and stake > 0:
            coup.wagers.append(RecordedWager(coup.row, Wager(seat, bet, stake), paid, collected))
        elif bet and stake == 0 and paid:
            coup.unstaked.append(RecordedWager(coup.row, Wager(seat, bet, 0), paid, collected=False))
        elif faults_before_payment == faults_before_wager and (bet or stake or paid):
            coup.faults.append((coup.row, _why_no_wager(bet, texts.get(Field.STAKE))))

    def _add_sums(self, coup: RecordedCoup, texts: RowTexts, wagers: list[RecordedWager], rules: HouseRules) -> None:
        """Add the payments in `texts`, each of which is for all these wagers together."""
        for field in _PAYMENTS:
            amount = self._read_amount(coup, texts, field, rules)
            if amount is None:
                continue
            if wagers:
                coup.sums.append(_recorded_sum(coup.row, wagers, field, amount))
            elif amount and not coup.unstaked:
                fault = tr("{column} is {text}, but nothing was staked.", column=field.label, text=quote(texts[field]))
                coup.faults.append((coup.row, fault))

    def _check_total_stake(self, coup: RecordedCoup, texts: RowTexts, rules: HouseRules) -> None:
        """Beside a stake for each seat or bet, a plain stake is their sum."""
        total = self._read_amount(coup, texts, Field.STAKE, rules)
        staked = sum(recorded.wager.stake for recorded in coup.wagers)
        if total not in (None, staked):
            fault = tr(
                "The stakes add up to {total}, but the row also shows {text}.",
                total=rules.currency.show(staked),
                text=quote(texts[Field.STAKE]),
            )
            coup.faults.append((coup.row, fault))

    def _read_amount(self, coup: RecordedCoup, texts: RowTexts, field: Field, rules: HouseRules) -> int | None:
        return read_cell(coup, texts, field, lambda text: self._amounts.read(text, rules.currency))


def _recorded_sum(row: int, wagers: list[RecordedWager], field: Field, amount: int) -> RecordedSum:
    if field is Field.HOUSE_NET:
        amount = -amount
    elif field is Field.PAID_WITH_STAKE and amount >= 0:
        amount -= sum(recorded.wager.stake for recorded in wagers)
    # A payment that is less than nothing can only be what was won less what was lost.
    return RecordedSum(row, wagers, amount, is_net=field in GAINS or amount < 0)


def _group_texts(group: WagerColumns, line: GridRow) -> RowTexts:
    cells = {field: line.cell(column) for field, column in group.columns.items()}
    return {field: text for field, text in cells.items() if text not in BLANKS and text.casefold() not in NO_BET}


def _has_entry(texts: RowTexts) -> bool:
    """Whether a seat's or a bet's cells say more than noughts. Those are how people leave a wager out."""
    if any(field in texts and amount_in(texts[field]) != 0 for field in AMOUNTS):
        return True
    return Field.BET in texts and Field.STAKE not in texts and texts[Field.BET] != "0"


def _without(texts: RowTexts, left_out: Field) -> RowTexts:
    return {field: text for field, text in texts.items() if field is not left_out}


def _why_no_wager(bet: str | None, stake: str | None) -> str:
    if bet and stake:
        return tr("A stake must be more than nothing, not {text}.", text=quote(stake))
    return tr("The wager has no stake.") if bet else tr("The wager has no bet.")
