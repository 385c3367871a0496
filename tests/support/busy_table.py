"""Ordinary play at a busy table, and the keys or touches with which a dealer would enter it.

A plan uses only what the dealer can see: the chips on the felt now, the earlier coups, and the screen.
"""

import csv
import random
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QAbstractButton

from dealer import shuffled_coups
from tablekeeper.entry.intents import EnterCard
from tablekeeper.game.cards import read_cards
from tablekeeper.game.coup import Coup
from tablekeeper_ui.editors.chip_rack import KEY_IN

SEATS = "1235678"
HANDS = ("player", "banker")
STAKES = (25, 35, 50, 75, 100, 135, 200, 275, 500)
TIE_STAKES = (5, 10, 25)
KEYPAD_RANKS = dict(zip("A23456789TJQK", "123456789./*-", strict=True))


class Played(NamedTuple):
    """One coup: its ranks in shoe order, and the whole stake on each (seat, bet)."""

    cards: str
    wagers: dict


def read_play(path):
    """The coups of a CSV file that has a row for each wager on Player, Banker or Tie."""
    coups = {}
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            hands = Coup(tuple(read_cards(row["player_cards"])), tuple(read_cards(row["banker_cards"])))
            played = coups.setdefault(row["coup"], Played("".join(card.rank for card in hands.cards), {}))
            if row["seat"]:
                played.wagers[row["seat"], row["bet"]] = int(row["stake"].removesuffix(".00"))
    return list(coups.values())


def generate_play(seed, count):
    """Seven bettors. At each coup one in eight sits out, and of the rest two in five change hand or stake."""
    chance = random.Random(seed)
    hands = {seat: chance.choice(HANDS) for seat in SEATS}
    stakes = {seat: chance.choice(STAKES) for seat in SEATS}
    play = []
    for coup, _ in zip(shuffled_coups(seed), range(count), strict=False):
        wagers = {}
        for seat in SEATS:
            if chance.random() < 1 / 8:
                continue
            if chance.random() < 2 / 5:
                hands[seat] = other_hand(hands[seat])
            if chance.random() < 2 / 5:
                stakes[seat] = chance.choice(STAKES)
            wagers[seat, hands[seat]] = stakes[seat]
            if chance.random() < 1 / 9:
                wagers[seat, "tie"] = chance.choice(TIE_STAKES)
        play.append(Played("".join(card.rank for card in coup.cards), wagers))
    return play


def recorded_play(table):
    return [
        Played("".join(played.coup.cards), {tuple(wager.spot): wager.stake // 100 for wager in played.wagers})
        for played in table.played
    ]


def other_hand(hand):
    return HANDS[1 - HANDS.index(hand)]


def main_wager(wagers, seat):
    """A seat's (hand, stake), or None."""
    return next(((hand, wagers[seat, hand]) for hand in HANDS if (seat, hand) in wagers), None)


def usual_stake(earlier, seat, bets):
    stakes = [played.wagers[seat, bet] for played in earlier for bet in bets if (seat, bet) in played.wagers]
    return stakes[-1] if stakes else None


def last_wagers(earlier):
    return earlier[-1].wagers if earlier else {}


def line_keys(played, earlier):
    """The bet line, after R or from an empty layout, whichever is shorter. A newline is Enter."""
    afresh = _line(played.wagers, {}, earlier)
    repeated = "r" + _line(played.wagers, last_wagers(earlier), earlier)
    wagers = min(afresh, repeated, key=len) if last_wagers(earlier) else afresh
    return f"{wagers}{played.cards.lower()}\n"


def _line(wanted, lying, earlier):
    words = []
    for seat in SEATS:
        main = main_wager(wanted, seat)
        tie = wanted.get((seat, "tie"), 0)
        lying_tie = lying.get((seat, "tie"), 0)
        if not main and main_wager(lying, seat):
            words.append(f"{seat}x")
            lying_tie = 0
        elif main != main_wager(lying, seat):
            hand, stake = main
            words.append(f"{seat}{hand[0]}{_unless_usual(stake, usual_stake(earlier, seat, HANDS))}")
        if tie != lying_tie:
            words.append(f"{seat}t{tie}")
    return f"b{' '.join(words)}\n" if words else ""


def _unless_usual(stake, usual):
    return "" if stake == usual else str(stake)


def keypad_keys(played, earlier):
    """The keypad's keys. A newline is its Enter."""
    lying = last_wagers(earlier)
    seats = [_seat_keys(seat, played.wagers, lying, earlier) for seat in SEATS]
    changing = [index for index, keys in enumerate(seats) if keys != "\n"]
    wagers = "+"
    if changing:
        walked = changing[-1] + 1
        wagers += "+" + "".join(seats[:walked]) + ("0" if walked < len(SEATS) else "")
    return wagers + "".join(KEYPAD_RANKS[rank] for rank in played.cards) + "\n"


def _seat_keys(seat, wanted, lying, earlier):
    main = main_wager(wanted, seat)
    tie = wanted.get((seat, "tie"))
    if (main, tie) == (main_wager(lying, seat), lying.get((seat, "tie"))):
        return "\n"
    if not main:
        return "-"
    hand, stake = main
    keys = _unless_usual(tie, usual_stake(earlier, seat, ["tie"])) + "." if tie else ""
    return keys + _unless_usual(stake, usual_stake(earlier, seat, HANDS)) + "/*"[HANDS.index(hand)]


def touches(played, earlier, screen):
    """Each touch in turn, as the points on the screen where it starts and ends. Only a drag ends elsewhere."""
    wanted = played.wagers
    lying = dict(last_wagers(earlier))
    if lying:
        yield _tap(_button(screen.felt.prompt, "Repeat"))
    for seat, bet in list(lying):
        if (seat, bet) in wanted:
            continue
        across = (seat, other_hand(bet)) if bet in HANDS else None
        if across not in wanted:
            yield _box(screen, (seat, bet)), _centre(screen.felt.hands)
        elif wanted[across] == lying[seat, bet]:
            yield _box(screen, (seat, bet)), _box(screen, across)
            lying[across] = lying[seat, bet]
    to_key = {spot: stake for spot, stake in wanted.items() if lying.get(spot) != stake}
    if to_key:
        yield from _keyed_stakes(to_key, earlier, screen)
    for rank in played.cards:
        yield _tap(screen.strip.keys[EnterCard(rank)])
    yield _tap(_button(screen.felt.prompt, "Settle"))


def _keyed_stakes(stakes, earlier, screen):
    key_in = _area(screen.strip.rack, KEY_IN)
    yield key_in, key_in
    pad = screen.strip.stake_keys
    for (seat, bet), stake in stakes.items():
        if stake != usual_stake(earlier, seat, HANDS if bet in HANDS else [bet]):
            common = [key for key in pad.common if key.text() == str(stake)]
            for key in common or [_button(pad.digits, digit) for digit in str(stake)]:
                yield _tap(key)
        yield _box(screen, (seat, bet)), _box(screen, (seat, bet))
    yield _tap(pad.done)


def _button(within, text):
    return next(key for key in within.findChildren(QAbstractButton) if key.isVisible() and key.text().startswith(text))


def _centre(widget):
    return widget.mapTo(widget.window(), widget.rect().center())


def _tap(widget):
    return _centre(widget), _centre(widget)


def _area(canvas, key):
    place = next(area.place for area in canvas.touch_areas() if area.key == key)
    return canvas.mapTo(canvas.window(), (place.center() * canvas.zoom).toPoint())


def _box(screen, spot):
    return _area(screen.felt.bets, spot)
