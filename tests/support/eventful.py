"""A short shift in which much goes wrong."""

from dataclasses import replace

from dealer import bet, coup_of, enter, play
from tablekeeper.betting.bets import Wager
from tablekeeper.history import finished_shoe
from tablekeeper.house.loading import load_rules
from tablekeeper.keeper import Keeper
from tablekeeper.table import commands as c

BANKER_NINE = "2c Kh 3d 4s 7s 5d"
PLAYER_NINE = "9h 2c Kd 3s"


def eventful_shift(path):
    """Shoe 1 has a late wager on coup 2, retyped cards on 3, a retyped payment on 4, and 5 is amended in shoe 2.

    Three seats' commission, 5.00 each, is collected only after shoe 2 has begun.
    """
    with Keeper(path, replace(load_rules("commission-boxes"), burn_required=False)) as keeper:
        keeper.do(c.SetDuty("Dealer 12", "MB 4"))
        keeper.do(c.CountTray(((10_000, 500),)))
        play(keeper, BANKER_NINE, "1 banker 100", "2 banker 100", "3 banker 100", "5 player 250", "6 tie 10")
        bet(keeper, "1 player 50")
        enter(keeper, "9d 2h Ks")
        keeper.do(c.EnterLateWagers((Wager("7", "player", 500_000),)))
        play(keeper, "3c")
        bet(keeper, "2 player 200")
        enter(keeper, "2d 9c 3h Kc")
        for _ in range(4):
            keeper.do(c.TakeBack())
        play(keeper, "9s 2s Qd 4h")
        play(keeper, "8c 2d Jh 4d", "8 player 300")
        keeper.do(c.RecordPayment(4, "8", "player", 35_000))
        keeper.do(c.RecordPayment(4, "8", "player", 32_500))
        wagers = play(keeper, "8d 3s Js 4c", "5 player 40", "6 tie 10").wagers
        keeper.do(c.NewShoe())
        play(keeper, PLAYER_NINE, "1 player 25")
        for seat in "123":
            keeper.do(c.CollectCommission(seat, 500))
        amendment = c.Amend(5, coup_of("8d 4s Js 4c"), wagers, "The 4 was entered as a 3")
        keeper.do(c.InFinishedShoe(finished_shoe(keeper.journal, keeper.table, 1), amendment))
        keeper.do(c.NewShoe())
        keeper.do(c.ChooseRules(load_rules("standard")))
        play(keeper, BANKER_NINE, "2 banker 60")
    return path
