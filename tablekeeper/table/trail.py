"""The cards that were taken back from a coup, and the wagers that changed after a card was known.

All of it follows from the events, so it holds for a journal of any age.
"""

from msgspec import Struct
from msgspec.structs import replace

from tablekeeper.betting.bets import Spot, Wager
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Coup, Hand


class WagerChange(Struct, frozen=True):
    """A wager placed, changed or removed once cards had been entered. `by` names who signed for it.

    `seen`, `withdrawn` and `carried` are the hands that had been entered by then: see `Trail`.
    """

    wager: Wager
    stake_before: int
    seen: tuple[Coup, ...]
    withdrawn: tuple[Coup, ...]
    at: str = ""
    by: str = ""
    carried: tuple[Coup, ...] = ()

    @property
    def spot(self) -> Spot:
        return self.wager.spot

    def cards_known(self, coup: Coup) -> int:
        """How many of `coup`'s cards were known at the change. It was late unless this is 0."""
        known = [hands.size for hands in self.seen if not _was_a_slip(hands, coup)]
        known += [hands.size for hands in self.withdrawn if _opens_alike(hands, coup)]
        known += [hands.size for hands in self.carried if _starts_alike(hands, coup)]
        return max(known, default=0)


def _was_a_slip(hands: Coup, coup: Coup) -> bool:
    """Whether `hands` are a single card that `coup` does not start with."""
    if hands.size > 1:
        return False
    return not coup.size or hands.cards[0].value != coup.cards[0].value


def _opens_alike(hands: Coup, coup: Coup) -> bool:
    """Whether each hand's first two cards have the same values in both. Fewer cards would match by chance."""
    return hands.opened and _starts_alike(hands, coup)


def _starts_alike(hands: Coup, coup: Coup) -> bool:
    """Whether `coup` starts with the values of `hands`, as far as each hand's first two cards."""
    openings = [(hands.hand(hand)[:2], coup.hand(hand)) for hand in Hand]
    return all(_values(known) == _values(dealt[: len(known)]) for known, dealt in openings)


def _values(cards: tuple[Card, ...]) -> list[int]:
    return sorted(card.value for card in cards)


class Trail(Struct, frozen=True):
    """What was entered for one coup besides its final cards and its timely wagers.

    `taken_back` has the hands as they stood before each card was taken back or replaced. `withdrawn` has hands that
    were said never to have been this coup's: they count only if the coup then opens with the same cards.
    `carried` has hands that were taken back before a new shoe, a void or a change of journal: they count if the coup
    starts with them, however few they are.
    """

    taken_back: tuple[Coup, ...] = ()
    withdrawn: tuple[Coup, ...] = ()
    changes: tuple[WagerChange, ...] = ()
    carried: tuple[Coup, ...] = ()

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
                changes.append(WagerChange(wager, stake_before, seen, self.withdrawn, at, carried=self.carried))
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
    def passed_on(self) -> "Trail":
        """The hands that a following coup would be known by, if this one is given up and entered again there."""
        # One card often matches by chance, so it counts only if no more were out.
        taken_back = tuple(hands for hands in self.taken_back if hands.size > 1) or self.taken_back
        withdrawn = (hands for hands in self.withdrawn if hands.opened)
        return Trail(withdrawn=tuple(dict.fromkeys(withdrawn)), carried=tuple(dict.fromkeys(self.carried + taken_back)))


# Nearly every coup has this trail, and comparing by identity keeps an audit quick.
NO_TRAIL = Trail()
