"""The arguments that several commands share: the house rules and the journal."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tablekeeper.house.loading import DEFAULT, load_rules
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.warnings import bettor_edge_warnings


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", metavar="R", help=f"a shipped name or a rules file (default: {DEFAULT})")


def add_journal(parser: ArgumentParser) -> None:
    parser.add_argument("journal", type=Path, metavar="JOURNAL")


def chosen_rules(options: Namespace) -> HouseRules:
    return load_rules_and_warn(DEFAULT if options.rules is None else options.rules)


def load_rules_and_warn(name: str) -> HouseRules:
    """Load rules, and warn on standard error of any bet that favours the bettor."""
    rules = load_rules(name)
    for warning in bettor_edge_warnings(rules):
        print(warning, file=sys.stderr)
    return rules
