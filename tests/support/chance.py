"""A seeded dealer who tries anything, mostly what makes sense."""

from tablekeeper.betting.bets import Wager
from tablekeeper.game.cards import CARDS, RANKS, SUITS
from tablekeeper.game.coup import CardPlace, Hand, deal
from tablekeeper.game.misdeal import Misdeal, as_drawn, with_drawn
from tablekeeper.table import commands as c


def any_card(chance):
    return CARDS[chance.choice(RANKS + "0") + chance.choice(["", *SUITS])]


def any_command(chance, table):
    card = any_card(chance)
    seat = chance.choice(list(table.rules.bettors)[:5])
    bet = chance.choice(list(table.rules.bets))
    number = chance.randint(max(1, table.number - 2), table.number)
    old = table.played[number - 1] if number < table.number else None
    named = CardPlace(chance.choice(list(Hand)), chance.randrange(2))
    drawn = with_drawn(as_drawn(old.coup if old else table.coup), chance.choice([card, None]))
    weighted = [
        (40, c.DealCard(card, chance.choice([None] * 8 + list(Hand)), chance.choice(["", "Seen"]))),
        (14, c.Settle()),
        (12, c.SetWagers((Wager(seat, bet, chance.choice([0, 1, 1200, 3333, 2_000_000])),))),
        (4, c.RepeatWagers()),
        (4, c.TakeBack()),
        (6, c.NameCard(named, card)),
        (2, c.BurnCards(card)),
        (0.5, c.ToggleCutCard()),
        (0.5, c.NewShoe()),
        (1, c.VoidCoup("Void")),
        (1, c.RuleFaceUp(card)),
        (2, c.RuleMisdeal(number, Misdeal(drawn, chance.random() < 0.8, chance.random() < 0.5), "Misdeal")),
        (3, c.Amend(number, deal(any_card(chance) for _ in range(6))[0], old.wagers if old else (), "Slip")),
        (2, c.RecordPayment(number, seat, bet, chance.randint(-500, 500))),
        (1, c.PutRight(number)),
        (2, c.CollectCommission(seat, table.pit.owed.get(seat, 1))),
    ]
    weights, commands = zip(*weighted, strict=True)
    return chance.choices(commands, weights)[0]
