"""House rules in plain words, for the screen, the rule card and the terminal."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from operator import attrgetter

from tablekeeper.betting.bets import BetResult, Outcome, show_odds
from tablekeeper.betting.conditions import CONDITIONS, Value, When
from tablekeeper.game.calls import Names
from tablekeeper.game.cards import rank_face
from tablekeeper.game.coup import Hand, Winner
from tablekeeper.game.hand_facts import TWO_RANKS
from tablekeeper.game.pairs import PairKind
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.settings import RuleSetting
from tablekeeper.house.value_kinds import Amount, Chips, OneOf, Seats, YesNo
from tablekeeper.money import Direction, show_number
from tablekeeper.text import localise, mark, tr

_PAIR_KINDS = {PairKind.MIXED: mark("Mixed"), PairKind.COLOURED: mark("Coloured"), PairKind.PERFECT: mark("Perfect")}
# Each phrase has {hand}, or {values}, or both.
_NUMBER_PHRASES = {
    "total": mark("{hand} has {values}"),
    "hand_cards": mark("{hand} has {values} cards"),
    "two_card_total": mark("{hand}’s first two cards make {values}"),
    "third_card": mark("{hand}’s third card is worth {values}"),
    "margin": mark("a margin of {values}"),
    "winning_total": mark("either hand wins on {values}"),
    "cards": mark("{values} cards in all"),
}
_VALUE_PHRASES: dict[tuple[str, Value], str] = {
    ("natural", True): mark("{hand} has a natural"),
    ("natural", False): mark("{hand} has no natural"),
    ("pair", True): mark("{hand} has a pair"),
    ("pair", False): mark("{hand} has no pair"),
    ("pair", PairKind.MIXED): mark("{hand} has a mixed pair"),
    ("pair", PairKind.COLOURED): mark("{hand} has a coloured pair"),
    ("pair", PairKind.PERFECT): mark("{hand} has a perfect pair"),
    ("suited", True): mark("{hand}’s first two cards are suited"),
    ("suited", False): mark("{hand}’s first two cards are not suited"),
    ("trips", True): mark("{hand} has three of a kind"),
    ("trips", False): mark("{hand} has no three of a kind"),
    ("same_pairs", True): mark("both hands pair in one rank"),
    ("same_pairs", False): mark("the hands do not pair in one rank"),
}
_COMMISSION_ROUNDING = {
    Direction.UP: mark("Commission is rounded up to a multiple of {step}."),
    Direction.DOWN: mark("Commission is rounded down to a multiple of {step}."),
    Direction.NEAREST: mark("Commission is rounded to the nearest multiple of {step}."),
}
_PAYMENT_ROUNDING = {
    Direction.UP: mark("Payments are rounded up to a multiple of {step}."),
    Direction.DOWN: mark("Payments are rounded down to a multiple of {step}."),
    Direction.NEAREST: mark("Payments are rounded to the nearest multiple of {step}."),
}


def commission_rounding(rules: HouseRules) -> str:
    """How the house rounds commission, as a sentence."""
    return _rounding(_COMMISSION_ROUNDING[rules.terms.commission_rounding], rules.terms.commission_step, rules)


def payment_rounding(rules: HouseRules) -> str:
    """How the house rounds payments, as a sentence."""
    return _rounding(_PAYMENT_ROUNDING[rules.terms.payment_rounding], rules.terms.payment_step, rules)


def _rounding(sentence: str, step: int, rules: HouseRules) -> str:
    # With no step of its own, a house rounds to its smallest unit.
    return localise(sentence).format(step=rules.currency.brief(step or 1))


def show_percent(share: Fraction | float, places: int = 2) -> str:
    in_last_places = round(Fraction(share) * 100 * 10**places)
    return show_number(Decimal(in_last_places).scaleb(-places)) + "%"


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
    if value in TWO_RANKS:
        return "-".join(map(rank_face, value))
    return localise(_PAIR_KINDS[PairKind(value)]) if value in _PAIR_KINDS else names.of(Winner(value))


def show_when(when: When, names: Names) -> str:
    """A pay line's conditions in words: `Banker wins on 6, Banker has 3 cards`."""
    rest = {name: when[name] for name in CONDITIONS if name in when and name != "winner"}
    winners = [Winner(str(value)) for value in when.get("winner", ())]
    phrases = []
    if len(winners) == 1:
        phrases.append(_outcome(winners[0], rest, names))
    elif winners:
        phrases.append(_either([_outcome(winner, {}, names) for winner in winners]))
    for hand in Hand:
        phrases += _suited_ranks(hand, rest, names)
    phrases += [_phrase(name, values, names) for name, values in rest.items()]
    if not phrases:
        return tr("Any coup")
    text = ", ".join(phrases)
    return text[:1].upper() + text[1:]


def _outcome(winner: Winner, rest: dict[str, tuple[Value, ...]], names: Names) -> str:
    """Word the winner with the conditions that read best beside it, and remove those from `rest`."""
    hand = names.of(winner)
    if winner is Winner.TIE:
        totals = rest.pop("banker_total", None) or rest.pop("player_total", None)
        return tr("{tie} on {values}", tie=hand, values=_numbers(totals)) if totals else hand
    if totals := rest.pop(f"{winner}_total", None) or rest.pop("winning_total", None):
        if cards := rest.pop(f"{winner}_cards", None):
            return tr(
                "{hand} wins on {values} with {cards} cards", hand=hand, values=_numbers(totals), cards=_numbers(cards)
            )
        return tr("{hand} wins on {values}", hand=hand, values=_numbers(totals))
    if margins := rest.pop("margin", None):
        return tr("{hand} wins by {values}", hand=hand, values=_numbers(margins))
    if rest.get(f"{winner}_natural") == (True,):
        del rest[f"{winner}_natural"]
        return tr("{hand} wins with a natural", hand=hand)
    return tr("{hand} wins", hand=hand)


def _suited_ranks(hand: Hand, rest: dict[str, tuple[Value, ...]], names: Names) -> list[str]:
    """Word a hand's ranks and its being suited as one phrase, if both are asked, and remove them from `rest`."""
    if f"{hand}_ranks" not in rest or rest.get(f"{hand}_suited") != (True,):
        return []
    del rest[f"{hand}_suited"]
    ranks = _either([show_value(value, names) for value in rest.pop(f"{hand}_ranks")])
    return [tr("{hand} starts with suited {ranks}", hand=names.of(hand), ranks=ranks)]


def _phrase(name: str, values: Sequence[Value], names: Names) -> str:
    hand = ""
    topic = name
    prefix, _, about_hand = name.partition("_")
    if prefix in tuple(Hand):
        hand = names.of(Hand(prefix))
        topic = "hand_cards" if about_hand == "cards" else about_hand
    if topic == "ranks":
        ranks = _either([show_value(value, names) for value in values])
        return tr("{hand} starts with {ranks}", hand=hand, ranks=ranks)
    if topic in _NUMBER_PHRASES:
        return localise(_NUMBER_PHRASES[topic]).format(hand=hand, values=_numbers(values))
    return _either([localise(_VALUE_PHRASES[topic, value]).format(hand=hand) for value in values])


def _numbers(values: Sequence[Value]) -> str:
    """`4 to 7` for a run of three or more, and otherwise `4, 5 or 7`."""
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
