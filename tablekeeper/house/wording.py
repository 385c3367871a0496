"""House rules in plain words, for the screen, the rule card and the terminal."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from operator import attrgetter

from tablekeeper.betting.bets import BetResult, Outcome, show_odds
from tablekeeper.betting.conditions import CONDITIONS, Value, When
from tablekeeper.game.calls import Names
from tablekeeper.game.coup import Hand, Winner
from tablekeeper.game.pairs import PairKind
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.settings import RuleSetting
from tablekeeper.house.values import Amount, Chips, OneOf, Seats, YesNo
from tablekeeper.money import show_number
from tablekeeper.text import localise, mark, tr

_KINDS = {PairKind.MIXED: mark("Mixed"), PairKind.COLOURED: mark("Coloured"), PairKind.PERFECT: mark("Perfect")}
# Each phrase has {hand}, or {values}, or both.
_COUNTS = {
    "total": mark("{hand} has {values}"),
    "hand_cards": mark("{hand} has {values} cards"),
    "margin": mark("a margin of {values}"),
    "winning_total": mark("either hand wins on {values}"),
    "cards": mark("{values} cards in all"),
}
_FACTS: dict[tuple[str, Value], str] = {
    ("natural", True): mark("{hand} has a natural"),
    ("natural", False): mark("{hand} has no natural"),
    ("pair", True): mark("{hand} has a pair"),
    ("pair", False): mark("{hand} has no pair"),
    ("pair", PairKind.MIXED): mark("{hand} has a mixed pair"),
    ("pair", PairKind.COLOURED): mark("{hand} has a coloured pair"),
    ("pair", PairKind.PERFECT): mark("{hand} has a perfect pair"),
    ("same_pairs", True): mark("both hands pair in one rank"),
    ("same_pairs", False): mark("the hands do not pair in one rank"),
}


def show_percent(share: Fraction | float, places: int = 2) -> str:
    return show_number(Decimal(round(Fraction(share) * 10 ** (places + 2))).scaleb(-places)) + "%"


def show_price(result: BetResult) -> str:
    if result.outcome is Outcome.WIN:
        return show_odds(result.pays)
    return tr("push") if result.outcome is Outcome.PUSH else tr("loses")


def show_value(value: Value, names: Names) -> str:
    """One value of a condition, as short as a button."""
    if isinstance(value, bool):
        return tr("Yes") if value else tr("No")
    if isinstance(value, int):
        return str(value)
    return localise(_KINDS[PairKind(value)]) if value in _KINDS else names.of(Winner(value))


def show_when(when: When, names: Names) -> str:
    """`Banker wins on 6, Banker has 3 cards`."""
    rest = {name: when[name] for name in CONDITIONS if name in when and name != "winner"}
    opening = []
    if winners := [Winner(str(each)) for each in when.get("winner", ())]:
        opening = [_either([_outcome(winner, rest if len(winners) == 1 else {}, names) for winner in winners])]
    text = ", ".join([*opening, *(_phrase(name, values, names) for name, values in rest.items())])
    return text[:1].upper() + text[1:] or tr("Any coup")


def _outcome(winner: Winner, rest: dict[str, tuple[Value, ...]], names: Names) -> str:
    """Takes from `rest` whatever reads best beside the winner."""
    hand = names.of(winner)
    if winner is Winner.TIE:
        totals = rest.pop("banker_total", None) or rest.pop("player_total", None)
        return tr("{tie} on {values}", tie=hand, values=_numbers(totals)) if totals else hand
    if totals := rest.pop(f"{winner}_total", None) or rest.pop("winning_total", None):
        if cards := rest.pop(f"{winner}_cards", None):
            facts = {"hand": hand, "values": _numbers(totals), "cards": _numbers(cards)}
            return tr("{hand} wins on {values} with {cards} cards", **facts)
        return tr("{hand} wins on {values}", hand=hand, values=_numbers(totals))
    if margins := rest.pop("margin", None):
        return tr("{hand} wins by {values}", hand=hand, values=_numbers(margins))
    if rest.get(f"{winner}_natural") == (True,):
        del rest[f"{winner}_natural"]
        return tr("{hand} wins with a natural", hand=hand)
    return tr("{hand} wins", hand=hand)


def _phrase(name: str, values: Sequence[Value], names: Names) -> str:
    side, _, topic = name.partition("_")
    if side in tuple(Hand):
        hand, topic = names.of(Hand(side)), "hand_cards" if topic == "cards" else topic
    else:
        hand, topic = "", name
    if topic in _COUNTS:
        return localise(_COUNTS[topic]).format(hand=hand, values=_numbers(values))
    return _either([localise(_FACTS[topic, value]).format(hand=hand) for value in values])


def _numbers(values: Sequence[Value]) -> str:
    numbers = sorted(map(int, values))
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return tr("{low} to {high}", low=numbers[0], high=numbers[-1])
    return _either(list(map(str, numbers)))


def _either(words: Sequence[str]) -> str:
    return tr("{some} or {last}", some=", ".join(words[:-1]), last=words[-1]) if len(words) > 1 else words[0]


def show_setting(setting: RuleSetting, rules: HouseRules) -> str:
    value = attrgetter(setting.field)(rules)
    match setting.kind:
        case OneOf(options):
            return localise(dict(options)[value])
        case YesNo():
            return show_value(value, rules.names)
        case Amount(zero):
            return rules.currency.brief(value) if value else localise(zero)
        case Seats():
            return " ".join(value)
        case Chips():
            return " · ".join(rules.currency.brief(chip.value) for chip in value)
    return localise(str(value))
