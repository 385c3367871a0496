"""What a study found, in words that a guest can follow. None of them is fixed in advance."""

from collections.abc import Sequence

from tablekeeper.game.coup import Hand
from tablekeeper.house.wording import show_percent
from tablekeeper.money import show_number
from tablekeeper.text import tr, trn
from tablekeeper.training.prediction.study import STUDIES_PER_FALSE_ALARM, SignalCount, Study

_SHORT_RUN = 100


def headline(study: Study) -> str:
    """The study's answer to whether the roads predict."""
    if not study.counts:
        return tr("These shoes are too short to draw a road.")
    if strays := study.outliers:
        return trn(
            "Unclear: {n} signal of {count} is off the exact chance.",
            "Unclear: {n} signals of {count} are off the exact chance.",
            len(strays),
            count=len(study.counts),
        )
    return tr("No. After every signal, the chance stays the same.")


def finding(study: Study) -> str:
    """The sentences under the headline."""
    dealt = tr(
        "{coups} coups were dealt from {shoes} shoes. Ties aside, {banker} should win {chance} of the time.",
        coups=show_number(study.coups),
        shoes=show_number(study.shoes),
        banker=study.rules.names.of(Hand.BANKER),
        chance=show_percent(study.chance),
    )
    if not study.counts:
        return dealt
    if study.outliers:
        result = tr(
            "Luck alone does this to 1 study in {studies}. A real effect would show again.",
            studies=STUDIES_PER_FALSE_ALARM,
        )
    else:
        result = tr("It did, to within luck, after each of {count} signals.", count=len(study.counts))
    return f"{dealt} {result}"


def spread(counts: Sequence[SignalCount], study: Study) -> str:
    """The range of Banker's share over these signals, and how many of them miss the exact chance."""
    if not counts:
        return tr("None of these signals was seen.")
    shares = [count.share for count in counts]
    missing = sum(1 for count in counts if count in study.outliers)
    ends = tr("From {low} to {high}.", low=show_percent(min(shares)), high=show_percent(max(shares)))
    if not missing:
        return "\n".join([ends, tr("Every bar touches the exact chance.")])
    return "\n".join([ends, trn("{n} bar misses the exact chance.", "{n} bars miss the exact chance.", missing)])


def detail(count: SignalCount, study: Study) -> str:
    """One signal's figures in full."""
    low, high = count.interval
    return tr(
        "{signal}: {banker} won {wins} of the next {coups}, or {share}. The true chance lies from {low} to {high}.",
        signal=count.signal.label(study.rules.names),
        banker=study.rules.names.of(Hand.BANKER),
        wins=show_number(count.banker),
        coups=show_number(count.coups),
        share=show_percent(count.share),
        low=show_percent(low),
        high=show_percent(high),
    )


def swing_reading(study: Study) -> str:
    """How often the house ends behind over a short run, and over the longest."""
    if not study.swings:
        return tr("No bet of these rules can be followed here.")
    short = [swing for swing in study.swings if swing.length <= _SHORT_RUN][-1]
    long = study.swings[-1]
    return tr(
        "The house ends behind in {often} of runs of {short} coups, and in {seldom} of runs of {long}.",
        often=show_percent(short.behind, 0),
        short=show_number(short.length),
        seldom=show_percent(long.behind, 0),
        long=show_number(long.length),
    )
