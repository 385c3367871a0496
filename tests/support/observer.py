"""An account of a table kept by someone who watches it: the chips that cross, and all that changes after a card.

It is told each command that the table accepted, and reads from the table only the cards that lie there. It works out
every amount for itself, at the standard prices.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from tablekeeper.game.coup import Coup
from tablekeeper.table import commands as c
from tablekeeper.table.pit import Movement

POINTS = dict(zip("A23456789TJQK", [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0], strict=True))


def points(cards):
    return [POINTS[card[0]] for card in cards]


def winner(hands):
    player = sum(points(hands.player)) % 10
    banker = sum(points(hands.banker)) % 10
    if player == banker:
        return "tie"
    return "player" if player > banker else "banker"


def gross(bet, stake, hands):
    """A wager's gain before commission."""
    if bet.endswith("pair"):
        cards = hands.player if bet.startswith("player") else hands.banker
        return 11 * stake if cards[0][0] == cards[1][0] else -stake
    if bet == winner(hands):
        return 8 * stake if bet == "tie" else stake
    return 0 if winner(hands) == "tie" else -stake


def opening(hands):
    return sorted(points(hands.player[:2])), sorted(points(hands.banker[:2]))


@dataclass
class WatchedCoup:
    """One coup. While it is in play, `crossed` has only the payments that were seen to be made."""

    stakes: dict = field(default_factory=dict)
    hands: Coup = field(default_factory=Coup)
    first_hands: Coup | None = None
    void: bool = False
    crossed: dict = field(default_factory=dict)
    tray_count: int = 0
    # Every state of its hands, and those that were withdrawn.
    seen: list = field(default_factory=list)
    withdrawn: list = field(default_factory=list)
    # Hands that were taken back before a new shoe or a void.
    carried: list = field(default_factory=list)
    # Each change of a wager: its spot, what had been seen and withdrawn by then, and whether it was signed for.
    changes: list = field(default_factory=list)
    corrections: set = field(default_factory=set)
    money_entered: bool = False

    def passed_on(self):
        several = [hands for hands in self.seen if hands.size > 1]
        return self.carried + (several or self.seen)

    def late(self):
        hands = self.hands if self.first_hands is None else self.first_hands
        return [change for change in self.changes if _was_late(change, hands)]


def _was_late(change, hands):
    if any(seen.size > 1 or points(seen.player) == points(hands.player[:1]) for seen in change["seen"]):
        return True
    for carried in change["carried"]:
        if opening(carried) == opening(Coup(hands.player[: len(carried.player)], hands.banker[: len(carried.banker)])):
            return True
    return any(withdrawn.size >= 4 and opening(withdrawn) == opening(hands) for withdrawn in change["withdrawn"])


class Observer:
    """`coups` goes by shoe and coup number. `chips` is what the tray holds."""

    def __init__(self, boxes):
        self.marks_boxes = boxes
        self.coups = defaultdict(WatchedCoup)
        self.chips = 0
        self.tray_count = 0
        self.cleared = Counter()

    def commission(self, coup, spot):
        won_on_banker = spot[1] == "banker" and not coup.void and winner(coup.hands) == "banker"
        return coup.stakes[spot] // 20 if won_on_banker else 0

    def due(self, coup):
        """What should cross the table, by spot."""
        if coup.void:
            return dict.fromkeys(coup.stakes, 0)
        due = {spot: gross(spot[1], stake, coup.hands) for spot, stake in coup.stakes.items()}
        if self.marks_boxes:
            return due
        return {spot: gain - self.commission(coup, spot) for spot, gain in due.items()}

    def finished_coups(self):
        return {key: coup for key, coup in self.coups.items() if coup.first_hands is not None}

    def boxes(self):
        owed = Counter({seat: -amount for seat, amount in self.cleared.items()})
        for coup in self.finished_coups().values() if self.marks_boxes else ():
            for spot in coup.stakes:
                owed[spot[0]] += self.commission(coup, spot)
        return {seat: amount for seat, amount in owed.items() if amount}

    def watch(self, command, before, after):
        shoe = before.shoe_number
        if isinstance(command, c.InFinishedShoe):
            shoe = command.shoe.table.shoe_number
            command = command.command
        coup = self.coups[shoe, getattr(command, "number", before.number)]
        crossed_before = sum(coup.crossed.values()) if coup.first_hands is not None else 0
        self._watch_cards(command, coup, before, after)
        self._watch_money(command, coup, before, after)
        self._watch_pit(command, before)
        if before.shoe_number == after.shoe_number and after.number > before.number:
            self._finish(command, coup, after)
        # What is learnt later of a coup from before the last count is already in that count.
        in_this_tray = coup.tray_count == self.tray_count or isinstance(command, c.PutRight)
        if coup.first_hands is not None and in_this_tray:
            self.chips -= sum(coup.crossed.values()) - crossed_before

    def _watch_cards(self, command, coup, before, after):
        match command:
            case c.TakeBack() | c.ReplaceCard() if before.coup != after.coup:
                coup.seen.append(before.coup)
                if coup.crossed and not after.coup.size:
                    coup.crossed = {}
                    coup.corrections.add("payment_retyped")
            case c.WithdrawCards():
                coup.withdrawn.append(before.coup)
            case c.NewShoe():
                following = self.coups[after.shoe_number, 1]
                following.stakes = dict(coup.stakes)
                following.withdrawn = coup.withdrawn[:]
                following.carried = coup.passed_on()
        if coup.first_hands is None and before.number == after.number:
            coup.hands = after.coup

    def _watch_money(self, command, coup, before, after):
        match command:
            case c.SetWagers() | c.EnterLateWagers():
                self._set(coup, command.wagers)
            case c.RepeatWagers():
                self._set(coup, after.wagers)
            case c.SignLateWagers():
                for change in coup.late():
                    change["signed"] = True
            case c.RecordPayment():
                coup.crossed[command.seat, command.bet] = command.gain
            case c.PutRight():
                self._put_right(coup, command.seat)
            case c.Amend():
                self._amend(coup, command)
            case c.RuleMisdeal():
                self._rule(coup, command, after)
        coup.money_entered |= isinstance(command, c.RecordPayment | c.Amend | c.RuleMisdeal)

    def _watch_pit(self, command, before):
        match command:
            case c.CollectCommission():
                self.cleared[command.seat] += command.amount
                self.chips += command.amount
            case c.WriteOff():
                self.cleared[command.seat] += command.amount
            case c.MoveChips():
                self.chips += command.amount if command.movement is Movement.FILL else -command.amount
            case c.CountTray() if not before.pit.open_tray:
                self.tray_count += 1
                self.chips = sum(value * count for value, count in command.chips)

    def _set(self, coup, wagers):
        seen = [*coup.seen, coup.hands] if coup.hands.size else list(coup.seen)
        for wager in wagers:
            if coup.stakes.get(wager.spot, 0) != wager.stake:
                known = {"seen": seen, "withdrawn": coup.withdrawn[:], "carried": coup.carried}
                coup.changes.append({"spot": wager.spot, "signed": False, **known})
            coup.stakes[wager.spot] = wager.stake
        coup.stakes = {spot: stake for spot, stake in coup.stakes.items() if stake}

    def _put_right(self, coup, seat):
        coup.corrections.add("put_right")
        due = self.due(coup)
        for spot, gain in list(coup.crossed.items()):
            if seat in (None, spot[0]) and gain != due.get(spot, 0):
                coup.crossed[spot] = due.get(spot, 0)
                if coup.first_hands is None:
                    del coup.crossed[spot]

    def _amend(self, coup, command):
        coup.corrections.add("amendment")
        old_due = self.due(coup)
        wrongly_paid = {spot: gain for spot, gain in coup.crossed.items() if gain != old_due.get(spot, 0)}
        stakes = {wager.spot: wager.stake for wager in command.wagers}
        coup.stakes = {spot: stake for spot, stake in stakes.items() if stake}
        coup.hands = command.coup
        coup.void = command.void
        if command.money_moved:
            coup.crossed = dict.fromkeys(coup.stakes, 0) | coup.crossed
        else:
            coup.crossed = self.due(coup) | wrongly_paid

    def _rule(self, coup, command, after):
        coup.corrections.add("misdeal")
        if command.misdeal.money_moved:
            coup.crossed = self.due(WatchedCoup(coup.stakes, command.misdeal.laid))
        if coup.first_hands is not None:
            coup.hands = after.played[command.number - 1].coup
            coup.void = after.played[command.number - 1].void
            if not command.misdeal.money_moved:
                coup.crossed = self.due(coup)

    def _finish(self, command, coup, after):
        coup.void = not isinstance(command, c.Settle)
        if coup.void:
            coup.corrections.add("void")
        if isinstance(command, c.VoidCoup) and not command.dealt:
            following = self.coups[after.shoe_number, after.number]
            following.withdrawn = [*coup.withdrawn, coup.hands]
            following.carried = coup.passed_on()
        coup.hands = after.played[-1].coup
        coup.first_hands = coup.hands
        coup.crossed = self.due(coup) | coup.crossed
        coup.tray_count = self.tray_count
        if any(self._ends_otherwise(coup, hands) for hands in coup.seen if hands.complete):
            coup.corrections.add("cards_retyped")

    def _ends_otherwise(self, coup, hands):
        if not coup.hands.complete or winner(hands) != winner(coup.hands):
            return True
        return any(gross(bet, 1, hands) != gross(bet, 1, coup.hands) for _, bet in coup.stakes)
