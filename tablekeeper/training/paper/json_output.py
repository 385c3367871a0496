"""Worksheets and stacking lists as programs read them. The JSON keys are public."""

from typing import Any

from tablekeeper.game.coup import Coup, Hand
from tablekeeper.roads.boards import CAPTION
from tablekeeper.text import localise
from tablekeeper.training.paper.stacking import Stack
from tablekeeper.training.paper.worksheet import STACKING, Paper
from tablekeeper.training.questions import AnswerForm, PosedQuestion, read_steps
from tablekeeper.training.skills import Skill


def worksheet_answer(paper: Paper) -> dict[str, Any]:
    if isinstance(paper, Stack):
        return _stack(paper)
    order = paper.order
    caption = {"caption": localise(CAPTION)} if paper.skill is Skill.ROADS else {}
    settings = {"rules": order.rules.id, "skill": paper.skill.value, "seed": order.seed, "level": order.level.value}
    return settings | caption | {"questions": [_question(posed) for posed in paper.questions]}


def _stack(stack: Stack) -> dict[str, Any]:
    coups = [_cards(coup) | {"answer": coup.leader.value, "reason": stack.happens(coup)} for coup in stack.coups]
    burn = {"turned": stack.turned and str(stack.turned), "burned": stack.burned}
    settings = {"rules": stack.rules.id, "skill": STACKING, "seed": stack.seed}
    return settings | {"burn": burn, "needed": stack.needed, "questions": coups}


def _cards(coup: Coup, *, suits: bool = True) -> dict[str, Any]:
    lists = {"cards": coup.cards, **{hand.value: coup.hand(hand) for hand in Hand}}
    return {key: [str(card) if suits else card.rank for card in cards] for key, cards in lists.items()}


def _question(posed: PosedQuestion) -> dict[str, Any]:
    question = posed.question
    if question.skill is Skill.ROADS:
        facts = {"results": question.results, "road": question.about}
    else:
        facts = _cards(question.coup, suits=question.skill is not Skill.THIRD_CARD)
    choices = {"choices": {choice.id: choice.text for choice in posed.choices}} if posed.choices else {}
    return (
        facts | {"prompt": posed.prompt} | choices | {"answer": posed.answer} | _money(posed) | {"reason": posed.reason}
    )


def _money(posed: PosedQuestion) -> dict[str, Any]:
    question, rules = posed.question, posed.rules
    plain = rules.currency.plain
    wagers = [
        {"seat": each.seat, "bet": each.bet, "stake": plain(each.stake), "example_price": rules.bets[each.bet].example}
        for each in question.wagers
    ]
    if question.skill is Skill.PAYOUT:
        # The pencil writes what crosses the table. That is more than the net where commission goes in a box.
        return wagers[0] | {"answer": plain(posed.payouts[0].net), "due": posed.answer}
    if posed.form is AnswerForm.AMOUNT:
        return wagers[0]
    if posed.form is AnswerForm.STEPS:
        steps = [{"seat": seat, "bet": bet, "due": plain(due)} for seat, bet, due in read_steps(posed.answer, rules)]
        return {"wagers": wagers, "answer": steps}
    paid = [wager | {"paid": plain(amount)} for wager, amount in zip(wagers, question.paid, strict=True)]
    return {"wagers": paid} if paid else {}
