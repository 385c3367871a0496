"""What the prompt bar asks about a card that the camera cannot enter by itself."""

from tablekeeper.camera.steps import AskAbout, Doubt
from tablekeeper.entry.intents import Cancel
from tablekeeper.game.calls import Names
from tablekeeper.game.cards import Card
from tablekeeper.text import tr
from tablekeeper_ui.felt.prompt import Action, Prompt, Tone, confirming
from tablekeeper_ui.kit.forms import ESCAPE_KEY


def cancelling(words: str) -> Action:
    return Action(Cancel(), words, key=ESCAPE_KEY)


def question_prompt(question: AskAbout, names: Names) -> Prompt:
    """For any doubt but a card that differs from the one typed."""
    laid = question.laid
    hand = names.of(laid.hand)
    not_a_card = cancelling(tr("Not a card"))
    if question.doubt is Doubt.UNEXPECTED:
        headline = tr("Is there one card too many at {hand}?", hand=hand)
        return Prompt(headline, tr("The camera sees something that it cannot read."), Tone.WARNING, (not_a_card,))
    if laid.card is None:
        detail = tr("The camera cannot read it. Press its key, or lay it clear of the others.")
        return Prompt(tr("{hand}: which card is this?", hand=hand), detail, Tone.WARNING, (not_a_card,))
    if question.doubt is Doubt.TAKEN_BACK:
        detail = tr("It was taken back, but it is still on the felt. If it is another card, press that key.")
    else:
        detail = tr("The camera is not sure. If it is another card, press that key.")
    headline = tr("{hand}: is this the {card}?", hand=hand, card=laid.card.face)
    return Prompt(headline, detail, Tone.WARNING, (not_a_card, confirming(tr("Yes"))))


def differing_prompt(seen: Card, typed: Card, hand: str, *, may_replace: bool) -> Prompt:
    headline = tr("{hand}: {typed} was typed, but the camera sees {seen}", hand=hand, typed=typed.face, seen=seen.face)
    keep = cancelling(tr("Keep {card}", card=typed.face))
    if not may_replace:
        return Prompt(headline, tr("If the camera is right, correct the card."), Tone.WARNING, (keep,))
    detail = tr("If both are on the felt, press the key of the {card}.", card=seen.face)
    return Prompt(headline, detail, Tone.WARNING, (keep, confirming(tr("Use {card}", card=seen.face))))
