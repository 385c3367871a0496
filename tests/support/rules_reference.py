"""The tables of docs/reference/rules-file.md, made from the code. To bring the page up to date, run this file."""

import json
import re
from pathlib import Path

from tablekeeper.betting.bets import printed_odds
from tablekeeper.betting.chips import COLOURS
from tablekeeper.betting.conditions import CONDITIONS
from tablekeeper.betting.odds import odds_of
from tablekeeper.game.hand_facts import TWO_RANKS
from tablekeeper.game.shoe import Shoe
from tablekeeper.house import value_kinds as values
from tablekeeper.house.loading import DEFAULT, SHIPPED, load_rules
from tablekeeper.house.settings import BET_SETTINGS, SETTINGS
from tablekeeper.house.wording import show_percent, show_setting

PAGE = Path(__file__).parents[2] / "docs" / "reference" / "rules-file.md"


def code(value):
    return f"`{json.dumps(value, ensure_ascii=False)}`"


def table(header, rows):
    return [f"| {' | '.join(header)} |", "|" + "---|" * len(header), *(f"| {' | '.join(row)} |" for row in rows)]


def allowed(kind):
    match kind:
        case values.Whole(low, high):
            return f"{low} to {high}"
        case values.YesNo():
            return "`true`, `false`"
        case values.Words(longest, _, blanks):
            return ", ".join([f"text of up to {longest} characters", *(f"`{{{blank}}}`" for blank in blanks)])
        case values.OneOf(options):
            return "<br>".join(f"{code(option)}: {words}" for option, words in options)
        case values.Amount(zero):
            return f"an amount; 0 is {zero.lower()}" if zero else "an amount"
        case values.Rate():
            return 'a percentage, like `"5%"`'
        case values.Seats():
            return f"a count of 1 to {values.MOST_SEATS}, or that many labels of 1 to 3 letters or digits"
        case values.Chips():
            return f'1 to {values.MOST_CHIPS} amounts; `"20 blue"` sets a colour: {", ".join(COLOURS)}'
    raise NotImplementedError(kind)


def settings(listed):
    rows = ([f"`{setting.key}`", setting.label, allowed(setting.kind), code(setting.default)] for setting in listed)
    return table(["Key", "Sets", "Values", "Default"], rows)


def conditions():
    def listed(known):
        if known is TWO_RANKS:
            return 'two ranks in either order, like `"KQ"`, `"A10"` or `"77"`'
        return f"{known[0]} to {known[-1]}" if type(known[0]) is int else ", ".join(map(code, known))

    rows = ([f"`{name}`", condition.label, listed(condition.values)] for name, condition in CONDITIONS.items())
    return table(["Condition", "Asks about", "Values"], rows)


def shipped():
    lines = []
    standard = load_rules(DEFAULT)
    for rules in map(load_rules, SHIPPED):
        own = [setting for setting in SETTINGS if show_setting(setting, rules) != show_setting(setting, standard)]
        differences = "; ".join(f"{setting.label}: {show_setting(setting, rules)}" for setting in own)
        lines += [f"### `{rules.id}`", "", f"{differences or 'Every setting has its default'}.", ""]
        rows = []
        for bet in rules.bets.values():
            odds = odds_of(bet, Shoe(rules.decks))
            price = printed_odds(bet).replace("*", "\\*")
            figures = [show_percent(figure, 4) for figure in (odds.win, odds.edge)]
            rows.append([f"`{bet.id}`", rules.label(bet.id), price, rules.limits_of(bet), *figures])
        lines += [*table(["Bet", "Label", "Pays", "Limits", "Wins", "House edge"], rows), ""]
    return lines[:-1]


def tables():
    made = {"settings": settings(SETTINGS), "bet keys": settings(BET_SETTINGS)}
    return made | {"conditions": conditions(), "shipped": shipped()}


def up_to_date(page):
    for name, lines in tables().items():
        start = f"<!-- generated: {name} -->"
        end = "<!-- end -->"
        (old,) = re.findall(f"{start}.*?{end}", page, re.DOTALL)
        page = page.replace(old, "\n".join([start, "", *lines, "", end]))
    return page


if __name__ == "__main__":
    PAGE.write_text(up_to_date(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
