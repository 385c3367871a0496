"""Wagers from the keypad alone: the seats come in turn, and most take one key."""

from tablekeeper.betting.bets import Spot
from tablekeeper.entry import intents
from tablekeeper.entry.amounts import AmountSoFar
from tablekeeper.entry.draft import OTHER_HAND, WagerDraft
from tablekeeper.entry.intents import Intent
from tablekeeper.errors import Refusal
from tablekeeper.game.coup import Winner
from tablekeeper.text import language, tr

# No stake starts with a 0, so that key is free to end the walk.
END_WALK = intents.TypeDigit("0")


class SeatWalk:
    """One pass round the table. `amount` is the stake being typed for the seat in hand."""

    def __init__(self, draft: WagerDraft) -> None:
        self.draft = draft
        self.amount = AmountSoFar()
        self.finished = False
        rules = draft.rules
        known = {wager.seat for wager in draft.placed + draft.earlier}
        self._seats = [bettor for bettor, seat in rules.bettors.items() if bettor == seat or bettor in known]
        self._side_bets = sorted((bet for bet in rules.bets if bet not in OTHER_HAND), key=_tie_first)
        # The draft as it was on reaching each seat so far, to go back to.
        self._on_arrival = [draft]
        # The side bet that the last key staked, and the draft before it. The same key again moves that stake on.
        self._just_staked: tuple[Spot, WagerDraft] | None = None

    @property
    def seat(self) -> str:
        """The bettor in hand."""
        return self._seats[len(self._on_arrival) - 1]

    @property
    def next_side_bet(self) -> str | None:
        """The bet that the side bet key would stake now. None if it would take the stake off again."""
        following = self._side_bets
        if self._just_staked:
            spot, _ = self._just_staked
            following = following[following.index(spot.bet) + 1 :]
        return following[0] if following else None

    def receive(self, intent: Intent) -> bool:
        """Act on an intent, and say whether it belongs to the walk."""
        if isinstance(intent, intents.BackSideBet):
            self._back_side_bet()
            return True
        self._just_staked = None
        if intent == END_WALK and self.amount.empty:
            self.finished = True
        elif (amount := self.amount.after(intent)) is not None:
            self.amount = amount
        elif isinstance(intent, intents.BackHand):
            self._go_on(self._backing(intent.hand.value))
        elif isinstance(intent, intents.Confirm):
            self._go_on(self.draft if self.amount.empty else self._backing(self._hand_backed()))
        elif isinstance(intent, intents.ClearSeat):
            self._clear_or_mark_decimals()
        elif isinstance(intent, intents.TakeBackLast):
            self._go_back()
        else:
            return False
        return True

    def _staking(self, spot: Spot) -> WagerDraft:
        if self.amount.empty:
            return self.draft.staking_as_usual(spot)
        return self.draft.staking(spot, self.draft.rules.currency.read_stake(self.amount.digits))

    def _backing(self, hand: str) -> WagerDraft:
        """The seat on one hand only. Its repeated side bets come off: they stay only when all is the same."""
        draft = self._staking(Spot(self.seat, hand))
        lapsed = [wager.spot for wager in draft.wagers_of(self.seat) if draft.only_repeated(wager.spot)]
        return draft.without(Spot(self.seat, OTHER_HAND[hand]), *lapsed)

    def _hand_backed(self) -> str:
        hands = [wager.bet for wager in self.draft.wagers_of(self.seat) if wager.bet in OTHER_HAND]
        if len(hands) != 1:
            raise Refusal(tr("Which hand is seat {seat} on?", seat=self.seat))
        return hands[0]

    def _back_side_bet(self) -> None:
        bet = self.next_side_bet
        before = self.draft
        if self._just_staked:
            spot, before = self._just_staked
            stake = self.draft.stake_on(spot)
            self.draft = before.staking(Spot(self.seat, bet), stake) if bet else before
        elif bet:
            self.draft = self._staking(Spot(self.seat, bet))
        self._just_staked = (Spot(self.seat, bet), before) if bet else None
        self.amount = AmountSoFar()

    def _clear_or_mark_decimals(self) -> None:
        """The keypad's own decimal key is the tie, so within a stake this key stands in for it."""
        if self.amount.empty:
            self._go_on(self.draft.clearing(self.seat))
        else:
            self.amount = AmountSoFar(self.amount.digits + language().decimal_mark)

    def _go_on(self, draft: WagerDraft) -> None:
        self.draft = draft
        self.amount = AmountSoFar()
        if self.seat == self._seats[-1]:
            self.finished = True
        else:
            self._on_arrival.append(draft)

    def _go_back(self) -> None:
        """Undo what the seat in hand was given, or if nothing, go back a seat. Before the first, the walk ends."""
        if self.draft == self._on_arrival[-1]:
            if len(self._on_arrival) == 1:
                self.finished = True
                return
            self._on_arrival.pop()
        self.draft = self._on_arrival[-1]


def _tie_first(bet: str) -> bool:
    return bet != Winner.TIE
