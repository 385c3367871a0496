"""The rule card: the tableau, the pay tables and the limits of one house, on one page."""

from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest
from pathlib import Path

from PySide6.QtCore import QRectF

from tablekeeper.betting.bets import Bet, Outcome, show_factor
from tablekeeper.game.coup import Hand
from tablekeeper.game.tableau import BANKER_DRAWS_AGAINST, banker_draws, player_draws
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.settings import SETTINGS
from tablekeeper.house.wording import show_price, show_setting, show_when
from tablekeeper.text import localise, tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, Brush
from tablekeeper_ui.paper.pages import Pages

# Type sizes in the order tried, each with whether every pay line gets a line of the page to itself.
_FORMS = (*((size, True) for size in range(13, 9, -1)), *((size, False) for size in range(11, 6, -1)))
_ROW = 16
_PROCEDURE = ("decks", "shoe.", "commission.", "money.step", "money.rounding", "limits.", "misdeals.")
# No house's own words can hold these, since they are not printable.
_BOLD, _PLAIN = "\x02", "\x03"


class _RuleCard(Pages):
    def __init__(self, rules: HouseRules, size: int) -> None:
        super().__init__(tr("Rule card: {rules}", rules=rules.title), tr("Tablekeeper is a training and checking aid."))
        self._size = size

    def html(self) -> str:
        body = super().html().replace(_BOLD, "<b>").replace(_PLAIN, "</b>")
        return f"<style>p, td, th {{ font-size: {self._size}px; }}</style>{body}"


def _bold(text: str) -> str:
    return f"{_BOLD}{text}{_PLAIN}"


def write_rule_card(rules: HouseRules, target: Path, paper: str = "") -> int:
    """In the clearest form that fits one page. Returns the pages: more only if the smallest type does not fit."""
    for size, roomy in _FORMS:
        if (pages := _card(rules, size, roomy).write(target, paper)) == 1:
            break
    return pages


def _card(rules: HouseRules, size: int, roomy: bool) -> Pages:
    card, padding = _RuleCard(rules, size), 3 if size > 11 else 1
    who = {hand.value: rules.names.of(hand) for hand in Hand}
    drawing = [total for total in BANKER_DRAWS_AGAINST if player_draws(total)]
    card.heading(tr("Third card"))
    card.paragraph(
        tr(
            "A two-card 8 or 9 in either hand ends the coup. Otherwise {player} draws on 0 to {most}, "
            "and then {banker} follows this table.",
            most=max(drawing),
            **who,
        )
    )
    card.picture(_ROW * (len(_tableau_rows()) + 2), lambda brush, place: _draw_tableau(brush, place, who))
    card.heading(tr("Pay tables and limits"))
    limits = " ".join([tr("Limits"), rules.currency.symbol]).strip()
    card.table(
        [tr("Bet"), tr("Pays"), limits], _bet_rows(rules, roomy), right=[2], widths=[17, 68, 15], padding=padding
    )
    notes = [tr("The first line that fits decides; otherwise the bet loses. The stake stays with a winner.")]
    if any(bet.example for bet in rules.bets.values()):
        notes.append(tr("* An example price, not yet confirmed by the house."))
    card.paragraph(" ".join(notes))
    card.heading(tr("Procedure"))
    card.table([], _procedure_rows(rules), widths=[50, 50], padding=padding)
    return card


def _tableau_rows() -> list[list[int]]:
    """Banker's totals, with those that play alike in one row."""
    return [list(totals) for _, totals in groupby(BANKER_DRAWS_AGAINST, BANKER_DRAWS_AGAINST.get)]


def _draw_tableau(brush: Brush, place: QRectF, who: dict[str, str]) -> None:
    thirds, first = [None, *range(10)], 96
    width = (place.width() - first) / len(thirds)

    def cell(column: int, row: int, span: int = 1) -> QRectF:
        return QRectF(first + column * width, row * _ROW, width * span, _ROW).adjusted(1, 1, -1, -1)

    brush.text(cell(1, 0, 10), tr("Value of {player}’s third card", **who), 11, theme.INK, bold=True)
    brush.text(cell(0, 0), who["player"], 11, theme.INK, bold=True)
    brush.text(QRectF(0, _ROW, first, _ROW), tr("{banker} has", **who), 11, theme.INK, LEFT, bold=True)
    for column, third in enumerate(thirds):
        brush.text(cell(column, 1), tr("stood") if third is None else str(third), 11, theme.INK, bold=True)
    for row, totals in enumerate(_tableau_rows(), 2):
        brush.text(QRectF(0, row * _ROW, first, _ROW), ", ".join(map(str, totals)), 11, theme.INK, LEFT, bold=True)
        for column, third in enumerate(thirds):
            draws = banker_draws(totals[0], third)
            brush.box(cell(column, row), theme.FELT if draws else "#e9e9e9", radius=3)
            words, ink = (tr("Draws"), "#ffffff") if draws else (tr("Stands"), theme.INK)
            brush.text(cell(column, row), words, 10, ink, bold=draws)


def _bet_rows(rules: HouseRules, roomy: bool) -> Iterator[list[str]]:
    """To save room, the bets of one group with the same limits share a row."""
    join = ("\n" if roomy else " · ").join
    for (limits, _), together in groupby(
        rules.bets.values(), lambda bet: (rules.limits_of(bet), bet.id if roomy or not bet.group else [bet.group])
    ):
        first, *others = bets = list(together)
        if others:
            yield [_bold(localise(first.group)), join(_box(bet, rules) for bet in bets), limits]
        else:
            yield [_bold(rules.label(first.id)), join(_lines(first, rules)), limits]


def _box(bet: Bet, rules: HouseRules) -> str:
    name, text = rules.label(bet.id), "; ".join(_lines(bet, rules))
    return text if text.startswith(f"{name}:") else f"{name} – {text}"


def _lines(bet: Bet, rules: HouseRules) -> Iterator[str]:
    for line in bet.lines:
        price = show_price(line.result)
        if line.result.outcome is Outcome.WIN:
            if bet.commission:
                price = tr("{odds}, less {rate}%", odds=price, rate=show_factor(bet.commission * 100))
            price += "*" if bet.example else ""
        # The page may break a line only between its conditions.
        conditions = f"{show_when(line.when, rules.names)}: {_bold(price)}".split(", ")
        yield ", ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in conditions)


def _procedure_rows(rules: HouseRules) -> Iterable[tuple[str, str]]:
    commission = any(bet.commission for bet in rules.bets.values())
    facts = [
        f"{localise(each.label)}: {_bold(show_setting(each, rules))}"
        for each in SETTINGS
        if each.key.startswith(_PROCEDURE) and (commission or not each.key.startswith("commission."))
    ]
    half = (len(facts) + 1) // 2
    return zip_longest(facts[:half], facts[half:], fillvalue="")
