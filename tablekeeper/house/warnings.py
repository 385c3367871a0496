"""What is allowed in house rules, but is probably a slip."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from tablekeeper.betting.bets import Bet, Outcome, Wager
from tablekeeper.betting.settlement import settle
from tablekeeper.game.shoe import Shoe
from tablekeeper.house.loading import SHIPPED
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.wording import show_percent
from tablekeeper.text import quote, tr

_HIGHEST_LIKELY_EDGE = Fraction(1, 2)


class Caution(NamedTuple):
    """A warning about house rules. `place` is a dotted key, as in a `Problem`."""

    kind: str
    place: str
    message: str


def warnings(rules: HouseRules) -> list[str]:
    return [caution.message for caution in cautions(rules)]


def price_warnings(rules: HouseRules) -> list[str]:
    """The warnings that are given wherever rules are loaded. Shipped rules are held to their edges by the tests."""
    if rules.id in SHIPPED:
        return []
    checks = (_bettor_edge, _backwards_prices)
    return [caution.message for check in checks for bet in rules.bets.values() for caution in check(bet, rules)]


bettor_edge_warnings = price_warnings


def cautions(rules: HouseRules) -> list[Caution]:
    checks = (_bettor_edge, _backwards_prices, _unreachable_lines, _unpayable_wins)
    found = [caution for check in checks for bet in rules.bets.values() for caution in check(bet, rules)]
    return [*found, *_shared_labels(rules), *_cut_card_too_deep(rules)]


def _bettor_edge(bet: Bet, rules: HouseRules) -> Iterator[Caution]:
    # Counting loads NumPy, which commands under shipped rules never need.
    from tablekeeper.betting.odds import odds_of

    loss = -odds_of(bet, Shoe(rules.decks)).edge
    if loss > 0:
        # A loss under 0.01% needs more places to show at all.
        places = 2 if loss * 10_000 >= 1 else 6
        message = tr(
            "{bet} favours the bettor: on average the house loses {share} of each stake. Check its prices.",
            bet=rules.label(bet.id),
            share=show_percent(loss, places),
        )
        yield Caution("favours_bettor", f"bets.{bet.id}", message)


def _backwards_prices(bet: Bet, rules: HouseRules) -> Iterator[Caution]:
    """Each price under even money that would make a likelier bet the other way round, as `1:8` on a tie would."""
    from tablekeeper.betting.odds import line_chances, odds_of

    shoe = Shoe(rules.decks)
    edge = odds_of(bet, shoe).edge
    for number, (line, chance) in enumerate(zip(bet.lines, line_chances(bet, shoe), strict=True), 1):
        outcome, pays = line.result
        if outcome is not Outcome.WIN or pays >= 1 or not chance:
            continue
        edge_if_turned = edge - chance * (1 / pays - pays) * (1 - bet.commission)
        if abs(edge_if_turned) < edge or edge > _HIGHEST_LIKELY_EDGE:
            message = tr(
                "{bet}, line {number}: {win} to {stake} pays less than the stake, and looks written backwards. "
                "Did you mean {stake} to {win}?",
                bet=rules.label(bet.id),
                number=number,
                win=pays.numerator,
                stake=pays.denominator,
            )
            yield Caution("backwards_price", f"bets.{bet.id}.lines[{number}].pays", message)


def _unreachable_lines(bet: Bet, rules: HouseRules) -> Iterator[Caution]:
    from tablekeeper.betting.odds import chance_of, line_chances

    shoe = Shoe(rules.decks)
    label = rules.label(bet.id)
    for number, (line, chance) in enumerate(zip(bet.lines, line_chances(bet, shoe), strict=True), 1):
        if chance:
            continue
        if chance_of(line.when, shoe):
            message = tr(
                "{bet}, line {number} can never match: the lines above take all its coups. Move it up.",
                bet=label,
                number=number,
            )
        else:
            message = tr("{bet}, line {number} can never match: no coup ends that way.", bet=label, number=number)
        yield Caution("never_matches", f"bets.{bet.id}.lines[{number}]", message)
    if not any(line.result.outcome is Outcome.WIN for line in bet.lines):
        yield Caution("never_wins", f"bets.{bet.id}", tr("{bet} can never win: no line pays.", bet=label))


def _unpayable_wins(bet: Bet, rules: HouseRules) -> Iterator[Caution]:
    for stake in _stakes_to_try(bet, rules):
        if amount := _unpayable_amount(bet, stake, rules):
            message = tr(
                "{bet}: a winning stake of {stake} needs {amount}, which the chips cannot make. "
                "Add a smaller coin, or set a rounding step.",
                bet=rules.label(bet.id),
                stake=rules.currency.brief(stake),
                amount=rules.currency.show(amount),
            )
            yield Caution("unpayable", f"bets.{bet.id}", message)
            return


def _stakes_to_try(bet: Bet, rules: HouseRules) -> list[int]:
    """Each chip, and the minimum alone and with one more chip. Coins are for paying, not for betting."""
    chips = [chip.value for chip in rules.chips if chip.value >= min(rules.currency.unit, bet.minimum)]
    stakes = sorted({bet.minimum, *chips, *(bet.minimum + chip for chip in chips)})
    return [stake for stake in stakes if bet.minimum <= stake <= bet.maximum and not rules.change(stake).remainder]


def _unpayable_amount(bet: Bet, stake: int, rules: HouseRules) -> int | None:
    """The first payment or commission on a winning stake that the chips cannot make."""
    wins = dict.fromkeys(line.result for line in bet.lines if line.result.outcome is Outcome.WIN)
    for result in wins:
        payout = settle(Wager("", bet.id, stake), bet, result, rules.terms)
        for amount in (payout.due, payout.marked):
            if rules.change(amount).remainder:
                return amount
    return None


def _shared_labels(rules: HouseRules) -> Iterator[Caution]:
    seen: Counter[str] = Counter()
    for bet_id in rules.bets:
        label = rules.label(bet_id)
        seen[label.casefold()] += 1
        if seen[label.casefold()] == 2:
            message = tr("Two bets are called {name}. Give one another label.", name=quote(label))
            yield Caution("shared_label", f"bets.{bet_id}.label", message)


def _cut_card_too_deep(rules: HouseRules) -> Iterator[Caution]:
    if rules.cut_card >= Shoe(rules.decks).size:
        message = tr("The cut card is {count} cards from the end, which is the whole shoe.", count=rules.cut_card)
        yield Caution("deep_cut", "shoe.cut_card", message)
