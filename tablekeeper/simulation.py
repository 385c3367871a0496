"""A practice journal, dealt and settled through the same keeper as a real table, and marked as simulated."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple

from tablekeeper.betting.bets import Bet, Outcome, Wager
from tablekeeper.errors import TablekeeperError
from tablekeeper.files import replacing, require_new
from tablekeeper.game.cards import CARDS, RANKS, SUITS, Card
from tablekeeper.game.coup import Coup, Hand, deal
from tablekeeper.game.misdeal import DrawnCard, Misdeal, as_drawn
from tablekeeper.game.shoe import Burn
from tablekeeper.house.limits import breaches
from tablekeeper.house.rules import HouseRules
from tablekeeper.keeper import Keeper
from tablekeeper.money import show_number
from tablekeeper.progress import Progress, unwatched
from tablekeeper.table import commands as c
from tablekeeper.table.pit import Movement
from tablekeeper.text import tr

MOST_SHOES = 100_000
FIRST_SHIFT = datetime(2026, 1, 5, 18, 0, tzinfo=UTC)
SHOES_A_SHIFT = 8
_DEALERS = (12, 7, 31, 24)
_WAGERS = 10
_MAIN_STAKES = (2, 3, 5, 5, 7, 10, 10, 15, 20, 20, 25, 27, 40, 60, 100)
_SIDE_STAKES = (1, 2, 5, 5, 10, 10, 25)
_SIX_CARDS = 6
_FLOAT = 5000


class Planted(NamedTuple):
    """An error put in on purpose. `kind` is that of the finding it must raise; `coup` is 0 for a whole shoe's."""

    kind: str
    shoe: int
    coup: int


class Simulated(NamedTuple):
    path: Path
    shoes: int
    coups: int
    wagers: int
    planted: tuple[Planted, ...]


def simulate(
    path: Path,
    shoes: int,
    seed: int,
    rules: HouseRules,
    errors: bool = False,
    start: datetime = FIRST_SHIFT,
    *,
    progress: Progress = unwatched,
) -> Simulated:
    """Write a new journal, whole or not at all. The same arguments give the same records.

    With `errors`, each shoe gets a wrong payment or an out-of-limit wager, and some a void coup or a misdeal.
    """
    if not 1 <= shoes <= MOST_SHOES:
        raise TablekeeperError(tr("Simulate 1 to {most} shoes.", most=show_number(MOST_SHOES)))
    require_new(path)
    with replacing(path) as scratch:
        try:
            with _Practice(scratch, rules, Random(seed), start) as practice:
                practice.journal.start_logging()
                for number in range(shoes):
                    progress(number, shoes)
                    with practice.journal.transaction():
                        practice.play_shoe(number, errors, last=number == shoes - 1)
        finally:
            Path(f"{scratch.resolve()}.lock").unlink(missing_ok=True)
        require_new(path)
    return Simulated(path, shoes, practice.coups, practice.wagers, tuple(practice.planted))


def simulation_answer(made: Simulated, rules: HouseRules) -> dict[str, object]:
    """The JSON keys are public."""
    planted = [
        {"kind": each.kind, "shoe": str(each.shoe), "coup": str(each.coup) if each.coup else None}
        for each in made.planted
    ]
    counts = {"shoes": made.shoes, "coups": made.coups, "wagers": made.wagers}
    return {"file": str(made.path), "rules": rules.id, "simulated": True, **counts, "planted": planted}


class _Practice(Keeper):
    """A keeper with its own clock, cards and bettors."""

    def __init__(self, path: Path, rules: HouseRules, chance: Random, start: datetime) -> None:
        self._rules, self._chance, self._now, self._start = rules, chance, start, start
        self._cards: list[Card] = []
        self._hands = [bet for bet in rules.bets.values() if bet.id in list(Hand)] or list(rules.bets.values())
        self._others = [bet for bet in rules.bets.values() if bet not in self._hands]
        self._stakes = {bet.id: self._usual_stakes(bet) for bet in rules.bets.values()}
        self.coups = self.wagers = 0
        self.planted: list[Planted] = []
        super().__init__(path, rules, simulated=True, clock=lambda: self._now)

    def _usual_stakes(self, bet: Bet) -> list[int]:
        least = bet.minimum or self._rules.currency.unit
        return [min(least * times, bet.maximum) for times in (_MAIN_STAKES if bet in self._hands else _SIDE_STAKES)]

    def _wait(self, least: int, most: int) -> None:
        """In seconds."""
        self._now += timedelta(milliseconds=1000 * least + int(1000 * (most - least) * self._chance.random()))

    def play_shoe(self, number: int, errors: bool, last: bool) -> None:
        shift, place = divmod(number, SHOES_A_SHIFT)
        if not place:
            self._now = max(self._now, self._start + timedelta(hours=12 * shift))
        if number:
            self.do(c.NewShoe())
        dealer = tr("Dealer {number}", number=_DEALERS[(shift + place) % len(_DEALERS)])
        self.do(c.SetDuty(dealer, tr("Practice table")))
        if not place:
            self._count_tray(_FLOAT * max(max(stakes) for stakes in self._stakes.values()) // 10)
        self._shuffle()
        usual = max(2, len(self._cards) // _SIX_CARDS - 4)
        wrong, ruled = self._chance.sample(range(1, usual + 1), 2) if errors else (0, 0)
        while not self.table.shoe_finished and len(self._cards) >= _SIX_CARDS:
            slip = ("overpaid", "underpaid", "limit", "overpaid")[number % 4] if self.table.number == wrong else ""
            self._play_coup(slip, ("misdeal", "", "void")[number % 3] if self.table.number == ruled else "")
        self._collect_commission(forget=errors and number % 4 == 1 and not last)
        if last or place == SHOES_A_SHIFT - 1:
            self._close_tray()

    def _shuffle(self) -> None:
        self._wait(180, 300)
        self._cards = [CARDS[rank + suit] for rank in RANKS for suit in SUITS] * self._rules.decks
        self._chance.shuffle(self._cards)
        if self._rules.burn is not Burn.NONE:
            burned = self.do(c.BurnCards(self._cards[0])).shoe.burned
            del self._cards[:burned]

    def _play_coup(self, slip: str, ruling: str) -> None:
        self._wait(9, 20)
        wagers = self._layout(over_limit=slip == "limit")
        if self.table.free_hand:
            wagers = ()
        self.do(c.SetWagers(wagers))
        coup = deal(self._cards[:_SIX_CARDS])[0]
        self._deal(coup)
        if ruling == "void":
            self.do(c.VoidCoup(tr("Cards were knocked off the table.")))
            return
        if ruling == "misdeal" and self._draw_one_too_many(coup):
            return
        self._wait(4, 10)
        self.do(c.Settle())
        self.coups += 1
        self.wagers += len(wagers)
        if slip and wagers:
            self._plant(slip)

    def _layout(self, over_limit: bool) -> tuple[Wager, ...]:
        """About ten wagers that break no limit, or exactly one."""
        rules, chance = self._rules, self._chance
        seats = chance.sample(rules.seats, min(len(rules.seats), chance.randint(6, 7)))
        wagers = [self._wager(seat, chance.choice(self._hands)) for seat in seats]
        for _ in range(_WAGERS - len(seats) + chance.randint(-1, 2) if self._others else 0):
            wagers.append(self._wager(chance.choice(seats), chance.choice(self._others)))
        wagers = list({(wager.seat, wager.bet): wager for wager in wagers}.values())
        while breaches(wagers, rules):
            wagers.pop()
        if over_limit and wagers:
            last = wagers[-1]
            wagers[-1] = Wager(last.seat, last.bet, rules.bets[last.bet].maximum + self._stakes[last.bet][-1])
        return tuple(wagers)

    def _wager(self, seat: str, bet: Bet) -> Wager:
        return Wager(seat, bet.id, self._chance.choice(self._stakes[bet.id]))

    def _deal(self, coup: Coup) -> None:
        for place in coup.entered(self._rules.entry_order):
            self._wait(1, 3)
            self.do(c.DealCard(coup.card(place)))
            del self._cards[0]
            if len(self._cards) <= self._rules.cut_card and self.table.last_coup is None:
                self.do(c.ToggleCutCard())

    def _draw_one_too_many(self, coup: Coup) -> bool:
        """Whether the ruling ended the coup."""
        number = self.table.number
        drawn = (*as_drawn(coup), DrawnCard(self._cards[0], Hand.BANKER if len(coup.banker) < 3 else None))
        self._wait(40, 90)
        left = self.do(c.RuleMisdeal(number, Misdeal(drawn), tr("One card too many was drawn."))).shoe_now.left
        del self._cards[: len(self._cards) - left]
        return self.table.number != number

    def _plant(self, slip: str) -> None:
        played = self.table.played[-1]
        if slip != "limit":
            fitting = Outcome.LOSE if slip == "overpaid" else Outcome.WIN
            payout = max(played.payouts, key=lambda each: (each.outcome is fitting, each.stake))
            # A loser left on the layout, or a winner paid a chip short.
            over = payout.stake if slip == "overpaid" else -self._stakes[payout.bet][0]
            self.do(c.RecordPayment(played.number, payout.seat, payout.bet, payout.due + over))
        self.planted.append(Planted(slip, self.table.shoe_number, played.number))

    def _collect_commission(self, forget: bool) -> None:
        """A box that is forgotten is collected with the next shoe's."""
        owed = list(self.table.pit.owed.items())
        if forget and owed:
            owed.pop()
            self.planted.append(Planted("commission", self.table.shoe_number, 0))
        for seat, amount in owed:
            self._wait(3, 9)
            self.do(c.CollectCommission(seat, amount))

    def _close_tray(self) -> None:
        tray = self.table.pit.open_tray
        assert tray
        self._wait(60, 120)
        drop, win = tray.opening // 5, tray.expected_win
        fill = max(0, -((tray.opening + win - drop) // drop) * drop)
        self.do(c.MoveChips(Movement.DROP, drop))
        if fill:
            self.do(c.MoveChips(Movement.FILL, fill))
        self._count_tray(tray.opening + fill + win - drop)

    def _count_tray(self, amount: int) -> None:
        change = self._rules.change(amount)
        chips = [(chip.value, count) for chip, count in change.stacks]
        self.do(c.CountTray((*chips, (change.remainder, 1)) if change.remainder else tuple(chips)))
