"""How a dealer works an amount out in the head."""

from decimal import Decimal
from fractions import Fraction
from itertools import accumulate

from tablekeeper.betting.bets import Outcome, show_factor
from tablekeeper.betting.settlement import Payout, in_play, show_exact
from tablekeeper.game.coup import Coup
from tablekeeper.house.chip_words import show_chips, staked_chips
from tablekeeper.house.rules import HouseRules
from tablekeeper.money import Currency, exact_decimal
from tablekeeper.text import tr

_FIVE_PERCENT = Fraction(5, 100)


def stack_sum(stake: int, rules: HouseRules) -> str:
    """What a stack holds, and so what it is worth."""
    chips = show_chips(staked_chips(stake, rules), rules)
    return tr("The stack is {chips}, which makes {total}.", chips=chips, total=rules.currency.brief(stake))


def stack_method(stake: int, rules: HouseRules) -> tuple[str, ...]:
    """The running total that a dealer keeps from the bottom of a stack to its top."""
    totals = list(accumulate(chip.value * count for chip, count in staked_chips(stake, rules)))
    if len(totals) < 2:
        return ()
    return (
        tr("Keep a running total, colour by colour: {totals}.", totals=" → ".join(map(rules.currency.brief, totals))),
    )


def payout_method(payout: Payout, coup: Coup, rules: HouseRules, real: bool = False) -> tuple[str, ...]:
    """The steps that lead to what a winning wager is paid. Any other wager has none.

    A `real` stack is read first, and can be paid one colour at a time.
    """
    steps = _paying_steps(payout, coup, rules, real)
    if not real or not steps:
        return steps
    steps = (stack_sum(payout.stake, rules), *steps)
    bet = rules.bets[payout.bet]
    odds = bet.result(coup).pays
    parts = [chip.value * count for chip, count in staked_chips(payout.stake, rules)]
    # Commission, rounding or a limit would make the colours' sum differ from the payment.
    if len(parts) < 2 or odds == 1 or payout.stake * odds != payout.due:
        return steps
    sums = [tr("{share} on {chips}", **_show_all(rules.currency, share=part * odds, chips=part)) for part in parts]
    return (*steps, tr("Or stack by stack: {parts}.", parts=" + ".join(sums)))


def _paying_steps(payout: Payout, coup: Coup, rules: HouseRules, real: bool) -> tuple[str, ...]:
    if payout.outcome is not Outcome.WIN:
        return ()
    bet = rules.bets[payout.bet]
    stake = in_play(payout.stake, bet, rules.terms)
    odds = bet.result(coup).pays
    multiply = odds_method(stake, odds, rules.currency)
    deducted = payout.commission - payout.marked
    if not deducted:
        return (multiply,)
    win = stake * odds
    amounts = _show_all(rules.currency, win=win, commission=deducted, rest=win - deducted)
    subtract = tr("Take that from the win: {win} − {commission} = {rest}.", **amounts)
    steps = (*commission_method(payout, coup, rules, real), subtract)
    return steps if odds == 1 else (multiply, *steps)


def commission_method(payout: Payout, coup: Coup, rules: HouseRules, real: bool = False) -> tuple[str, ...]:
    """The steps that lead to the commission on a winning wager. With `real` chips, they follow the stack."""
    bet = rules.bets[payout.bet]
    currency = rules.currency
    win = in_play(payout.stake, bet, rules.terms) * bet.result(coup).pays
    exact = win * bet.commission
    sums = _show_all(currency, win=win, tenth=win / 10, hundredth=win / 100, exact=exact)
    if bet.commission == _FIVE_PERCENT:
        steps = [tr("A tenth of {win} is {tenth}; half of that is {exact}.", **sums)]
    else:
        rate = show_factor(bet.commission * 100)
        steps = [tr("1% of {win} is {hundredth}; {rate} times that is {exact}.", rate=rate, **sums)]
    stacks, remainder = rules.change(int(win))
    if real:
        stacks = staked_chips(int(win), rules)
    if len(stacks) > 1 and not remainder and win.denominator == 1:
        parts = [
            tr("{share} on {chips}", **_show_all(currency, share=value * count * bet.commission, chips=value * count))
            for (value, _), count in stacks
        ]
        steps.append(tr("Or stack by stack: {parts}.", parts=" + ".join(parts)))
    if exact != payout.commission:
        steps.append(tr("It rounds to {amount}.", amount=currency.show(payout.commission)))
    return tuple(steps)


def odds_method(stake: int, odds: Fraction, currency: Currency) -> str:
    """How to multiply the stake by the price: a dealer's shortcut if there is one."""
    multiples = {"stake": 1, "twice": 2, "fourfold": 4, "tenfold": 10, "hundredfold": 100}
    amounts = {name: stake * times for name, times in multiples.items()}
    sums = _show_all(currency, win=stake * odds, half=Fraction(stake, 2), **amounts)
    shortcuts = {
        Fraction(1): tr("Even money: match the stake, {stake}.", **sums),
        Fraction(1, 2): tr("Half of {stake} is {win}.", **sums),
        Fraction(3, 2): tr("The stake and half again: {stake} + {half} = {win}.", **sums),
        Fraction(5, 2): tr("Double the stake and add half of it: {twice} + {half} = {win}.", **sums),
        Fraction(4): tr("Double it twice: {twice}, {win}.", **sums),
        Fraction(5): tr("Ten times is {tenfold}; half of that is {win}.", **sums),
        Fraction(8): tr("Double it three times: {twice}, {fourfold}, {win}.", **sums),
        Fraction(9): tr("Ten times, less the stake: {tenfold} − {stake} = {win}.", **sums),
        Fraction(11): tr("Ten times, plus the stake: {tenfold} + {stake} = {win}.", **sums),
        Fraction(25): tr("A hundred times is {hundredfold}; a quarter of that is {win}.", **sums),
        Fraction(50): tr("A hundred times is {hundredfold}; half of that is {win}.", **sums),
    }
    return shortcuts.get(odds) or _in_parts(stake, odds, currency)


def _in_parts(stake: int, odds: Fraction, currency: Currency) -> str:
    """Split the price by its digits, or if it has only one, the stake."""
    win = _show(stake * odds, currency)
    price = exact_decimal(odds)
    if price is None:
        return tr(
            "Divide by {under} to get {part}, then multiply by {over}: {win}.",
            under=odds.denominator,
            part=_show(Fraction(stake, odds.denominator), currency),
            over=odds.numerator,
            win=win,
        )
    price_parts = _place_values(price)
    stake_parts = [Fraction(stake)] if len(price_parts) > 1 else _place_values(Decimal(stake))
    terms = [(part, times) for part in stake_parts for times in price_parts]
    sums = " + ".join(f"{_show(part, currency)} × {show_factor(times)}" for part, times in terms)
    if len(terms) == 1:
        return f"{sums} = {win}."
    products = " + ".join(_show(part * times, currency) for part, times in terms)
    return tr("Split it up: {sums} = {products} = {win}.", sums=sums, products=products, win=win)


def _place_values(number: Decimal) -> list[Fraction]:
    """`45` is 40 and 5."""
    digits = number.as_tuple().digits
    return [digit * Fraction(10) ** (number.adjusted() - place) for place, digit in enumerate(digits) if digit]


def _show(amount: Fraction | int, currency: Currency) -> str:
    return currency.brief(amount.numerator) if amount.denominator == 1 else show_exact(Fraction(amount), currency)


def _show_all(currency: Currency, **amounts: Fraction | int) -> dict[str, str]:
    return {name: _show(amount, currency) for name, amount in amounts.items()}
