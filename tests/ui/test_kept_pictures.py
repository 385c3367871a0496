"""A kept picture must never stand in for one that would look different."""

from tablekeeper.betting.bets import Wager
from tablekeeper.game.cards import read_cards
from tablekeeper.table.commands import DealCard, SetWagers, TakeBack
from tablekeeper_ui.felt.kept_pictures import KeptPictures

WAGERS = (Wager("1", "banker", 2500), Wager("2", "player", 2500), Wager("3", "tie", 500))
# Player wins, Banker wins, a tie, and Player again.
COUPS = ("9 2 K 3", "2 9 3 K", "8 8 K K", "9 2 K 3")


def forget_pictures(table):
    for widget in (table.felt.bets, table.settlement.list):
        widget._kept = KeptPictures()


def test_the_table_looks_as_it_would_if_drawn_afresh(open_window):
    window = open_window()
    table = window.screens["table"]
    window.controller.do(SetWagers(WAGERS))
    seen = []
    for cards in COUPS:
        for card in read_cards(cards):
            assert window.controller.do(DealCard(card)) is None
        seen.append((table.felt.bets.grab().toImage(), table.settlement.grab().toImage()))
        kept = table.felt.bets._kept, table.settlement.list._kept
        forget_pictures(table)
        assert (table.felt.bets.grab().toImage(), table.settlement.grab().toImage()) == seen[-1]
        table.felt.bets._kept, table.settlement.list._kept = kept
        for _ in range(4):
            window.controller.do(TakeBack())
    assert seen[0] == seen[3] != seen[1]
