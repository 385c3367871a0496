"""What the dealer says, and the rule behind each card, in words."""

from dataclasses import dataclass

from tablekeeper.game.coup import Coup, EntryOrder, Hand, Winner, total_of
from tablekeeper.game.tableau import BANKER_DRAWS_AGAINST, banker_draws, player_draws
from tablekeeper.text import localise, mark, tr

_NUMBERS = (
    *(mark("zero"), mark("one"), mark("two"), mark("three"), mark("four")),
    *(mark("five"), mark("six"), mark("seven"), mark("eight"), mark("nine")),
)


@dataclass(frozen=True)
class Names:
    player: str = mark("Player")
    banker: str = mark("Banker")
    tie: str = mark("Tie")

    def of(self, side: Hand | Winner) -> str:
        return localise(getattr(self, side.value))


@dataclass(frozen=True)
class Script:
    """The house's wording of each call."""

    no_more_bets: str = mark("No more bets.")
    player_total: str = mark("{hand} shows {total}.")
    banker_total: str = mark("{hand} has {total}.")
    draw: str = mark("Card for {hand}.")
    stand: str = mark("{hand} stands.")
    win: str = mark("{hand}, {total} over {other}.")
    tie: str = mark("{hand}, {total} all.")


def calls(coup: Coup, names: Names, script: Script) -> tuple[str, ...]:
    """The calls due now that the coup's latest card is out. The last of a complete coup is its result."""

    def say(template: str, side: Hand | Winner, total: int = 0, other: int = 0) -> str:
        words = localise(template).replace("{total}", localise(_NUMBERS[total]))
        return words.replace("{other}", localise(_NUMBERS[other])).replace("{hand}", names.of(side))

    if not coup.opened:
        return () if coup.size else (localise(script.no_more_bets),)
    player, banker = coup.total(Hand.PLAYER), coup.total(Hand.BANKER)
    natural = any(map(coup.natural, Hand))
    said = []
    if len(coup.banker) == 2:
        said.append(say(script.player_total, Hand.PLAYER, player))
    if coup.size == 4:
        said.append(say(script.banker_total, Hand.BANKER, banker))
        if not natural and coup.next is not Hand.PLAYER:
            said.append(say(script.stand, Hand.PLAYER, player))
    if hand := coup.next:
        return (*said, say(script.draw, hand, coup.total(hand)))
    if not natural and len(coup.banker) == 2:
        said.append(say(script.stand, Hand.BANKER, banker))
    result = script.tie if coup.leader is Winner.TIE else script.win
    return (*said, say(result, coup.leader, max(player, banker), min(player, banker)))


def explain(coup: Coup, names: Names, order: EntryOrder = EntryOrder.SHOE) -> str:
    """The rule that decides the next card, or that ended the coup."""
    who = {"player": names.of(Hand.PLAYER), "banker": names.of(Hand.BANKER)}
    if not coup.opened and order is EntryOrder.FACE_DOWN:
        return tr("Cards are turned over in the order {player}, {player}, {banker}, {banker}.", **who)
    if not coup.opened:
        return tr("Cards leave the shoe in the order {player}, {banker}, {player}, {banker}.", **who)
    if naturals := [hand for hand in Hand if coup.natural(hand)]:
        if len(naturals) == 2:
            return tr("Both hands have a natural, so no card is drawn.")
        hand = naturals[0]
        return tr("{hand} has a natural {total}, so no card is drawn.", hand=names.of(hand), total=coup.total(hand))
    player, banker = total_of(coup.player[:2]), total_of(coup.banker[:2])
    if coup.next is Hand.PLAYER:
        return tr("{player} has {total}, and draws on 0 to 5.", total=player, **who)
    if player_draws(player):
        first = tr("{player} drew on {total}.", total=player, **who)
    else:
        first = tr("{player} stands on {total}.", total=player, **who)
    return f"{first} {explain_banker(banker, coup.player_third, names)}"


def explain_banker(total: int, third: int | None, names: Names) -> str:
    """One Banker decision, with the row of the tableau behind it."""
    draws = banker_draws(total, third)
    facts = {"player": names.of(Hand.PLAYER), "banker": names.of(Hand.BANKER), "total": total, "third": third}
    if third is None:
        if draws:
            return tr("{banker} draws on {total}: when {player} stands, {banker} draws on 0 to 5.", **facts)
        return tr("{banker} stands on {total}: when {player} stands, {banker} stands on 6 and 7.", **facts)
    against = BANKER_DRAWS_AGAINST[total]
    spared = set(range(10)) - against
    if not spared:
        return tr("{banker} draws on {total} against any card.", **facts)
    if not against:
        return tr("{banker} always stands on {total}.", **facts)
    if len(spared) == 1:
        row = tr("any card but {value}", value=min(spared))
    else:
        row = tr("{low} to {high}", low=min(against), high=max(against))
    if draws:
        return tr("{banker} draws on {total} against {row}, and the third card counts {third}.", row=row, **facts)
    return tr(
        "{banker} stands on {total}: it draws against {row}, and the third card counts {third}.", row=row, **facts
    )
