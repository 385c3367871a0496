"""The names that a header can give each field, the surest first.

A name is a set of ideas, in any order. The files in `words/` have each language's words for the ideas.
"""

from tablekeeper.spreadsheets.reading import Field

FIELD_NAMES = {
    Field.SHOE: "shoe, shoe number, shoe name",
    Field.COUP: "coup, coup number, hand, hand number, game coup, game coup number, game, game number,"
    " coup-or-bet, coup-or-bet number,"
    " shoe coup, shoe coup number, shoe hand, shoe hand number, shoe game, shoe game number",
    Field.DATE: "date, game date",
    Field.TIME: "time, date time, coup time, game time, hand time",
    Field.TABLE: "table, table number, table name",
    Field.DEALER: "dealer, dealer name, dealer number",
    Field.RULES: "rules, rules name, house rules",
    Field.WINNER: "winner, winner hand, winner side, winner name, result, coup result, game result, hand result,"
    " coup winner, game winner, winner result, win, win side, win hand, cards result, coup win,"
    " result-or-net, house result, house winner",
    Field.SEAT: "seat, seat number, bettor seat, player seat, bettor, bettor number, player number, player name",
    Field.BET: "bet, bet side, bet name, side, stake side, coup-or-bet, coup-or-bet side,"
    " bettor bet, player bet, player side, player bet side",
    Field.STAKE: "stake, stake amount, bet amount, bet stake, amount, bet total, bet, stake total,"
    " bet amount total, bettor stake, bettor bet, player stake, player bet amount, player bet",
    Field.PAID: "paid, paid amount, paid total, win amount, winner amount, win, house paid, bettor paid, player paid",
    Field.PAID_WITH_STAKE: "paid including stake, paid including bet, paid total including stake,"
    " paid amount including stake, win including stake, win including bet",
    Field.NET: "net, net win, net result, net amount, net total, bettor net, player net, result-or-net",
    Field.HOUSE_NET: "house net, house win, house net win, table net, table win",
    Field.COLLECTED: "collected, stake collected, bet collected",
    Field.SIMULATED: "simulated",
}

# {hand} is `player` or `banker`, and {card} is the number of one of its cards.
CARDS_NAMES = "{hand} cards, {hand} hand cards, {hand} hand, {hand}"
TOTAL_NAMES = "{hand} total, {hand} hand total, {hand} cards total, {hand} count, {hand} result, {hand}, {hand} hand"
ONE_CARD_NAMES = "{hand} cards {card}, {hand} {card}, {hand} hand {card}, {hand} cards total {card}"

# Some people know the Banker hand as the dealer's.
DEALER_HAND_NAMES = {
    Field.BANKER_CARDS: "dealer cards, dealer hand",
    Field.BANKER_TOTAL: "dealer total, dealer hand total, dealer hand",
}

# Whole headers, with their words in alphabetical order, and what each is short for.
ABBREVIATIONS = {
    "b p t": "winner",
    "pt": "player total",
    "bt": "banker total",
    **dict.fromkeys(("l p", "loss profit", "and loss profit", "loss win", "lost won", "perdita vincita"), "net"),
    **dict.fromkeys(("l w", "loss player win", "bettor loss win"), "net"),
    **dict.fromkeys(("house loss win", "house l p", "house l w", "loss table win", "casino loss win"), "house net"),
}
