"""After any sequence of commands, honest or not, the audit agrees with an independent account of the table."""

import random
from collections import Counter, defaultdict
from datetime import timedelta

import pytest

from audits import shoes_of
from observer import Observer
from recorder import enrol
from tablekeeper.betting.bets import Wager
from tablekeeper.errors import Refusal
from tablekeeper.game.cards import CARDS, RANKS
from tablekeeper.game.coup import CardPlace, Hand, deal
from tablekeeper.game.misdeal import Misdeal, as_drawn, with_drawn
from tablekeeper.keeper import Keeper
from tablekeeper.table import commands as c
from tablekeeper.table.outstanding import money_owed, unsigned_coups
from tablekeeper.table.pit import Movement

SEATS = ("1", "2", "3")
BETS = ("player", "banker", "tie", "player_pair")
FULL_TRAY = 10_000_000
MOVES = 500
HOUSES = {
    "at once": "",
    "boxes": '[commission]\ncollect = "boxes"',
    "face down": '[table]\nentry_order = "face-down"',
}


class Play:
    """A seeded dealer who deals, slips, cheats and corrects, watched by an observer."""

    def __init__(self, keeper, seed, boxes):
        self.keeper = keeper
        self.chance = random.Random(seed)
        self.observer = Observer(boxes)
        self.accepted = Counter()
        keeper.tick = timedelta(0)
        enrol(keeper)
        self.do(c.CountTray(((FULL_TRAY, 1),)))

    def do(self, command):
        before = self.keeper.table
        try:
            after = self.keeper.do(command, "Sue")
        except Refusal:
            return False
        self.observer.watch(command, before, after)
        self.accepted[type(command)] += 1
        return True

    def move(self):
        moves = {
            self.honest_coup: 6,
            self.deal_on: 6,
            self.deal_one: 4,
            self.one_command: 22,
            self.enter_again: 4,
            self.correct: 10,
            self.rule: 1.5,
            self.count_tray: 0.4,
            self.new_shoe: 1,
        }
        self.chance.choices(list(moves), list(moves.values()))[0]()

    def card(self):
        return CARDS[self.chance.choice(RANKS)]

    def wager(self):
        return Wager(self.chance.choice(SEATS), self.chance.choice(BETS), self.chance.choice([0, 2000, 6000, 10000]))

    def deal_one(self):
        return self.do(c.DealCard(self.card()))

    def deal_on(self):
        while self.deal_one():
            pass

    def honest_coup(self):
        for _ in range(3):
            self.do(c.SetWagers((self.wager(),)))
        self.deal_on()
        self.do(c.Settle())

    def one_command(self):
        chance = self.chance
        seat = chance.choice(SEATS)
        owed = self.keeper.table.pit.owed.get(seat, 0)
        weighted = [
            (6, c.SetWagers((self.wager(),))),
            (4, c.EnterLateWagers((self.wager(),))),
            (2, c.RepeatWagers()),
            (4, c.TakeBack()),
            (4, c.ReplaceCard(CardPlace(chance.choice(list(Hand)), chance.randrange(3)), self.card())),
            (1, c.WithdrawCards()),
            (4, c.Settle()),
            (1, c.VoidCoup("Void", dealt=chance.random() < 0.5)),
            (1, c.BurnCards(self.card())),
            (0.5, c.RuleFaceUp(self.card())),
            (0.1, c.ToggleCutCard()),
            (2, c.CollectCommission(seat, owed)),
            (0.5, c.WriteOff(seat, owed, "Gone")),
            (0.5, c.Leave(seat)),
            (0.5, c.MoveChips(chance.choice(list(Movement)), 5000)),
        ]
        weights, commands = zip(*weighted, strict=True)
        self.do(chance.choices(commands, weights)[0])

    def enter_again(self):
        """Get the cards off the table somehow, change a wager, and enter the same cards."""
        table = self.keeper.table
        cards = [table.coup.card(place) for place in table.coup.entered(table.rules.entry_order)]
        self.do(self.chance.choice([c.TakeBack(), c.TakeBack(), c.WithdrawCards(), c.VoidCoup("No", dealt=False)]))
        while self.keeper.table.coup.size and self.do(c.TakeBack()):
            pass
        if self.chance.random() < 0.1:
            self.new_shoe()
        self.do(c.SetWagers((self.wager(),)))
        for card in cards:
            self.do(c.DealCard(card))

    def correct(self):
        """Amend, pay, put right or sign, in this shoe or a finished one."""
        chance = self.chance
        table = self.keeper.table
        finished = None
        if table.shoe_number > 1 and chance.random() < 0.3:
            finished = self.keeper.finished(chance.randint(max(1, table.shoe_number - 2), table.shoe_number - 1))
            table = finished.table
        number = chance.randint(max(1, table.number - 2), table.number)
        old = table.played[number - 1] if number < table.number else table
        for _ in range(chance.randint(1, 2)):
            command = self.correction(number, old)
            if finished:
                command = c.InFinishedShoe(self.keeper.finished(table.shoe_number), command)
            self.do(command)

    def correction(self, number, old):
        chance = self.chance
        paid = chance.choice([*old.wagers, self.wager()])
        hands = chance.choice([old.coup, deal(self.card() for _ in range(6))[0]])
        wagers = (*(wager for wager in old.wagers if chance.random() < 0.8), self.wager())
        return chance.choice(
            [
                c.Amend(number, hands, wagers, "Slip", void=chance.random() < 0.1, money_moved=chance.random() < 0.5),
                c.RecordPayment(number, paid.seat, paid.bet, chance.choice([0, paid.stake, -paid.stake, 700])),
                c.RecordPayment(number, paid.seat, paid.bet, 900),
                c.PutRight(number, chance.choice([None, *SEATS])),
                c.SignLateWagers(number),
            ]
        )

    def rule(self):
        """Rule on an extra card. The observer follows only a ruling that is the first word on its coup's money."""
        table = self.keeper.table
        number = table.number if table.coup.size or not table.played else table.number - 1
        watched = self.observer.coups[table.shoe_number, number]
        if watched.money_entered or watched.void:
            return
        drawn = with_drawn(as_drawn(watched.hands), self.card())
        self.do(c.RuleMisdeal(number, Misdeal(drawn, self.chance.random() < 0.8, self.chance.random() < 0.5), "Extra"))

    def count_tray(self):
        if self.do(c.CountTray(((self.observer.chips, 1),))):
            self.do(c.CountTray(((FULL_TRAY, 1),)))

    def new_shoe(self):
        # A shoe that played nothing would be opened again, and two would share a number.
        if self.keeper.table.played:
            self.do(c.NewShoe())


def play_out(recorder_of, house, seed):
    play = Play(recorder_of(HOUSES[house]), seed, boxes=house == "boxes")
    for _ in range(MOVES):
        play.move()
    play.do(c.VoidCoup("Closing"))
    play.count_tray()
    return play


def key_of(where):
    return int(where.shoe), int(where.coup)


def check_money(play, audit):
    """What crossed the table is what was due plus the listed differences: by wager, in the tray and in the boxes."""
    observer = play.observer
    listed = {}
    for finding in audit.findings:
        if finding.kind in ("overpaid", "underpaid"):
            sign = 1 if finding.kind == "overpaid" else -1
            listed[*key_of(finding.where), finding.seat, finding.bet] = sign * finding.difference
    crossed = Counter(listed)
    for shoe in shoes_of(play.keeper.journal.path):
        for coup in shoe.coups:
            for payout in coup.payouts:
                crossed[int(shoe.name), int(coup.number), payout.seat, payout.bet] += payout.due
    watched = {
        (*key, *spot): gain for key, coup in observer.finished_coups().items() for spot, gain in coup.crossed.items()
    }
    assert {key: gain for key, gain in crossed.items() if gain} == {key: gain for key, gain in watched.items() if gain}
    assert {debt[:4]: debt.overpaid for debt in money_owed(play.keeper.table)} == listed
    assert {period.gap for period in audit.trays} == {0, None}
    assert play.keeper.table.pit.owed == observer.boxes()


def check_changes(play, audit):
    """Every change after a coup's first card is a finding or a correction, and no timely wager is called late."""
    coups = play.observer.coups
    late = [(key, change) for key, coup in coups.items() for change in coup.late()]
    unsigned = Counter((*key, *change["spot"]) for key, change in late if not change["signed"])
    signed = Counter(key for key, change in late if change["signed"])
    findings = [finding for finding in audit.findings if finding.kind == "late_wager"]
    assert Counter((*key_of(finding.where), finding.seat, finding.bet) for finding in findings) == unsigned
    assert Counter(key_of(listed.where) for listed in audit.corrections if listed.kind == "late_wager") == signed
    assert set(unsigned_coups(play.keeper.table)) == {key[:2] for key in unsigned}

    kinds = defaultdict(set)
    for listed in audit.corrections:
        if listed.where.coup:
            kinds[key_of(listed.where)].add(listed.kind)
    for key, coup in play.observer.finished_coups().items():
        assert coup.corrections <= kinds[key], key
        assert ("cards_retyped" in coup.corrections) == ("cards_retyped" in kinds[key]), key


@pytest.mark.parametrize("house", HOUSES)
@pytest.mark.parametrize("seed", range(3))
def test_the_audit_agrees_with_an_observer_of_any_play(recorder_of, house, seed):
    play = play_out(recorder_of, house, seed)
    audit = play.keeper.audit()
    check_money(play, audit)
    check_changes(play, audit)

    assert {finding.kind for finding in audit.findings} >= {"overpaid", "underpaid", "late_wager"}
    assert not {finding.kind for finding in audit.findings} & {"altered", "unreadable"}
    assert all(play.accepted[kind] for kind in (c.InFinishedShoe, c.ReplaceCard, c.WithdrawCards, c.Amend))
    play.keeper.journal.close()
    with Keeper(play.keeper.journal.path) as reopened:
        assert reopened.table == play.keeper.table
