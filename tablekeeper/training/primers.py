"""What a beginner needs to read before the first question of each drill."""

from collections.abc import Iterator

from tablekeeper.betting.bets import Bet
from tablekeeper.betting.settlement import Collect
from tablekeeper.game.calls import calls
from tablekeeper.game.cards import read_cards
from tablekeeper.game.coup import Hand, deal
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.wording import commission_rounding, payment_rounding, show_price, show_when
from tablekeeper.text import tr
from tablekeeper.training import bank
from tablekeeper.training.coups import Decision
from tablekeeper.training.kinds.spot_error import CARDS_WRONG, wagers_at_issue
from tablekeeper.training.questions import PosedQuestion
from tablekeeper.training.settling import order_rule
from tablekeeper.training.skills import Skill

_EXAMPLE_COUP = read_cards("2 K 3 4 7 5")


def primer(skill: Skill, rules: HouseRules) -> list[str]:
    """The paragraphs that introduce a skill under these rules."""
    hands = {"player": rules.names.of(Hand.PLAYER), "banker": rules.names.of(Hand.BANKER)}
    match skill:
        case Skill.TOTAL:
            return [
                tr("An ace counts 1. Tens and court cards count 0. The rest count their number."),
                tr("Add them and keep the last digit: 7 + 8 = 15, which is 5."),
            ]
        case Skill.THIRD_CARD:
            return [
                tr("An 8 or a 9 on two cards is a natural: nobody draws."),
                tr("{player} goes first and draws on 0 to 5. Then {banker} draws where there is a dot.", **hands),
            ]
        case Skill.CALL:
            order = tr("Call {player}’s total, then {banker}’s, then each draw or stand, then the result.", **hands)
            return [order, tr("A whole coup, card by card:"), *_example_calls(rules)]
        case Skill.COMMISSION:
            example = bank.pose(bank.questions(skill, 1, 0, rules)[0], rules)
            return [*commission_rounding_rule(rules), tr("An example:"), example.prompt, *example.method]
        case Skill.PAYOUT:
            return [
                tr("Prices are “to 1”: pay the stake times the price, and leave the stake."),
                *payment_terms(rules),
            ]
        case Skill.LAYOUT:
            return [order_rule(rules), tr("A push is left where it is."), *payment_terms(rules)]
        case Skill.SPOT_ERROR:
            return [tr("One slip leads to others, so name the first. Some coups have none."), *payment_terms(rules)]
        case Skill.STACK:
            return [
                tr("The highest value is at the bottom. Each value has its own colour and its own edge spots."),
                tr("Count one colour, multiply, and add it to your running total before you go on to the next."),
            ]
        case Skill.ROADS:
            return [
                tr("The bead plate takes every coup, down each column. The big road has a column for each run."),
                tr("Big eye boy, the small road and cockroach pig look 1, 2 and 3 runs back along the big road."),
                tr("Within a run, only the mark that first outgrows that earlier run is blue."),
                tr("A new run is red if the run just ended is as long as the one that far before it."),
            ]


def _example_calls(rules: HouseRules) -> Iterator[str]:
    """What the dealer says after the fourth, fifth and sixth cards of one coup."""
    for size in (4, 5, 6):
        coup, _ = deal(_EXAMPLE_COUP[:size])
        words = " ".join(calls(coup, rules.names, rules.script))
        yield f"“{words}”"


def pay_tables(posed: PosedQuestion, given: str = "") -> list[str]:
    """The lines of the question's side bets, for which the felt has no room. After an answer, those that bear on it."""
    rules = posed.rules
    spotted = given and posed.question.skill is Skill.SPOT_ERROR
    wagers = wagers_at_issue(posed, given) if spotted else posed.question.wagers
    bets = [rules.bets[bet] for bet in dict.fromkeys(wager.bet for wager in wagers)]
    return [pay_table(bet, rules) for bet in bets if not bet.main]


def pay_table(bet: Bet, rules: HouseRules) -> str:
    """The bet's name, and a line for each of its prices."""
    name = rules.label(bet.id)
    lines = [f"{show_when(line.when, rules.names)}: {show_price(line.result)}" for line in bet.lines]
    # A bet such as “Tie on 6” is named by its own line.
    return "\n".join(lines if lines[0].startswith(f"{name}:") else [name, *lines])


def decision_taught(posed: PosedQuestion) -> Decision | None:
    """The cell of the tableau that a missed question turned on, if it turned on one."""
    skill = posed.question.skill
    coup = posed.question.coup
    after_third_card = skill is Skill.CALL and coup.size == 5
    if skill is Skill.THIRD_CARD or after_third_card or posed.answer == CARDS_WRONG:
        return Decision.of(coup)
    return None


def payment_terms(rules: HouseRules) -> list[str]:
    """How this house collects commission, and how it rounds."""
    if bank.why_unavailable(Skill.COMMISSION, rules):
        commission = []
    elif rules.terms.collect is Collect.BOXES:
        commission = [tr("This house pays a win in full, and marks the commission in the seat’s box.")]
    else:
        commission = [tr("This house takes the commission off before it pays."), *commission_rounding_rule(rules)]
    return [*commission, payment_rounding(rules)] if rules.terms.payment_step else commission


def commission_rounding_rule(rules: HouseRules) -> list[str]:
    """How this house rounds commission, if it is to more than the smallest coin."""
    return [commission_rounding(rules)] if rules.terms.commission_step else []
