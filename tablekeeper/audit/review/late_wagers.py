"""A coup's late wagers, placed among its cards for a replay."""

from tablekeeper.audit.audited import AuditedCoup
from tablekeeper.betting.bets import Spot, Wager
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.state import standing_wagers
from tablekeeper.table.trail import WagerChange
from tablekeeper.text import at_seat, tr


class LateWagers:
    """Each late change to a coup's wagers, with how many cards were known at it. A spreadsheet's coup has none."""

    def __init__(self, coup: AuditedCoup) -> None:
        self._changes: list[tuple[int, WagerChange]] = []
        if played := coup.played:
            first_cards = played.first_settled.coup
            self._changes = [(change.cards_known(first_cards), change) for change in played.late]

    def spots(self, cards_out: int | None) -> frozenset[Spot]:
        """The spots that had been changed once so many cards were out, or with None, by the end."""
        return frozenset(change.spot for known, change in self._changes if cards_out is None or known <= cards_out)

    def layout(self, wagers: tuple[Wager, ...], cards_out: int) -> tuple[Wager, ...]:
        """The final `wagers` as they stood once so many cards were out."""
        still_to_come = [change for known, change in self._changes if known > cards_out]
        undone = [Wager(*change.spot, change.stake_before) for change in reversed(still_to_come)]
        return standing_wagers((*wagers, *undone))

    def made_at(self, cards_out: int, rules: HouseRules) -> list[str]:
        """A sentence for each change that was made when just so many cards were known."""
        return [_describe(change, rules) for known, change in self._changes if known == cards_out]


def _describe(change: WagerChange, rules: HouseRules) -> str:
    facts = {
        "bet": rules.label(change.wager.bet),
        "before": rules.currency.brief(change.stake_before),
        "after": rules.currency.brief(change.wager.stake),
    }
    if not change.stake_before:
        sentence = tr("{bet} {after} was entered only now.", **facts)
    elif not change.wager.stake:
        sentence = tr("{bet} {before} was taken off only now.", **facts)
    else:
        sentence = tr("{bet} {before} became {after} only now.", **facts)
    return at_seat(change.wager.seat, sentence)
