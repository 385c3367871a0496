"""List the house rules on this computer, show one set in full, or check a rules file."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from tablekeeper.betting.bets import Bet, show_factor
from tablekeeper.errors import Unreadable
from tablekeeper.house.json_output import check_answer, list_answer, show_answer
from tablekeeper.house.loading import DEFAULT, load_rules
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.settings import SECTIONS, settings_of
from tablekeeper.house.shelf import rules_text
from tablekeeper.house.wording import show_price, show_setting, show_when
from tablekeeper.text import localise, tr, trn
from tablekeeper_ui.cli.console import prepare
from tablekeeper_ui.cli.output import answer


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=("list", "show", "check"))
    parser.add_argument("name", nargs="?", metavar="R", help="for show and check: a name or a rules file")
    parser.add_argument("--toml", action="store_true", help="with show: print a rules file that needs no other")


def run(options: Namespace) -> int:
    if options.toml and (options.action != "show" or options.json):
        raise Unreadable(tr("--toml goes only with show, and not with --json."))
    if options.action == "list":
        if options.name is not None:
            raise Unreadable(tr("rules list takes no name. To see one set, use rules show."))
        data = list_answer()
        return answer(options, data, _listed(data))
    if options.action == "check" and options.name is None:
        raise Unreadable(tr("Name the file to check: tablekeeper rules check FILE"))
    rules = load_rules(DEFAULT if options.name is None else options.name)
    if options.toml:
        # TOML is UTF-8, whatever the console's own encoding.
        prepare(sys.stdout, "utf-8")
        return answer(options, {}, [rules_text(rules).rstrip()])
    if options.action == "show":
        data = show_answer(rules)
        return answer(options, data, [*_shown(rules), *_warned(data)])
    data = check_answer(rules)
    return answer(options, data, [tr("These rules can be used: {rules}.", rules=rules.summary), *_warned(data)])


def _warned(data: dict[str, Any]) -> list[str]:
    return [tr("Warning: {text}", text=each["message"]) for each in data["warnings"]]


def _listed(data: dict[str, Any]) -> Iterator[str]:
    width = max(len(each["id"]) for each in data["rules"])
    for each in data["rules"]:
        facts = [trn("{n} deck", "{n} decks", each["decks"]), trn("{n} bet", "{n} bets", len(each["bets"]))]
        yield f"{each['id']:{width}}  " + " · ".join([*facts, each["file"] or tr("shipped")])
    for each in data["broken"]:
        yield tr("{file} cannot be used. For its problems, run rules check on it.", file=each["file"])


def _shown(rules: HouseRules) -> Iterator[str]:
    yield tr("Rules: {rules}", rules=rules.title)
    for section, title in SECTIONS.items():
        yield f"\n{localise(title)}"
        yield from (f"  {localise(each.label)}: {show_setting(each, rules)}" for each in settings_of(section))
    for bet in rules.bets.values():
        yield from _pay_table(bet, rules)


def _pay_table(bet: Bet, rules: HouseRules) -> Iterator[str]:
    yield f"\n{rules.label(bet.id)} ({bet.id}) · {rules.limits_of(bet)}"
    yield from (f"  {show_when(line.when, rules.names)}: {show_price(line.result)}" for line in bet.lines)
    if bet.commission:
        yield "  " + tr("Less {rate}% commission.", rate=show_factor(bet.commission * 100))
    if bet.example:
        yield "  " + tr("This is an example price, not yet confirmed by the house.")
