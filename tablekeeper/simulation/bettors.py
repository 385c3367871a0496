"""The wagers at a simulated table."""

from random import Random

from tablekeeper.betting.bets import Bet, Wager
from tablekeeper.game.coup import Hand
from tablekeeper.house.limits import breaches
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.state import standing_wagers

# The least and the most in one coup.
_SEATS_TAKEN = (6, 7)
_WAGERS_PLACED = (9, 12)
# Stakes as multiples of a bet's minimum. One that is listed twice is twice as likely.
_HAND_MULTIPLES = (2, 3, 5, 5, 7, 10, 10, 15, 20, 20, 25, 27, 40, 60, 100)
_OTHER_MULTIPLES = (1, 2, 5, 5, 10, 10, 25)


class SimulatedBettors:
    """Bettors who each back a hand, and add a few other bets between them."""

    def __init__(self, rules: HouseRules, chance: Random) -> None:
        self._rules = rules
        self._chance = chance
        bets = list(rules.bets.values())
        # A rules file need not offer Player or Banker.
        self._hand_bets = [bet for bet in bets if bet.id in list(Hand)] or bets
        self._other_bets = [bet for bet in bets if bet not in self._hand_bets]
        self._stakes = {bet.id: self._usual_stakes(bet) for bet in bets}

    @property
    def largest_stake(self) -> int:
        return max(max(stakes) for stakes in self._stakes.values())

    def smallest_stake_on(self, bet: str) -> int:
        return self._stakes[bet][0]

    def choose_wagers(self, over_limit: bool) -> tuple[Wager, ...]:
        """About ten wagers that break no limit, or exactly one if `over_limit`."""
        wagers = list(standing_wagers(self._random_wagers()))
        while breaches(wagers, self._rules):
            wagers.pop()
        if over_limit and wagers:
            last = wagers.pop()
            too_much = self._rules.bets[last.bet].maximum + self._stakes[last.bet][-1]
            wagers.append(Wager(last.seat, last.bet, too_much))
        return tuple(wagers)

    def _usual_stakes(self, bet: Bet) -> list[int]:
        least = bet.minimum or self._rules.currency.unit
        multiples = _HAND_MULTIPLES if bet in self._hand_bets else _OTHER_MULTIPLES
        return [min(least * multiple, bet.maximum) for multiple in multiples]

    def _random_wagers(self) -> tuple[Wager, ...]:
        chance = self._chance
        seat_count = min(len(self._rules.seats), chance.randint(*_SEATS_TAKEN))
        seats = chance.sample(self._rules.seats, seat_count)
        wagers = [self._random_wager(seat, self._hand_bets) for seat in seats]
        if self._other_bets:
            wanted = chance.randint(*_WAGERS_PLACED)
            while len(wagers) < wanted:
                wagers.append(self._random_wager(chance.choice(seats), self._other_bets))
        return tuple(wagers)

    def _random_wager(self, seat: str, bets: list[Bet]) -> Wager:
        bet = self._chance.choice(bets)
        return Wager(seat, bet.id, self._chance.choice(self._stakes[bet.id]))
