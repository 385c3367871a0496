"""The cards that were taken back from a coup, and the wagers that changed after a card was known.

All of it follows from the events, so it holds for a journal of any age.
"""

from msgspec import Struct
from msgspec.structs import replace

from tablekeeper.betting.bets import Spot, Wager
from tablekeeper.game.coup import Coup, Hand


class WagerChange(Struct, frozen=True):
    """A wager placed, changed or removed once cards had been entered. `by` names who signed for it.

    `seen` and `withdrawn` are the hands that had been entered by then: see `Trail`.
    """

    wager: Wager
    stake_before: int
    seen: tuple[Coup, ...]
    withdrawn: tuple[Coup, ...]
    at: str = ""
    by: str = ""

    @property
    def spot(self) -> Spot:
        return self.wager.spot

    def cards_known(self, coup: Coup) -> int:
        """How many of `coup`'s cards were known at the change. It was late unless this is 0."""
        known = [hands.size for hands in self.seen if not _was_a_slip(hands, coup)]
        known += [hands.size for hands in self.withdrawn if _opens_alike(hands, coup)]
        return max(known, default=0)


def _was_a_slip(hands: Coup, coup: Coup) -> bool:
    """Whether `hands` are a single card that `coup` does not start with."""
    if hands.size > 1:
        return False
    return not coup.size or hands.cards[0].value != coup.cards[0].value


def _opens_alike(hands: Coup, coup: Coup) -> bool:
    """Whether each hand's first two cards have the same values in both. Fewer cards would match by chance."""
    return hands.opened and all(_opening_values(hands, hand) == _opening_values(coup, hand) for hand in Hand)


def _opening_values(coup: Coup, hand: Hand) -> list[int]:
    return sorted(card.value for card in coup.hand(hand)[:2])


class Trail(Struct, frozen=True):
    """What was entered for one coup besides its final cards and its timely wagers.

    `taken_back` has the hands as they stood before each card was taken back or replaced. `withdrawn` has hands that
    were said never to have been this coup's: they count only if the coup then opens with the same cards.
    """

    taken_back: tuple[Coup, ...] = ()
    withdrawn: tuple[Coup, ...] = ()
    changes: tuple[WagerChange, ...] = ()

    def taking_back(self, hands: Coup) -> "Trail":
        return replace(self, taken_back=(*self.taken_back, hands))

    def withdrawing(self, hands: Coup) -> "Trail":
        return replace(self, withdrawn=(*self.withdrawn, hands))

    def changing(self, standing: tuple[Wager, ...], wagers: tuple[Wager, ...], coup: Coup, at: str) -> "Trail":
        """The trail after `wagers` are set over the `standing` ones, with `coup` on the table."""
        seen = (*self.taken_back, coup) if coup.size else self.taken_back
        stakes = {wager.spot: wager.stake for wager in standing}
        changes = list(self.changes)
        for spot, wager in {wager.spot: wager for wager in wagers}.items():
            stake_before = stakes.get(spot, 0)
            if wager.stake != stake_before:
                changes.append(WagerChange(wager, stake_before, seen, self.withdrawn, at))
        return replace(self, changes=tuple(changes))

    def late(self, coup: Coup) -> list[WagerChange]:
        """The changes that were late, now that the coup's cards are `coup`."""
        return [change for change in self.changes if change.cards_known(coup)]

    def unsigned(self, coup: Coup) -> list[WagerChange]:
        """The late changes that no supervisor has signed for."""
        return [change for change in self.late(coup) if not change.by]

    def signed(self, coup: Coup, by: str) -> "Trail":
        """The trail with `by` signing for every late change that was unsigned."""
        unsigned = self.unsigned(coup)
        changes = (replace(change, by=by) if change in unsigned else change for change in self.changes)
        return replace(self, changes=tuple(changes))

    @property
    def openings(self) -> tuple[Coup, ...]:
        """The hands that a following coup would be known by, if this one is given up and entered again there."""
        return tuple(dict.fromkeys(hands for hands in self.taken_back + self.withdrawn if hands.opened))


# Nearly every coup has this trail, and comparing by identity keeps an audit quick.
NO_TRAIL = Trail()
