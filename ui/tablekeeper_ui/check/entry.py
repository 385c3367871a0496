"""What the supervisor has entered so far, and where the next press goes."""

from dataclasses import dataclass
from enum import IntEnum

from tablekeeper.audit.checks.coup import Claim
from tablekeeper.audit.checks.incident import completed
from tablekeeper.betting.bets import Undetermined, Wager
from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.game.cards import CARDS, TENS, Card
from tablekeeper.game.coup import CardPlace, Coup, EntryOrder, Hand, restore
from tablekeeper.house.naming import completions
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import quote, tr

MOST_IN_A_HAND = 12
TAKEN_KEYS, LEFT_KEYS = ("t", "-"), ("l",)


class DisputeStep(IntEnum):
    """In the order that Tab visits them. Enter passes over the seat, which a dispute seldom needs."""

    PLAYER = 0
    BANKER = 1
    SEAT = 2
    BET = 3
    STAKE = 4
    PAID = 5


HANDS = {DisputeStep.PLAYER: Hand.PLAYER, DisputeStep.BANKER: Hand.BANKER}
_LONGEST = {DisputeStep.SEAT: 4, DisputeStep.BET: 40, DisputeStep.STAKE: 16, DisputeStep.PAID: 16}


@dataclass
class TypedWager:
    """One wager as typed, so that a change of rules loses nothing. `bet` is the id that `name` was taken for."""

    seat: str = ""
    name: str = ""
    bet: str = ""
    stake: str = ""
    paid: str = ""
    taken: bool = False

    def text(self, step: DisputeStep) -> str:
        return str(getattr(self, _FIELDS[step]))

    def write(self, step: DisputeStep, text: str) -> None:
        setattr(self, _FIELDS[step], text[: _LONGEST[step]])

    def claim(self, rules: HouseRules) -> Claim | None:
        """None until it has a bet and a stake. Raises for a bet or an amount that cannot be read."""
        bet = self.bet and rules.bet(self.bet).id
        if not (bet and self.stake):
            return None
        wager = Wager(self.seat, bet, rules.currency.read_stake(self.stake))
        if not (self.paid or self.taken):
            return Claim(wager)
        return Claim(wager, rules.currency.read(self.paid or "0"), self.taken)


_FIELDS = {DisputeStep.SEAT: "seat", DisputeStep.BET: "name", DisputeStep.STAKE: "stake", DisputeStep.PAID: "paid"}


class DisputeEntry:
    """The last of `wagers` is always an empty one, ready for the next.

    `drawn` holds owed cards that were drawn after the event. They are kept apart, so that the misdeal is not lost.
    """

    def __init__(self, rules: HouseRules) -> None:
        self.rules = rules
        self.laid = Coup()
        self.drawn: tuple[Card, ...] = ()
        self.drawing = False
        self.wagers = [TypedWager()]
        self.step, self.row = DisputeStep.PLAYER, 0
        # The first figure typed into a cell that is returned to replaces what it held.
        self._fresh = False

    @property
    def wager(self) -> TypedWager:
        return self.wagers[self.row]

    @property
    def hand(self) -> Hand | None:
        """The hand that takes card keys."""
        if self.drawing:
            return self.coup.next or self.coup.entered(EntryOrder.SHOE)[-1].hand
        return HANDS.get(self.step)

    @property
    def coup(self) -> Coup:
        return completed(self.laid, self.drawn)

    @property
    def may_draw(self) -> bool:
        """The hands as they lay were owed a card, and no wager is half entered."""
        waiting = self.step is DisputeStep.BET and not (self.wager.bet or self.wager.name)
        return waiting and self.laid.opened and not restore(self.laid)[0].complete

    @property
    def empty(self) -> bool:
        return not self.laid.size and self.wagers == [TypedWager()]

    def read(self) -> list[Claim | TablekeeperError | None]:
        """What each wager comes to."""
        found: list[Claim | TablekeeperError | None] = []
        for wager in self.wagers:
            try:
                found.append(wager.claim(self.rules))
            except TablekeeperError as error:
                found.append(error)
        return found

    def question(self) -> Undetermined | None:
        """The rank or suit that a chosen bet waits for."""
        coup = self.coup
        try:
            if coup.complete:
                self.rules.settle([Wager("", each.bet, 1) for each in self.wagers if each.bet in self.rules.bets], coup)
        except Undetermined as question:
            return question
        return None

    @property
    def asking(self) -> Undetermined | None:
        """While a hand is being entered, a king is its next card and not an answer."""
        return None if self.hand else self.question()

    def go(self, step: DisputeStep, row: int | None = None) -> None:
        if (
            self.step is DisputeStep.BET
            and not self.wager.bet
            and len(found := self.offered()) == 1
            and self.wager.name
        ):
            self.wager.bet = found[0]
        self.step, self._fresh, self.drawing = step, True, False
        self.row = min(max(0, self.row if row is None else row), len(self.wagers) - 1)

    def move(self, forward: bool) -> None:
        """To the next cell or the one before."""
        cells = [(step, 0) for step in HANDS] + [(step, row) for row in range(len(self.wagers)) for step in _FIELDS]
        here = cells.index((self.step, 0 if self.step in HANDS else self.row))
        self.go(*cells[(here + (1 if forward else -1)) % len(cells)])

    def advance(self) -> None:
        """Enter: on to the next thing that a dispute needs."""
        if self.may_draw:
            self.drawing = not self.drawing
        elif self.step is DisputeStep.BANKER:
            self.go(DisputeStep.PAID if self.wagers[0].stake else DisputeStep.BET, 0)
        elif self.step is DisputeStep.BET:
            self._name_bet()
        elif self.step is DisputeStep.STAKE and not self.wager.stake:
            raise Refusal(tr("Enter the stake."))
        elif self.step is DisputeStep.PAID:
            self.wager.claim(self.rules)
            self.go(DisputeStep.BET, self.row + 1)
        else:
            self.go(DisputeStep(self.step + 1))

    def offered(self) -> list[str]:
        """The bets that what is being typed could mean."""
        return completions(self.wager.name if self.step is DisputeStep.BET and not self.wager.bet else "", self.rules)

    def _name_bet(self) -> None:
        wager, found = self.wager, self.offered()
        if not wager.bet and not wager.name:
            return
        if not wager.bet and len(found) != 1:
            if found:
                bets = ", ".join(map(self.rules.label, found[:6]))
                raise Refusal(tr("{text} could be: {bets}.", text=quote(wager.name), bets=bets))
            raise Refusal(tr("No bet is called {text}. Touch one of the boxes.", text=quote(wager.name)))
        self.go(DisputeStep.STAKE)

    def choose(self, bet: str) -> None:
        """A touch on the layout names the bet being asked for, or else starts another wager."""
        if self.hand or (self.wager.stake and self.step is not DisputeStep.BET):
            self.row = len(self.wagers) - 1
        self.wager.bet, self.wager.name = bet, ""
        self._keep_one_spare()
        self.go(DisputeStep.STAKE)

    def remove(self, row: int) -> None:
        self.drawing = False
        self.wagers[row] = TypedWager()
        self.wagers = [wager for wager in self.wagers if wager != TypedWager()] + [TypedWager()]
        self.row = min(self.row - (row < self.row), len(self.wagers) - 1)
        if not self.hand and not self.wager.bet:
            self.step = DisputeStep.BET

    def _keep_one_spare(self) -> None:
        if self.wagers[-1] != TypedWager():
            self.wagers.append(TypedWager())
        while len(self.wagers) > self.row + 1 and self.wagers[-2:] == [TypedWager(), TypedWager()]:
            self.wagers.pop()

    def rank(self, rank: str) -> None:
        if asked := self.asking:
            if asked.question.rank and rank in TENS:
                self._name(asked.question.place, rank=rank)
        elif self.drawing:
            if self.coup.complete:
                raise Refusal(tr("No more cards."))
            self.drawn += (CARDS[rank],)
        elif hand := self.hand:
            if len(self.laid.hand(hand)) == MOST_IN_A_HAND:
                raise Refusal(tr("A hand has room for {most} cards here.", most=MOST_IN_A_HAND))
            self.laid, self.drawn = self.laid.with_card(hand, CARDS[rank]), ()

    def suit(self, suit: str) -> None:
        if asked := self.asking:
            self._name(asked.question.place, suit=suit)
        elif self.drawing:
            self.drawn = (*self.drawn[:-1], *(CARDS[card.rank + suit] for card in self.drawn[-1:]))
        elif (hand := self.hand) and (cards := self.laid.hand(hand)):
            self._name(CardPlace(hand, len(cards) - 1), suit=suit)

    def _name(self, place: CardPlace, rank: str = "", suit: str = "") -> None:
        card = self.laid.card(place)
        self.laid = self.laid.replacing(place, CARDS[(rank or card.rank) + (suit or card.suit)])

    def type(self, char: str) -> None:
        wager, step = self.wager, self.step
        text = "" if self._fresh else wager.text(step)
        if step is DisputeStep.BET:
            wager.bet = ""
            wager.write(step, (text + char).lstrip())
        elif char == " ":
            self.advance()
            return
        elif step is DisputeStep.PAID and char.lower() in TAKEN_KEYS + LEFT_KEYS:
            wager.taken = char.lower() in TAKEN_KEYS
            wager.paid = (text if wager.taken else "") or ("" if wager.taken else "0")
        elif char.isdecimal() or (char.isalpha() if step is DisputeStep.SEAT else char in ".,"):
            wager.taken = wager.taken and not (step is DisputeStep.PAID and not text)
            wager.write(step, text + char)
        else:
            return
        self._fresh = False
        self._keep_one_spare()
        if step is DisputeStep.BET:
            self._spill_into_stake()

    def _spill_into_stake(self) -> None:
        """`b 100`, as the table's bet line has it, names the bet and starts its stake."""
        name, _, figures = self.wager.name.rpartition(" ")
        if figures.isdecimal() and name and not self.offered() and len(completions(name, self.rules)) == 1:
            self.wager.name, self.wager.stake = name, figures
            self.go(DisputeStep.STAKE)
            self._fresh = False

    def erase(self) -> None:
        """Take back the last thing entered here, or step back if there is none."""
        wager, step, hand = self.wager, self.step, self.hand
        self._fresh = False
        if self.drawing:
            self.drawn, self.drawing = self.drawn[:-1], bool(self.drawn)
        elif hand and (cards := self.laid.hand(hand)):
            self.laid, self.drawn = self.laid.with_hand(hand, cards[:-1]), ()
        elif hand:
            self.go(DisputeStep.PLAYER)
        elif self.asking or (step is DisputeStep.BET and wager.bet):
            wager.bet, wager.name, self.step = "", "", DisputeStep.BET
        elif step is DisputeStep.PAID and wager.taken:
            wager.taken = False
        elif wager.text(step):
            wager.write(step, wager.text(step)[:-1])
        else:
            self.move(False)
            if self.step is DisputeStep.SEAT:
                self.move(False)
        self._keep_one_spare()
