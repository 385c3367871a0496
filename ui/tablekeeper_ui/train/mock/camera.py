"""The camera at the mock table. It records the hand that each card really went to, and gives no hint."""

from dataclasses import replace

from tablekeeper.camera.steps import AskAbout, CameraStep, FeltCleared, Misdealt
from tablekeeper.entry.intents import EnterCard
from tablekeeper.errors import TablekeeperError
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Coup, Hand
from tablekeeper.text import tr
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.assessed import AssessedCoup
from tablekeeper.training.mock.tasks import Task
from tablekeeper.training.mock.trainee_coup import Stage
from tablekeeper_ui.camera.entry import CameraEntry
from tablekeeper_ui.camera.picture import CameraPicture
from tablekeeper_ui.felt.prompt import Tone
from tablekeeper_ui.train.clock import milliseconds
from tablekeeper_ui.train.mock.coup_view import CoupView


class MockCamera(CameraEntry):
    """Makes a trainee's moves of the cards on the felt. The time that its questions take is not the trainee's."""

    def __init__(self, mock: CoupView, picture: CameraPicture) -> None:
        super().__init__(mock, picture)
        self._mock = mock
        self._asked_at: int | None = None

    @property
    def coup(self) -> Coup:
        return self._mock.trainee_coup.coup

    @property
    def _is_assessed(self) -> bool:
        return isinstance(self._mock.trainee_coup, AssessedCoup)

    @property
    def is_taking_cards(self) -> bool:
        stage = self._mock.trainee_coup.stage
        # An assessed coup is complete by the rules, and the trainee may yet draw a card too many.
        takes_cards = stage in (Stage.TURNING, Stage.DEALING) or (self._is_assessed and stage is Stage.SETTLED)
        return takes_cards and not self._mock.wagers.active

    def next_step(self) -> CameraStep | None:
        # An assessor's table holds the coup as it should be dealt.
        any_hand = not self._is_assessed or self._mock.trainee_coup.stage is Stage.TURNING
        return self.follower.next_step(self.coup, self._mock.coups_begun, self.rules.entry_order, any_hand=any_hand)

    def enter(self, intent: EnterCard) -> None:
        turned = self._mock.trainee_coup.turned
        before = self.coup
        try:
            self._mock.receive(intent)
        except TablekeeperError as problem:
            self._mock.show_refusal(problem)
        if self._mock.trainee_coup.turned != turned:
            self.follower.ignore(*self.follower.waiting())
        elif self.coup == before and intent.hand:
            self._ask_to_move(intent.card, intent.hand)

    def _ask_to_move(self, card: Card, hand: Hand) -> None:
        """A card that was corrected is not on the screen, but it still lies on the felt."""
        bar = self._mock.felt.prompt
        if bar.prompt.tone is Tone.REFUSAL:
            move = tr("Take the {card} from {hand}.", card=card.face, hand=self.rules.names.of(hand))
            bar.show_prompt(replace(bar.prompt, detail=f"{move} {bar.prompt.detail}"))

    def act_on(self, step: Misdealt | FeltCleared) -> None:
        coup = self._mock.trainee_coup
        if isinstance(coup, AssessedCoup):
            if (
                isinstance(step, Misdealt)
                and not self.follower.is_finished
                and m.Faulted(Task.CARDS) not in coup.faults
            ):
                self._mock.moved.emit(m.Faulted(Task.CARDS))
        elif isinstance(step, FeltCleared) and step.as_entered and coup.coup.opened and self._mock.dealing:
            self._mock.moved.emit(m.Stood())

    def ask(self, question: AskAbout | None) -> None:
        asked_at = self._asked_at
        self._asked_at = (asked_at or milliseconds()) if question else None
        super().ask(question)
        if asked_at is not None and question is None:
            self._mock.moved.emit(m.WaitedForCamera(milliseconds() - asked_at))
