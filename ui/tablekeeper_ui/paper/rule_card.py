"""The rule card: the tableau, the pay tables and the limits of one house, on one page."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby, zip_longest
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF

from tablekeeper.betting.bets import Bet, Outcome, show_factor
from tablekeeper.game.coup import Hand
from tablekeeper.game.tableau import BANKER_DRAWS_AGAINST, banker_draws, player_draws
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.settings import SETTINGS
from tablekeeper.house.wording import commission_rounding, payment_rounding, show_price, show_setting, show_when
from tablekeeper.text import localise, tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, Brush
from tablekeeper_ui.paper.pages import Pages


class _Typesetting(NamedTuple):
    """How tightly the card is set. If it is `roomy`, every pay line gets a line of the page to itself."""

    text_size: int
    roomy: bool

    @property
    def padding(self) -> int:
        return 3 if self.text_size > 11 else 1


# In the order tried.
_TYPESETTINGS = (
    *(_Typesetting(size, roomy=True) for size in (13, 12, 11, 10)),
    *(_Typesetting(size, roomy=False) for size in (11, 10, 9, 8, 7)),
)

# The tableau.
_HEADER_ROWS = 2
_ROW_HEIGHT = 16
_TOTALS_WIDTH = 96
_LABEL_SIZE = 11
_CELL_TEXT_SIZE = 10
_CELL_RADIUS = 3

# The settings whose keys start so are printed under "Procedure".
_PROCEDURE = (
    "decks",
    "table.wagers_after_cards",
    "shoe.",
    "settling.",
    "commission.collect",
    "limits.",
    "misdeals.",
)
# No house's own words can hold these, since they are not printable.
_BOLD = "\x02"
_PLAIN = "\x03"


class _RuleCard(Pages):
    """Pages in a chosen text size, where `_bold` can mark part of a cell."""

    def __init__(self, rules: HouseRules, size: int) -> None:
        super().__init__(tr("Rule card: {rules}", rules=rules.title), tr("Tablekeeper is a training and checking aid."))
        self._size = size

    def styled(self, markup: str) -> str:
        body = markup.replace(_BOLD, "<b>").replace(_PLAIN, "</b>")
        return f"<style>p, td, th {{ font-size: {self._size}px; }}</style>{body}"


def _bold(text: str) -> str:
    return f"{_BOLD}{text}{_PLAIN}"


def write_rule_card(rules: HouseRules, target: Path, paper: str = "") -> int:
    """Write the card in the clearest style that fits one page. Returns the page count: more only if none fits."""
    for style in _TYPESETTINGS:
        pages = _card(rules, style).write(target, paper)
        if pages == 1:
            break
    return pages


def _card(rules: HouseRules, style: _Typesetting) -> Pages:
    card = _RuleCard(rules, style.text_size)
    _add_third_card(card, rules)
    _add_pay_tables(card, rules, style)
    card.heading(tr("Procedure"))
    card.table([], list(_procedure_rows(rules)), widths=[50, 50], padding=style.padding)
    return card


def _add_third_card(card: Pages, rules: HouseRules) -> None:
    player = rules.names.of(Hand.PLAYER)
    banker = rules.names.of(Hand.BANKER)
    card.heading(tr("Third card"))
    card.paragraph(
        tr(
            "A two-card 8 or 9 in either hand ends the coup. Otherwise {player} draws on 0 to {most}, "
            "and then {banker} follows this table.",
            player=player,
            banker=banker,
            most=max(filter(player_draws, BANKER_DRAWS_AGAINST)),
        )
    )
    height = _ROW_HEIGHT * (_HEADER_ROWS + len(_tableau_rows()))
    card.picture(height, partial(_draw_tableau, player, banker))


def _add_pay_tables(card: Pages, rules: HouseRules, style: _Typesetting) -> None:
    card.heading(tr("Pay tables and limits"))
    header = [tr("Bet"), tr("Pays"), f"{tr('Limits')} {rules.currency.symbol}".strip()]
    card.table(header, list(_bet_rows(rules, style.roomy)), right=[2], widths=[17, 68, 15], padding=style.padding)
    notes = [tr("The first line that fits decides; otherwise the bet loses. The stake stays with a winner.")]
    if any(bet.example for bet in rules.bets.values()):
        notes.append(tr("* An example price, not yet confirmed by the house."))
    card.paragraph(" ".join(notes))


def _tableau_rows() -> list[list[int]]:
    """Banker's totals, with those that play alike in one row."""
    return [list(totals) for _, totals in groupby(BANKER_DRAWS_AGAINST, BANKER_DRAWS_AGAINST.get)]


def _draw_tableau(player: str, banker: str, brush: Brush, place: QRectF) -> None:
    thirds = [None, *range(10)]
    width = (place.width() - _TOTALS_WIDTH) / len(thirds)

    def cell(column: int, row: int, span: int = 1) -> QRectF:
        whole = QRectF(_TOTALS_WIDTH + column * width, row * _ROW_HEIGHT, width * span, _ROW_HEIGHT)
        return whole.adjusted(1, 1, -1, -1)

    def label_column(box: QRectF, text: str) -> None:
        brush.text(box, text, _LABEL_SIZE, theme.INK, bold=True)

    def label_row(row: int, text: str) -> None:
        box = QRectF(0, row * _ROW_HEIGHT, _TOTALS_WIDTH, _ROW_HEIGHT)
        brush.text(box, text, _LABEL_SIZE, theme.INK, LEFT, bold=True)

    label_column(cell(1, 0, span=10), tr("Value of {player}’s third card", player=player))
    label_column(cell(0, 0), player)
    label_row(1, tr("{banker} has", banker=banker))
    for column, third in enumerate(thirds):
        label_column(cell(column, 1), tr("stood") if third is None else str(third))
    for row, totals in enumerate(_tableau_rows(), _HEADER_ROWS):
        label_row(row, ", ".join(map(str, totals)))
        for column, third in enumerate(thirds):
            _draw_decision(brush, cell(column, row), banker_draws(totals[0], third))


def _draw_decision(brush: Brush, box: QRectF, draws: bool) -> None:
    if draws:
        brush.box(box, theme.FELT, radius=_CELL_RADIUS)
        brush.text(box, tr("Draws"), _CELL_TEXT_SIZE, theme.WHITE, bold=True)
    else:
        brush.box(box, theme.PRINT_SHADE, radius=_CELL_RADIUS)
        brush.text(box, tr("Stands"), _CELL_TEXT_SIZE, theme.INK)


def _bet_rows(rules: HouseRules, roomy: bool) -> Iterator[list[str]]:
    """A row for setting bet. Unless the card is roomy, the bets of one group with the same limits share a row."""
    separator = "\n" if roomy else " · "

    def row_key(bet: Bet) -> tuple[str, ...]:
        if roomy or not bet.group:
            return (bet.id,)
        return (bet.group, rules.limits_of(bet))

    for _, together in groupby(rules.bets.values(), row_key):
        bets = list(together)
        first = bets[0]
        if len(bets) > 1:
            name = localise(first.group)
            pays = [_named_pay_lines(bet, rules) for bet in bets]
        else:
            name = rules.label(first.id)
            pays = list(_pay_lines(first, rules))
        yield [_bold(name), separator.join(pays), rules.limits_of(first)]


def _named_pay_lines(bet: Bet, rules: HouseRules) -> str:
    """The bet's lines after its name, unless the first line gives that already."""
    name = rules.label(bet.id)
    lines = "; ".join(_pay_lines(bet, rules))
    return lines if lines.startswith(f"{name}:") else f"{name} – {lines}"


def _pay_lines(bet: Bet, rules: HouseRules) -> Iterator[str]:
    for line in bet.lines:
        price = show_price(line.result)
        if line.result.outcome is Outcome.WIN:
            if bet.commission:
                price = tr("{odds}, less {rate}%", odds=price, rate=show_factor(bet.commission * 100))
            if bet.example:
                price += "*"
        # The page may break a line only between its conditions.
        conditions = f"{show_when(line.when, rules.names)}: {_bold(price)}".split(", ")
        yield ", ".join(condition.replace(" ", "\N{NO-BREAK SPACE}") for condition in conditions)


def _procedure_rows(rules: HouseRules) -> Iterable[tuple[str, str]]:
    """The house's settings, in two columns."""
    commission = any(bet.commission for bet in rules.bets.values())
    facts = [
        f"{localise(setting.label)}: {_bold(show_setting(setting, rules))}"
        for setting in SETTINGS
        if setting.key.startswith(_PROCEDURE) and (commission or not setting.key.startswith("commission."))
    ]
    facts += [commission_rounding(rules)] if commission else []
    facts.append(payment_rounding(rules))
    half = (len(facts) + 1) // 2
    return zip_longest(facts[:half], facts[half:], fillvalue="")
