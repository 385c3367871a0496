"""Add the wanted part of a `Stretch` to a survey. The tests hold each figure equal to a plain audit's."""

import numpy as np

from tablekeeper.audit.review.pace import DAY
from tablekeeper.audit.review.remembered.shoe import WINNERS
from tablekeeper.audit.review.remembered.stretch import Flags, Numbers, Stretch, exact, run_starts, sums_by
from tablekeeper.audit.review.survey import Survey, WinCurve
from tablekeeper.audit.review.theory import Theory
from tablekeeper.audit.summary.files import Audit
from tablekeeper.audit.summary.totals import MoneyTally, Totals
from tablekeeper.betting.bets import Spot
from tablekeeper.betting.settlement import in_play


def add_stretch(survey: Survey, stretch: Stretch, coups: Flags, wagers: Flags, theory: Theory) -> None:
    """`coups` and `wagers` are those that the filter keeps, and there is at least one coup."""
    audit = survey.audit
    currency = stretch.rules.currency
    settled = coups & ~stretch.coups["void"]
    standing = wagers & settled[stretch.coup_of_wager]
    numbers = stretch.wagers[standing]
    # Each standing wager's coup, counted among the settled ones.
    coup_of_wager = (np.cumsum(settled) - 1)[stretch.coup_of_wager[standing]]
    dealer_of_coup = stretch.coups["dealer"][settled]

    _count_coups(audit, stretch, coups, standing)
    totals = audit.totals.setdefault(currency, Totals(currency))
    dealers = dict.fromkeys(stretch.coups["dealer"][coups].tolist())
    _add_money(totals, stretch, list(dealers), dealer_of_coup, dealer_of_coup[coup_of_wager], numbers)
    curve = survey.curves.setdefault(currency, WinCurve())
    if len(dealer_of_coup):
        _extend_curve(curve, theory, stretch, len(dealer_of_coup), coup_of_wager, numbers)
    stretch.add_pace(survey.pace, coups)

    shoes = [stretch.shoes[position] for position in np.unique(stretch.shoe_of_coup[coups])]
    audit.simulated |= any(shoe.simulated for shoe in shoes)
    survey.shoes += [shoe.where for shoe in shoes]
    survey.choices.shoes |= dict.fromkeys(shoe.where.shoe for shoe in shoes)
    survey.choices.dealers |= {stretch.dealers[dealer] for dealer in dealers}
    _add_choices(survey, stretch, coups, wagers)


def _count_coups(audit: Audit, stretch: Stretch, coups: Flags, wagers: Flags) -> None:
    rows = stretch.coups[coups]
    voids = int(rows["void"].sum())
    settled = len(rows) - voids
    audit.voids += voids
    audit.coups += settled
    wager_count = int(wagers.sum())
    recorded = stretch.count_recorded(wagers)
    # A journal holds every card.
    audit.checked.cards += settled
    audit.checked.results += settled
    audit.checked.wagers += wager_count
    audit.checked.payments += recorded
    audit.checked.assumed_paid += wager_count - recorded
    for winner, count in zip(WINNERS, np.bincount(rows["winner"]).tolist(), strict=False):
        if winner:
            audit.winners[winner] += count
    if times := rows["at"][rows["dated"]].tolist():
        first = min(times).decode()
        audit.first = min(audit.first or first, first)
        audit.last = max(audit.last, max(times).decode())
    if stretch.table and stretch.table not in audit.tables:
        audit.tables.append(stretch.table)
    if stretch.rules not in audit.rules:
        audit.rules.append(stretch.rules)


def _add_money(
    totals: Totals,
    stretch: Stretch,
    dealers: list[int],
    dealer_of_coup: Numbers,
    dealer_of_wager: Numbers,
    numbers: Numbers,
) -> None:
    """The same few payouts come up all night, so each is counted and then multiplied."""
    payouts = stretch.payouts
    totals.labels |= {bet: stretch.rules.label(bet) for bet in stretch.rules.bets}
    rows = [amount for each in payouts for amount in (1, each.stake, -each.net, each.commission)]
    amounts = exact(rows, len(numbers)).reshape(len(payouts), 4)
    cells = dealer_of_wager.astype(np.int64) * len(payouts) + numbers
    counts = np.bincount(cells, minlength=len(stretch.dealers) * len(payouts)).reshape(len(stretch.dealers), -1)
    coups = np.bincount(dealer_of_coup, minlength=len(stretch.dealers)).tolist()
    for dealer in dealers:
        tally = MoneyTally(coups[dealer], *(counts[dealer] @ amounts).tolist())
        for total in (totals.by_dealer[stretch.dealers[dealer]], totals.by_table[stretch.table], totals.all):
            total.add(tally)

    spots: dict[Spot, int] = {}
    spot_of_payout = np.array([spots.setdefault(each.spot, len(spots)) for each in payouts], np.int64)
    by_spot = sums_by(spot_of_payout, len(spots), counts.sum(axis=0)[:, None] * amounts)
    for (seat, bet), sums in zip(spots, by_spot.tolist(), strict=True):
        tally = MoneyTally(0, *sums)
        if tally.wagers:
            totals.by_seat[seat].add(tally)
            totals.by_bet[bet].add(tally)


def _extend_curve(
    curve: WinCurve, theory: Theory, stretch: Stretch, coup_count: int, coup_of_wager: Numbers, numbers: Numbers
) -> None:
    """Add the coups in runs, one for each point that the curve keeps."""
    rules = stretch.rules
    payouts = stretch.payouts
    used = np.flatnonzero(np.bincount(numbers, minlength=len(payouts))).tolist()
    bets = sorted({payouts[number].bet for number in used})
    bet_of_payout = np.zeros(len(payouts), np.int64)
    stakes = [0] * len(payouts)
    for number in used:
        payout = payouts[number]
        bet_of_payout[number] = bets.index(payout.bet)
        stakes[number] = in_play(payout.stake, rules.bets[payout.bet], rules.terms)

    lengths = curve.runs_for(coup_count)
    starts = np.cumsum([0, *lengths[:-1]])
    most_wagers = int(stretch.coups["wagers"].max())
    in_a_run = max(lengths) * most_wagers
    wins = sums_by(coup_of_wager, coup_count, exact([-each.net for each in payouts], in_a_run)[numbers])
    cells = coup_of_wager * len(bets) + bet_of_payout[numbers]
    amounts = exact(stakes, in_a_run * most_wagers * max(stakes, default=0))
    by_bet = sums_by(cells, coup_count * len(bets), amounts[numbers]).reshape(coup_count, len(bets))

    # The theory's figures are in parts too fine for the array's integers.
    expected = np.zeros(len(lengths), object)
    variance = np.zeros(len(lengths), object)
    for position, bet in enumerate(bets):
        expected += np.add.reduceat(by_bet[:, position], starts).astype(object) * theory.edge(bet)
        for other_position, other in enumerate(bets[: position + 1]):
            products = np.add.reduceat(by_bet[:, position] * by_bet[:, other_position], starts)
            if products.any():
                both_ways = 1 if other == bet else 2
                variance += products.astype(object) * (both_ways * theory.covariance(other, bet))
    for run in zip(np.add.reduceat(wins, starts).tolist(), expected.tolist(), variance.tolist(), lengths, strict=True):
        curve.add(*run)


def _add_choices(survey: Survey, stretch: Stretch, coups: Flags, wagers: Flags) -> None:
    days = stretch.coups["at"][coups & stretch.coups["dated"]].astype(f"S{DAY}")
    survey.choices.days |= {day.decode() for day in days[run_starts(days)].tolist()}
    payouts = [stretch.payouts[number] for number in np.flatnonzero(np.bincount(stretch.wagers[wagers])).tolist()]
    survey.choices.seats |= {payout.seat for payout in payouts}
    survey.choices.bets |= {bet: stretch.rules.label(bet) for bet in {payout.bet for payout in payouts}}
