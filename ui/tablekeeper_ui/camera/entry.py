"""The camera as one more source of cards for a table on screen."""

from PySide6.QtCore import QEvent, QObject, QTimer

from tablekeeper.camera.following import Follower
from tablekeeper.camera.sight import LaidCard
from tablekeeper.camera.steps import AskAbout, CameraStep, Doubt, EnterLaid, FeltCleared, Misdealt
from tablekeeper.entry.intents import Cancel, Confirm, EnterCard, GiveSuit, Intent, StartTen
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import CardPlace, Coup, Hand
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui.camera.picture import CameraPicture
from tablekeeper_ui.camera.prompts import differing_prompt, question_prompt
from tablekeeper_ui.editors.table_view import TableView
from tablekeeper_ui.felt.prompt import Prompt, Tone


class CameraEntry(QObject):
    """Enters the camera's cards on a table while it shows, and asks about those in doubt. It is the table's `Onlooker`.

    A subclass says what its table holds, and how a card goes in.
    """

    def __init__(self, view: TableView, picture: CameraPicture) -> None:
        super().__init__(picture)
        feed = picture.feed
        self.view = view
        self.feed = feed
        self.picture = picture
        self.follower = Follower()
        self.question: AskAbout | None = None
        # The last card key only repeated the camera, so a suit that follows does too.
        self._repeating = False
        # A card that the table refused is not offered again until the table has changed.
        self._refused: object = None
        # Catching up waits for the key that caused it to be dealt with.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.catch_up)
        feed.sight_changed.connect(self._see)
        feed.trial_ended.connect(self._ignore_trial_cards)
        view.installEventFilter(self)
        self.follower.start_from(feed.sight)

    @property
    def rules(self) -> HouseRules:
        return self.view.table.rules

    @property
    def coup(self) -> Coup:
        """The hands as they have been entered."""
        raise NotImplementedError

    @property
    def is_taking_cards(self) -> bool:
        """If not, as under a dialog, the camera's cards wait."""
        raise NotImplementedError

    @property
    def may_replace(self) -> bool:
        return False

    def enter(self, intent: EnterCard) -> None:
        """Enter a card, or show why not."""
        raise NotImplementedError

    def replace(self, place: CardPlace, card: Card) -> None:
        raise NotImplementedError

    def act_on(self, step: Misdealt | FeltCleared) -> None:
        """Do whatever this table does about a misdeal, or a cleared felt."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Show:
            self.follower.start_from(self.feed.sight)
            self._soon.start()
        return False

    @property
    def _is_following(self) -> bool:
        return self.view.isVisible() and not self.feed.on_trial

    def _see(self) -> None:
        if self._is_following:
            self.follower.see(self.feed.sight)
            self.catch_up()

    def _ignore_trial_cards(self) -> None:
        self.follower.start_from(self.feed.sight)
        self.follower.ignore(*self.follower.waiting())

    def catch_up(self) -> None:
        """Do all that the felt calls for, as far as the first question."""
        self._soon.stop()
        step = None
        while self._is_following and self.is_taking_cards:
            step = self.next_step()
            if not self._carried_out(step):
                break
        self.ask(step if isinstance(step, AskAbout) else None)

    def next_step(self) -> CameraStep | None:
        """What the follower makes of the felt, given this table's coup."""
        raise NotImplementedError

    def _carried_out(self, step: CameraStep | None) -> bool:
        if isinstance(step, Misdealt | FeltCleared):
            self.ask(None)
            self.act_on(step)
            return True
        if not isinstance(step, EnterLaid):
            return False
        if self._refused == self._circumstances(step.laid):
            taken_away = step.laid.gone or self.follower.is_cleared
            if taken_away:
                self.follower.ignore(step.laid)
            return taken_away
        self.ask(None)
        before = self.coup
        self.enter(EnterCard(step.card, step.laid.hand, by_camera=True))
        if self.coup.size > before.size:
            self.follower.tie(step.laid, _last_place(self.coup, step.laid.hand))
            self.follower.note_entered(step.card)
        elif step.laid in self.follower.waiting():
            self._refused = self._circumstances(step.laid)
        return True

    def _circumstances(self, laid: LaidCard) -> object:
        return laid.id, laid.hand, self.view.table

    def ask(self, question: AskAbout | None) -> None:
        """Put a question on the prompt bar, or with None, take it off."""
        before = self._question_prompt()
        self.question = question
        if self._question_prompt() != before:
            self.picture.show_close_up(question.laid.picture if question else b"")
            self.view.refresh()

    def _question_prompt(self) -> Prompt | None:
        question = self.question
        if question is None:
            return None
        if question.typed and question.laid.card:
            hand = self.rules.names.of(question.laid.hand)
            return differing_prompt(question.laid.card, question.typed.card, hand, may_replace=self.may_replace)
        return question_prompt(question, self.rules.names)

    def prompt_over(self, prompt: Prompt) -> Prompt:
        # The table has changed, so the felt may call for something new.
        self._soon.start()
        self.picture.names = self.rules.names
        return self._question_prompt() or prompt

    def take(self, intent: Intent) -> bool:
        if self._soon.isActive():
            self.catch_up()
        if not self.is_taking_cards:
            return False
        was_repeating = self._repeating
        self._repeating = False
        if self.question and self._answered(self.question, intent):
            self.catch_up()
            return True
        if isinstance(intent, EnterCard) and not self.question and (card := self.follower.repeated_by(intent.card)):
            self._repeating = True
            headline = tr("The camera has already entered the {card}", card=card.face)
            self.view.tell(headline, tr("For another such card, press the key again."), Tone.RIGHT)
            return True
        if not isinstance(intent, EnterCard | GiveSuit | StartTen):
            self.follower.forget_entered()
        return was_repeating and isinstance(intent, GiveSuit)

    def _answered(self, question: AskAbout, intent: Intent) -> bool:
        laid = question.laid
        if isinstance(intent, Cancel):
            if question.typed:
                self.follower.tie(laid, question.typed.place)
            else:
                self.follower.ignore(laid)
        elif isinstance(intent, Confirm) and laid.card and question.typed and self.may_replace:
            self.replace(question.typed.place, laid.card)
        elif question.doubt in (Doubt.DIFFERS, Doubt.UNEXPECTED):
            return False
        elif isinstance(intent, Confirm) and laid.card:
            self._enter_answer(laid.card, laid.hand)
        elif isinstance(intent, EnterCard):
            self._enter_answer(intent.card, laid.hand)
        else:
            return False
        return True

    def _enter_answer(self, card: Card, hand: Hand) -> None:
        self.ask(None)
        self.follower.forget_entered()
        self.enter(EnterCard(card, hand))


def _last_place(coup: Coup, hand: Hand) -> CardPlace:
    return CardPlace(hand, len(coup.hand(hand)) - 1)
