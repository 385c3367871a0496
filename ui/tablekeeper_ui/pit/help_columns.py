"""The two tables of Who needs help."""

from fractions import Fraction
from functools import partial

from tablekeeper.audit.review.dealer_errors import DealerError, ErrorKind
from tablekeeper.money import show_number
from tablekeeper.pit.figures import Comparison, FiguresRow, Grouping
from tablekeeper.text import language, tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.rows import STRETCH, Column
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.pit.wording import NOT_KNOWN

_HUNDREDTHS = 100


def name_of(row: FiguresRow) -> str:
    if row.name:
        return row.name
    return tr("Outside the shifts") if row.grouping is Grouping.SHIFT else tr("No dealer named")


def _show_rate(rate: Fraction | None) -> str:
    """Without its sign, a rate under Overpaid is read as money."""
    if rate is None:
        return NOT_KNOWN
    hundredths = int(rate * _HUNDREDTHS + Fraction(1, 2))
    if rate and not hundredths:
        return f"<0{language().decimal_mark}01%"
    whole, part = divmod(hundredths, _HUNDREDTHS)
    return f"{show_number(whole)}{language().decimal_mark}{part:02}%"


def _of_kind(kind: ErrorKind, row: FiguresRow) -> str:
    return f"{_show_rate(row.rate(kind))}\n({show_number(row.by_kind[kind])})" if row.by_kind[kind] else NOT_KNOWN


def _in_all(row: FiguresRow) -> str:
    return f"{_show_rate(row.rate())}\n({show_number(row.by_kind.total())})"


def _verdict(row: FiguresRow) -> str:
    match row.comparison:
        case Comparison.NEEDS_HELP:
            return f"⚠ {tr('More errors than the others')}"
        case Comparison.IN_LINE:
            return tr("In line with the others")
        case Comparison.NO_OTHERS:
            return tr("Nothing to compare with")
        case Comparison.TOO_FEW:
            return tr("Too few coups to compare")


def _colour(row: FiguresRow) -> str:
    colours = {Comparison.NEEDS_HELP: theme.GOLD, Comparison.TOO_FEW: theme.MUTED}
    return colours.get(row.comparison, theme.TEXT)


def figures_columns() -> list[Column[FiguresRow]]:
    kinds: list[Column[FiguresRow]] = [
        Column(kind.label, 94, partial(_of_kind, kind), _colour, centred=True) for kind in ErrorKind
    ]
    return [
        Column(tr("Name"), STRETCH, name_of, _colour, bold=True),
        Column("", 170, _verdict, _colour),
        Column(tr("Coups"), 76, lambda row: show_number(row.work.coups), _colour, centred=True),
        Column(tr("Coups an hour"), 70, lambda row: str(row.work.pace or NOT_KNOWN), _colour, centred=True),
        Column(tr("Errors in 100 coups"), 100, _in_all, _colour, centred=True, bold=True),
        *kinds,
    ]


def _what(errors: list[DealerError]) -> str:
    kinds = ", ".join(dict.fromkeys(error.kind.label for error in errors))
    return f"{kinds}\n✓ {tr('Dealt with')}" if all(error.put_right for error in errors) else kinds


def _where(errors: list[DealerError]) -> str:
    where = errors[0].where
    return "\n".join(filter(None, [where.table_title, where._replace(record=None).words]))


def incident_columns() -> list[Column[list[DealerError]]]:
    """A row is the errors of one coup."""
    return [
        Column(tr("Error"), 170, _what, lambda _: theme.GOLD),
        Column(tr("Where"), 170, _where),
        Column(tr("When"), 180, lambda errors: show_moment(errors[0].where.at), lambda _: theme.MUTED),
        Column(tr("Dealer"), 130, lambda errors: errors[0].where.dealer),
        Column(tr("What happened"), STRETCH, lambda errors: " ".join(error.message for error in errors)),
    ]
