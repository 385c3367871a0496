"""A drill made of the very coups on which a dealer erred."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from tablekeeper.audit.review.dealer_errors import DealerError, ErrorKind
from tablekeeper.errors import TablekeeperError
from tablekeeper.game.coup import Coup, Hand
from tablekeeper.pit.disputes import RuledError
from tablekeeper.training import bank
from tablekeeper.training.questions import PosedQuestion, Question
from tablekeeper.training.skills import Skill

LONGEST_DRILL = 30


def questions_from(errors: Iterable[RuledError]) -> list[PosedQuestion]:
    """The first so many that can be asked, each under the rules of its day. A late wager, say, makes no question."""
    posed: list[PosedQuestion] = []
    for error, rules in errors:
        # A wager may wait for a suit that was never entered.
        with suppress(TablekeeperError):
            if question := _question_of(error):
                posed.append(bank.pose(question, rules))
        if len(posed) == LONGEST_DRILL:
            break
    return posed


def can_be_drilled(errors: Sequence[RuledError]) -> bool:
    return any(_question_of(ruled.error) for ruled in errors)


def _question_of(error: DealerError) -> Question | None:
    cards = error.cards
    if cards is None or not cards.opened:
        return None
    if error.kind is ErrorKind.MISDEAL:
        return Question(Skill.THIRD_CARD, _before_the_slip(cards))
    if error.wager and error.wager.stake:
        return Question(Skill.PAYOUT, cards, (error.wager,))
    return None


def _before_the_slip(laid: Coup) -> Coup:
    """The hands as they lay at the last decision before the dealer left the tableau."""
    coup = Coup(laid.player[:2], laid.banker[:2])
    for hand, cards in ((Hand.PLAYER, laid.player), (Hand.BANKER, laid.banker)):
        if coup.next is hand and len(cards) > 2:
            coup = coup.with_card(hand, cards[2])
    return coup
