"""Page one of a report: all that is needed to sign it, however much happened."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from enum import Enum

from tablekeeper.audit.review.lines import correction_lines, finding_lines
from tablekeeper.audit.review.shift import AuditedShift, Takings
from tablekeeper.audit.summary.files import FileRead
from tablekeeper.audit.summary.wording import winners_words, with_symbol
from tablekeeper.money import show_number
from tablekeeper.table.tray import itemised
from tablekeeper.text import localise, mark, tr, trn
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.paper import shift_lists as lists
from tablekeeper_ui.paper.pages import KeyFigure, Pages
from tablekeeper_ui.paper.shift_words import NONE, list_names, period_of, shortened, subject_of, table_words, title_of


class _List(Enum):
    TABLES = mark("Tables")
    TRAYS = mark("Trays")
    SLIPS = mark("Fills and credits")
    FINDINGS = mark("Findings")
    CORRECTIONS = mark("Corrections and rulings")
    FILES = mark("Files")


# How many lines of each list to print.
_Room = dict[_List, int]
# More lines than one list could have on a page.
_MOST_LINES = 48
# Each list in turn grows to so many lines, or until the page is full.
_TURNS = (
    (_List.TRAYS, 1),
    (_List.FINDINGS, 2),
    (_List.FILES, 1),
    (_List.TABLES, 12),
    (_List.FILES, 8),
    (_List.TRAYS, 2),
    (_List.SLIPS, 32),
    (_List.FINDINGS, 4),
    (_List.CORRECTIONS, 2),
    *((name, _MOST_LINES) for name in _List),
)
_MOST_CURRENCIES = 3
_LONGEST_ACCOUNT = 230
_LONGEST_SENTENCES = 600


class FrontPage:
    """Page one. Its lists are cut to what the paper has room for. `detail` says that more pages follow."""

    def __init__(self, shift: AuditedShift, detail: bool) -> None:
        self._shift = shift
        self._audit = shift.audit
        self._detail = detail
        several_files = len(shift.audit.files) > 1
        self.findings = finding_lines(shift.audit.findings, several_files, show_moment)
        self.corrections = correction_lines(shift.audit.corrections, several_files)
        self.tables = shift.takings_by_table()
        self._gravest = lists.gravest_first(self.findings)
        self._takings = shift.takings()
        self._lengths = {
            _List.TABLES: len(self.tables) if len(shift.audit.tables) > 1 else 0,
            _List.TRAYS: len(shift.audit.trays),
            _List.SLIPS: sum(len(itemised(period.tray)) for period in shift.audit.trays),
            _List.FINDINGS: len(self.findings),
            _List.CORRECTIONS: len(self.corrections),
            _List.FILES: len(shift.audit.files),
        }

    def fitted(self, paper: str) -> Pages:
        if max(self._lengths.values()) <= _MOST_LINES and (whole := self._page(self._lengths)).fits_one_page(paper):
            return whole
        room = dict.fromkeys(_List, 0)
        for name, most in _TURNS:
            room[name] = self._grown(room, name, min(most, self._lengths[name]), paper)
        return self._page(room)

    def _grown(self, room: _Room, name: _List, most: int, paper: str) -> int:
        """The most lines of one list that fit beside the others."""

        def overflows(lines: int) -> bool:
            return not self._page(room | {name: lines}).fits_one_page(paper)

        if room[name] >= most or overflows(room[name] + 1):
            return room[name]
        return room[name] + 1 + bisect_left(range(room[name] + 2, most + 1), True, key=overflows)

    def _page(self, room: _Room) -> Pages:
        audit = self._audit
        title = title_of(audit)
        subject = " · ".join(filter(None, [subject_of(audit), period_of(audit)]))
        pages = Pages(title, " · ".join(filter(None, [title, subject])))
        if subject:
            pages.paragraph(subject, bold=True)
        pages.paragraph(" ".join(self._particulars()))
        pages.banner(*self._shift.verdict())
        for takings in self._takings[:_MOST_CURRENCIES]:
            pages.figures(self._figures(takings))
        if len(self._takings) > _MOST_CURRENCIES:
            pages.paragraph(lists.counted(tr("Currencies"), _MOST_CURRENCIES, len(self._takings)))
        self._print_open(pages)
        self._print_lists(pages, room)
        self._print_record(pages, room)
        pages.signatures(tr("Supervisor"), tr("Dealer"))
        return pages

    def _particulars(self) -> Iterator[str]:
        audit = self._audit
        yield trn("{n} coup: {winners}.", "{n} coups: {winners}.", audit.coups, winners=winners_words(audit))
        if audit.voids:
            yield trn("{n} more was void.", "{n} more were void.", audit.voids)
        if dealers := list_names(dealer for totals in audit.totals.values() for dealer in totals.by_dealer):
            yield tr("Dealt by {names}.", names=dealers)
        if rules := list_names(rules.title for rules in audit.rules):
            yield tr("Rules: {rules}", rules=rules) + "."
        if audit.wanted:
            yield tr("Only this part was audited: {part}.", part=shortened(audit.wanted.words, _LONGEST_ACCOUNT))

    def _figures(self, takings: Takings) -> list[KeyFigure]:
        currency = takings.currency
        tally = takings.tally
        win = KeyFigure(tr("Win as due"), NONE, tr("no wagers on record"))
        theory = KeyFigure(tr("Theoretical win"), NONE)
        if tally.wagers:
            stakes = tr("on stakes of {amount}", amount=currency.show(tally.staked))
            spread = tr("normally ± {amount}", amount=currency.show(self._shift.curves[currency].last.spread))
            win = KeyFigure(win.name, with_symbol(tally.house_net, currency), stakes)
            theory = KeyFigure(theory.name, with_symbol(takings.theoretical, currency), spread)
        if not takings.trays:
            uncounted = [
                KeyFigure(name, NONE, tr("no tray count")) for name in (tr("Tray gap"), tr("Drop"), tr("Hold"))
            ]
            return [*uncounted[:2], win, uncounted[2], theory]
        closed = len([period for period in takings.trays if period.closed])
        closings = trn("{n} closing count", "{n} closing counts", closed)
        basis = tr("win ÷ drop")
        if takings.tray_win != tally.house_net:
            basis = tr("of the {amount} won between tray counts", amount=currency.show(takings.tray_win))
        return [
            KeyFigure(tr("Tray gap"), "\n".join(takings.gaps) or NONE, closings if closed else tr("no closing count")),
            KeyFigure(tr("Drop"), with_symbol(takings.drop, currency)),
            win,
            KeyFigure(tr("Hold"), lists.hold_words(takings.hold), basis if takings.drop else tr("no drop entered")),
            theory,
        ]

    def _print_open(self, pages: Pages) -> None:
        pages.heading(tr("What is still open"))
        sentences = self._shift.still_open()
        if sentences:
            pages.paragraph(shortened(" ".join(sentences), _LONGEST_SENTENCES), bold=True)
        if not all(file.last_hash for file in self._audit.files):
            pages.paragraph(tr("A spreadsheet does not say what has been put right."))
            self._print_wrongly_paid(pages)
        elif not sentences:
            pages.paragraph(tr("Nothing on record in this part.") if self._audit.wanted else tr("Nothing on record."))

    def _print_wrongly_paid(self, pages: Pages) -> None:
        sentences = [
            tr(
                "Overpaid {over}; underpaid {under}.",
                over=with_symbol(takings.tally.overpaid, takings.currency),
                under=with_symbol(takings.tally.underpaid, takings.currency),
            )
            for takings in self._takings
            if takings.tally.overpaid or takings.tally.underpaid
        ]
        if sentences:
            pages.paragraph(shortened(" ".join(sentences), _LONGEST_SENTENCES), bold=True)

    def _print_lists(self, pages: Pages, room: _Room) -> None:
        if most := room[_List.TABLES]:
            lists.print_tables(pages, self.tables, most, len(self._takings) > 1)
        if most := room[_List.TRAYS]:
            lists.print_trays(pages, self._audit, most)
        if most := room[_List.SLIPS]:
            lists.print_slips(pages, self._audit, most, brief=True)
        if most := room[_List.FINDINGS]:
            self.print_findings(pages, most, _LONGEST_ACCOUNT)
        if most := room[_List.CORRECTIONS]:
            self.print_corrections(pages, most, _LONGEST_ACCOUNT)

    def print_findings(self, pages: Pages, most: int, longest: int) -> None:
        lines = [self.findings[index] for index in sorted(self._gravest[:most])]
        heading = tr("Findings")
        if len(lines) < len(self.findings):
            count = show_number(len(self.findings))
            heading = tr("Findings: the gravest {shown} of {count} incidents", shown=len(lines), count=count)
        pages.heading(heading)
        lists.print_incidents(pages, lines, tr("Finding"), self._audit, longest)

    def print_corrections(self, pages: Pages, most: int, longest: int) -> None:
        """Those about a coup come before enrolments and the like."""
        ranked = sorted(range(len(self.corrections)), key=lambda index: not self.corrections[index].where.coup)
        lines = [self.corrections[index] for index in sorted(ranked[:most])]
        pages.heading(lists.counted(tr("Corrections and rulings"), len(lines), len(self.corrections)))
        lists.print_incidents(pages, lines, tr("Correction"), self._audit, longest)

    def _print_record(self, pages: Pages, room: _Room) -> None:
        audit = self._audit
        pages.heading(tr("The record"))
        left_out = [
            f"{localise(name.value)} {show_number(length - room[name])}"
            for name, length in self._lengths.items()
            if length > room[name]
        ]
        if self._detail:
            more = tr("The detail follows.")
        else:
            more = tr("For the detail, choose Save > Shift report with detail in Review.")
        if left_out:
            pages.paragraph(f"{tr('Lines left off this page: {lists}.', lists=', '.join(left_out))} {more}")
        print_files(pages, audit.files[: room[_List.FILES]], self._shift.table_of_file)
        notes = [shortened(" ".join(audit.notes), _LONGEST_SENTENCES), "" if left_out else more]
        notes.append(tr("Tablekeeper is a training and checking aid, not approved gaming equipment."))
        pages.small_print(" ".join(filter(None, notes)))


def print_files(pages: Pages, files: Sequence[FileRead], tables: dict[str, str]) -> None:
    """A line for each file, with a journal's last hash. `tables` has the table of each file that names one."""
    for file in files:
        name = shortened(file.path.name)
        if table := tables.get(str(file.path)):
            name = f"{table_words(table)} ({name})"
        if file.last_hash:
            name = tr(
                "{file}, to record {number}. Last hash: {hash}", file=name, number=file.last_record, hash=file.last_hash
            )
        pages.small_print(name)
