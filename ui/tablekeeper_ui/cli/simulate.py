"""Write a practice journal, marked as simulated, with about ten wagers a coup. The same seed gives the same journal."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tablekeeper.simulation import simulate, simulation_answer
from tablekeeper.text import tr, trn
from tablekeeper_ui.cli.options import add_rules, chosen_rules
from tablekeeper_ui.cli.output import print_answer, progress


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--shoes", type=int, default=1, metavar="N", help="how many shoes to deal (default: 1)")
    parser.add_argument("--seed", type=int, default=1, metavar="S", help="any whole number (default: 1)")
    parser.add_argument("--journal", type=Path, required=True, metavar="FILE", help="a file that does not exist yet")
    parser.add_argument("--errors", action="store_true", help="plant a few errors for an audit to find")
    add_rules(parser)


def run(options: Namespace) -> int:
    rules = chosen_rules(options)
    with progress(tr("Dealing")) as show:
        made = simulate(options.journal, options.shoes, options.seed, rules, options.errors, progress=show)
    lines = [
        tr("Rules: {rules}", rules=rules.title),
        trn("Wrote {n} simulated coup to {file}.", "Wrote {n} simulated coups to {file}.", made.coups, file=made.path),
    ]
    if made.planted:
        lines.append(trn("{n} error was planted.", "{n} errors were planted.", len(made.planted)))
    return print_answer(options, simulation_answer(made, rules), lines)
