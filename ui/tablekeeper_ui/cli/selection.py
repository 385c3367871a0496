"""The options that say how files are read, and which part of them is wanted."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import datetime
from pathlib import Path

from tablekeeper.audit.findings import FindingKind
from tablekeeper.audit.sources import AuditFile, files_of
from tablekeeper.audit.summary.filter import Filter, is_dated
from tablekeeper.house.loading import DEFAULT
from tablekeeper.spreadsheets.reading import ReadingOptions, read_column
from tablekeeper_ui.cli.options import load_rules_and_warn
from tablekeeper_ui.cli.wildcards import expand_wildcards

_DATE_ORDERS = {"day-first": True, "month-first": False}


def add_files(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a journal, a folder of them, or a .csv, .xlsx, .xls or .ods file",
    )
    group = parser.add_argument_group("reading a spreadsheet")
    group.add_argument(
        "--rules",
        action="append",
        default=[],
        metavar="R",
        help=f"a shipped name or a rules file (default: {DEFAULT}); may be repeated. A journal has its own",
    )
    group.add_argument(
        "--column",
        action="append",
        default=[],
        metavar="FIELD=HEADER",
        help="which column holds a field, like winner=Outcome or winner=#6; winner= leaves it out; may be repeated",
    )
    group.add_argument(
        "--ignore",
        action="append",
        default=[],
        metavar="HEADER",
        help="a column or a sheet that is meant to be passed over; may be repeated",
    )
    group.add_argument("--sheet", default="", metavar="NAME", help="read only this sheet of a workbook")
    group.add_argument("--decimal-mark", choices=(".", ","), metavar="MARK", help="settles amounts like 1,250")
    group.add_argument("--dates", choices=_DATE_ORDERS, help="settles dates like 01/02/2026")


def chosen_files(options: Namespace) -> list[AuditFile]:
    reading = ReadingOptions(
        rules=tuple(map(load_rules_and_warn, options.rules)),
        columns=tuple(map(read_column, options.column)),
        ignored=tuple(options.ignore),
        sheet=options.sheet,
        decimal_mark=options.decimal_mark,
        day_first=_DATE_ORDERS.get(options.dates),
    )
    return files_of(map(Path, expand_wildcards(options.files)), reading)


def add_filter(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("taking only a part")
    group.add_argument("--since", type=_time, metavar="TIME", help="like 2026-03-14 or 2026-03-14T20:00")
    group.add_argument("--until", type=_time, metavar="TIME", help="the last day or minute to include")
    group.add_argument("--table", default="", metavar="NAME", help="one table's coups")
    group.add_argument("--shoe", default="", metavar="N", help="one shoe")
    group.add_argument("--dealer", default="", metavar="NAME", help="one dealer's coups")
    group.add_argument("--seat", default="", metavar="SEAT", help="one seat's wagers")
    group.add_argument("--bet", default="", metavar="ID", help="the wagers on one bet")
    group.add_argument(
        "--finding",
        choices=[kind.value for kind in FindingKind],
        metavar="KIND",
        help="the coups with one kind of finding",
    )


def chosen_filter(options: Namespace) -> Filter:
    kind = FindingKind(options.finding) if options.finding else None
    since = options.since or ""
    until = options.until or ""
    return Filter(since, until, options.shoe, options.dealer, options.seat, options.bet, kind, options.table)


def _time(text: str) -> str:
    try:
        if is_dated(text) and datetime.fromisoformat(text).tzinfo is None:
            return text.replace(" ", "T")
    except ValueError:
        pass
    raise ArgumentTypeError(f"write {text!r} like 2026-03-14 or 2026-03-14T20:00")
