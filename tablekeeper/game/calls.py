"""What the dealer says, and the rule behind each card, in words."""

from dataclasses import dataclass

from tablekeeper.game.coup import OPENING_CARDS, Coup, EntryOrder, Hand, Winner, total_of
from tablekeeper.game.tableau import ANY_VALUE, BANKER_DRAWS_AGAINST, banker_draws, player_draws
from tablekeeper.text import localise, mark, tr

_NUMBER_WORDS = (
    mark("zero"),
    mark("one"),
    mark("two"),
    mark("three"),
    mark("four"),
    mark("five"),
    mark("six"),
    mark("seven"),
    mark("eight"),
    mark("nine"),
)


@dataclass(frozen=True)
class Names:
    """What the house calls the two hands and a tie."""

    player: str = mark("Player")
    banker: str = mark("Banker")
    tie: str = mark("Tie")

    def of(self, side: Hand | Winner) -> str:
        return localise(getattr(self, side.value))


@dataclass(frozen=True)
class Script:
    """The house's wording of each call. With no `natural`, a natural is called like any other result."""

    no_more_bets: str = mark("No more bets.")
    player_total: str = mark("{hand} shows {total}.")
    banker_total: str = mark("{hand} has {total}.")
    draw: str = mark("Card for {hand}.")
    stand: str = mark("{hand} stands.")
    win: str = mark("{hand}, {total} over {other}.")
    tie: str = mark("{hand}, {total} all.")
    natural: str = mark("Natural {total}.")


def calls(coup: Coup, names: Names, script: Script) -> tuple[str, ...]:
    """The calls due now that the coup's latest card is out. The last of a complete coup is its result."""

    def say(template: str, side: Hand | Winner, total: int, other: int = 0) -> str:
        words = localise(template)
        words = words.replace("{total}", localise(_NUMBER_WORDS[total]))
        words = words.replace("{other}", localise(_NUMBER_WORDS[other]))
        return words.replace("{hand}", names.of(side))

    if not coup.size:
        return (localise(script.no_more_bets),)
    if not coup.opened:
        return ()
    player = coup.total(Hand.PLAYER)
    banker = coup.total(Hand.BANKER)
    natural = any(coup.natural(hand) for hand in Hand)
    banker_drew = len(coup.banker) > 2
    said = []
    if not banker_drew:
        said.append(say(script.player_total, Hand.PLAYER, player))
    if coup.size == OPENING_CARDS:
        said.append(say(script.banker_total, Hand.BANKER, banker))
        if not natural and coup.next is not Hand.PLAYER:
            said.append(say(script.stand, Hand.PLAYER, player))
    if hand := coup.next:
        return (*said, say(script.draw, hand, coup.total(hand)))
    if not natural and not banker_drew:
        said.append(say(script.stand, Hand.BANKER, banker))
    if natural and script.natural and coup.size == OPENING_CARDS:
        best = max(Hand, key=coup.total)
        said.append(say(script.natural, best, coup.total(best)))
    result = script.tie if coup.leader is Winner.TIE else script.win
    return (*said, say(result, coup.leader, max(player, banker), min(player, banker)))


def explain(coup: Coup, names: Names, order: EntryOrder = EntryOrder.SHOE) -> str:
    """The rule that decides the next card, or that ended the coup."""
    if not coup.opened:
        return _explain_opening(names, order)
    naturals = [hand for hand in Hand if coup.natural(hand)]
    if len(naturals) == len(Hand):
        return tr("Both hands have a natural, so no card is drawn.")
    if naturals:
        [hand] = naturals
        return tr("{hand} has a natural {total}, so no card is drawn.", hand=names.of(hand), total=coup.total(hand))
    player = names.of(Hand.PLAYER)
    player_total = total_of(coup.player[:2])
    if coup.next is Hand.PLAYER:
        return tr("{player} has {total}, and draws on 0 to 5.", player=player, total=player_total)
    if player_draws(player_total):
        player_reason = tr("{player} drew on {total}.", player=player, total=player_total)
    else:
        player_reason = tr("{player} stands on {total}.", player=player, total=player_total)
    banker_reason = explain_banker(total_of(coup.banker[:2]), coup.player_third, names)
    return f"{player_reason} {banker_reason}"


def _explain_opening(names: Names, order: EntryOrder) -> str:
    hands = {"player": names.of(Hand.PLAYER), "banker": names.of(Hand.BANKER)}
    if order is EntryOrder.FACE_DOWN:
        return tr("Cards are turned over in the order {player}, {player}, {banker}, {banker}.", **hands)
    return tr("Cards leave the shoe in the order {player}, {banker}, {player}, {banker}.", **hands)


def explain_banker(total: int, third: int | None, names: Names) -> str:
    """One Banker decision, with the row of the tableau behind it. `third` is None if Player stood."""
    draws = banker_draws(total, third)
    facts = {"player": names.of(Hand.PLAYER), "banker": names.of(Hand.BANKER), "total": total, "third": third}
    if third is None:
        if draws:
            return tr("{banker} draws on {total}: when {player} stands, {banker} draws on 0 to 5.", **facts)
        return tr("{banker} stands on {total}: when {player} stands, {banker} stands on 6 and 7.", **facts)

    draws_against = BANKER_DRAWS_AGAINST[total]
    stands_against = ANY_VALUE - draws_against
    if not stands_against:
        return tr("{banker} draws on {total} against any card.", **facts)
    if not draws_against:
        return tr("{banker} always stands on {total}.", **facts)

    if len(stands_against) == 1:
        [value] = stands_against
        row = tr("{banker} has {total}, and draws unless {player}’s third card counts {value}.", value=value, **facts)
    else:
        low = min(draws_against)
        high = max(draws_against)
        between = mark("{low} or {high}") if len(draws_against) == 2 else mark("{low} to {high}")
        values = localise(between).format(low=low, high=high)
        row = tr("{banker} has {total}, and draws if {player}’s third card counts {values}.", values=values, **facts)
    if draws:
        return f"{row} {tr('It counts {third}, so {banker} draws.', **facts)}"
    return f"{row} {tr('It counts {third}, so {banker} stands.', **facts)}"
