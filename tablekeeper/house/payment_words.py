"""A payment in words: what was due, what was done, the difference, and who owes it."""

from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr


def show_due(due: int, rules: HouseRules) -> str:
    """What was due, as a label: `pay 95.00`, `take 25.00` or `push`."""
    amount = rules.currency.show(abs(due))
    if due > 0:
        return tr("pay {amount}", amount=amount)
    if due < 0:
        return tr("take {amount}", amount=amount)
    return tr("push")


def show_gain(gain: int, rules: HouseRules) -> str:
    """What the dealer did, as a label: `paid 95.00`, `took 25.00` or `left alone`."""
    amount = rules.currency.show(abs(gain))
    if gain > 0:
        return tr("paid {amount}", amount=amount)
    if gain < 0:
        return tr("took {amount}", amount=amount)
    return tr("left alone")


def show_difference(overpaid: int, rules: HouseRules) -> str:
    """The difference, as a label: `5.00 over`, `5.00 short` or `none`."""
    amount = rules.currency.show(abs(overpaid))
    if overpaid > 0:
        return tr("{amount} over", amount=amount)
    if overpaid < 0:
        return tr("{amount} short", amount=amount)
    return tr("none")


def who_owes(overpaid: int, rules: HouseRules) -> str:
    """Say who must make good a wrong payment. `overpaid` is negative if the bettor got too little."""
    amount = rules.currency.show(abs(overpaid))
    if overpaid > 0:
        return tr("The bettor owes the house {amount}.", amount=amount)
    return tr("The house owes the bettor {amount}.", amount=amount)
