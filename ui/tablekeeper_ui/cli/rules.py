"""List the house rules on this computer, show one set in full, or check a rules file."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from tablekeeper.betting.bets import Bet, show_factor
from tablekeeper.errors import Unreadable
from tablekeeper.house.available_rules import rules_text
from tablekeeper.house.loading import DEFAULT, load_rules
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.rules_json import check_answer, list_answer, show_answer
from tablekeeper.house.settings import SECTIONS, settings_of
from tablekeeper.house.wording import show_price, show_setting, show_when
from tablekeeper.text import localise, tr, trn
from tablekeeper_ui.cli.console import prepare_stream
from tablekeeper_ui.cli.output import print_answer


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=("list", "show", "check"))
    parser.add_argument("name", nargs="?", metavar="R", help="for show and check: a name or a rules file")
    parser.add_argument("--toml", action="store_true", help="with show: print a rules file that needs no other")


def run(options: Namespace) -> int:
    if options.toml and (options.action != "show" or options.json):
        raise Unreadable(tr("--toml goes only with show, and not with --json."))
    actions = {"list": _list, "show": _show, "check": _check}
    return actions[options.action](options)


def _list(options: Namespace) -> int:
    if options.name is not None:
        raise Unreadable(tr("rules list takes no name. To see one set, use rules show."))
    data = list_answer()
    return print_answer(options, data, _list_lines(data))


def _show(options: Namespace) -> int:
    rules = load_rules(DEFAULT if options.name is None else options.name)
    if options.toml:
        # TOML is UTF-8, whatever the console's own encoding.
        prepare_stream(sys.stdout, "utf-8")
        return print_answer(options, {}, [rules_text(rules).rstrip()])
    data = show_answer(rules)
    return print_answer(options, data, [*_rules_lines(rules), *_warning_lines(data)])


def _check(options: Namespace) -> int:
    if options.name is None:
        raise Unreadable(tr("Name the file to check: tablekeeper rules check FILE"))
    rules = load_rules(options.name)
    data = check_answer(rules)
    usable = tr("These rules can be used: {rules}.", rules=rules.summary)
    return print_answer(options, data, [usable, *_warning_lines(data)])


def _warning_lines(data: dict[str, Any]) -> list[str]:
    return [tr("Warning: {text}", text=warning["message"]) for warning in data["warnings"]]


def _list_lines(data: dict[str, Any]) -> Iterator[str]:
    width = max(len(rules["id"]) for rules in data["rules"])
    for rules in data["rules"]:
        decks = trn("{n} deck", "{n} decks", rules["decks"])
        bets = trn("{n} bet", "{n} bets", len(rules["bets"]))
        source = rules["file"] or tr("shipped")
        yield f"{rules['id']:{width}}  {decks} · {bets} · {source}"
    for broken in data["broken"]:
        yield tr("{file} cannot be used. For its problems, run rules check on it.", file=broken["file"])


def _rules_lines(rules: HouseRules) -> Iterator[str]:
    yield tr("Rules: {rules}", rules=rules.title)
    for section, title in SECTIONS.items():
        yield f"\n{localise(title)}"
        for setting in settings_of(section):
            yield f"  {localise(setting.label)}: {show_setting(setting, rules)}"
    for bet in rules.bets.values():
        yield from _pay_table(bet, rules)


def _pay_table(bet: Bet, rules: HouseRules) -> Iterator[str]:
    yield f"\n{rules.label(bet.id)} ({bet.id}) · {rules.limits_of(bet)}"
    yield from (f"  {show_when(line.when, rules.names)}: {show_price(line.result)}" for line in bet.lines)
    if bet.commission:
        yield "  " + tr("Less {rate}% commission.", rate=show_factor(bet.commission * 100))
    if bet.example:
        yield "  " + tr("This is an example price, not yet confirmed by the house.")
