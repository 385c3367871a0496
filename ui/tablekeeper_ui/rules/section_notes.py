"""The note under a section of settings: advice, or an example worked from the draft."""

from tablekeeper.betting.bets import Wager
from tablekeeper.game.calls import calls
from tablekeeper.game.cards import read_cards
from tablekeeper.game.coup import Hand, deal
from tablekeeper.house.draft import Draft
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.wording import commission_rounding, payment_rounding
from tablekeeper.text import tr
from tablekeeper.training.settling import order_rule

# Both hands draw, and Banker wins 9–2.
_SAMPLE_CARDS = read_cards("2 K 3 4 7 5")
_SAMPLE_STAKE = 12


def note_for(section: str, draft: Draft) -> str:
    """The note, or nothing if the section has none."""
    match section:
        case "table":
            return tr("Type how many seats there are, or their labels with spaces between.")
        case "limits":
            return tr(
                "The differential is the largest gap allowed between all stakes on one hand and all on the other. "
                "Each bet’s minimum and maximum are under Bets."
            )
        case "settling":
            return order_rule(draft.rules)
        case "misdeals":
            return tr("A surplus card is one that was drawn when the tableau called for none.")
        # A default stands in for each faulty value, and would give a wrong example.
        case "money" if not draft.problems:
            return payment_rounding(draft.rules)
        case "commission" if not draft.problems:
            return _commission_example(draft.rules)
        case "calls":
            return _calls_example(draft.rules)
    return ""


def _commission_example(rules: HouseRules) -> str:
    banker = Hand.BANKER.value
    if banker not in rules.bets or rules.bets[banker].needs_cards:
        return ""
    coup, _ = deal(_SAMPLE_CARDS)
    wager = Wager("", banker, _SAMPLE_STAKE * rules.currency.unit)
    (payout,) = rules.settle([wager], coup)
    opening = tr("For example, {stake} on {hand} wins.", stake=_SAMPLE_STAKE, hand=rules.label(banker))
    rate = tr("The rate is set with each bet, under Bets.")
    return "\n".join([f"{commission_rounding(rules)} {rate}", "", opening, *rules.working(payout, coup)])


def _calls_example(rules: HouseRules) -> str:
    spoken: list[str] = []
    for cards_out in range(len(_SAMPLE_CARDS) + 1):
        coup, _ = deal(_SAMPLE_CARDS[:cards_out])
        spoken += calls(coup, rules.names, rules.script)
    # The blanks are what this sentence explains, so each is filled with itself.
    explanation = tr(
        "{hand} is the hand’s name, {total} its total, and {other} the losing total.",
        hand="{hand}",
        total="{total}",
        other="{other}",
    )
    example = tr("For example: “{calls}”", calls=" ".join(spoken))
    natural = tr("The call for a natural comes before the result. Leave it empty to have none.")
    return f"{explanation} {natural}\n\n{example}"
