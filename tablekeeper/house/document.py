"""House rules to and from a document: the plain tables that a rules file and a journal both hold."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from decimal import Decimal
from operator import attrgetter
from typing import Any

from tablekeeper.betting.bets import Bet, BetResult, Outcome, PayLine, read_odds, write_odds
from tablekeeper.betting.conditions import CONDITIONS, Value
from tablekeeper.betting.settlement import Terms
from tablekeeper.errors import Problem, RulesError, TablekeeperError
from tablekeeper.game.calls import Names, Script
from tablekeeper.game.cards import RANKS
from tablekeeper.game.hand_facts import TWO_RANKS, two_ranks
from tablekeeper.game.misdeal import Remedies
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.settings import BET_SETTINGS, DECIMALS, NAME, SETTINGS, RuleSetting
from tablekeeper.house.working_order import WorkingOrder
from tablekeeper.money import Currency
from tablekeeper.text import quote, suggest, tr

FORMAT = 1
MOST_BETS = 60
MOST_LINES = 60
_LONGEST_LIST = 50
_LONGEST_KEY_SHOWN = 60
# A price with more digits than this is refused in its short form, without being written out.
_MOST_PRICE_DIGITS = 20
_BET_ID = re.compile(r"[a-z][a-z0-9_]{0,39}")
_TWO_RANKS = re.compile(f"([{RANKS}])[ -]?([{RANKS}])")

Document = dict[str, Any]

# The fields of `HouseRules` that group several settings, and the class of each.
_PARTS = {
    "currency": Currency,
    "terms": Terms,
    "names": Names,
    "script": Script,
    "remedies": Remedies,
    "settling": WorkingOrder,
}
_SECTIONS = list(dict.fromkeys(setting.section for setting in SETTINGS if setting.section))


def _keys_in(section: str) -> list[str]:
    return [setting.key_in_section for setting in SETTINGS if setting.section == section]


_TOP_KEYS = ["format", "extends", "name", "bets", *_keys_in(""), *_SECTIONS]
_BET_KEYS = ["lines", "remove", *(setting.key for setting in BET_SETTINGS)]


def to_document(rules: HouseRules, *, complete: bool = False) -> Document:
    """The settings written out, so that the document needs nothing else and no default can change it.

    Unless it is to be `complete`, a `later` setting is left out while it has its default.
    """
    document: Document = {"format": FORMAT, "name": rules.name}
    for setting in SETTINGS:
        written = setting.kind.write(attrgetter(setting.field)(rules), rules.currency)
        if complete or not setting.later or written != setting.default:
            section_table(document, setting)[setting.key_in_section] = written
    document["bets"] = {bet.id: _write_bet(bet, rules.currency) for bet in rules.bets.values()}
    return document


def section_table(document: Document, setting: RuleSetting) -> Document:
    """The table that holds a setting. It is added if the document lacks it."""
    table: Document = document.setdefault(setting.section, {}) if setting.section else document
    return table


def _write_bet(bet: Bet, currency: Currency) -> Document:
    table = {setting.key: setting.kind.write(getattr(bet, setting.field), currency) for setting in BET_SETTINGS}
    table["lines"] = [_write_line(line) for line in bet.lines]
    return table


def _write_line(line: PayLine) -> Document:
    when = {name: values[0] if len(values) == 1 else list(values) for name, values in line.when.items()}
    if line.result.outcome is Outcome.WIN:
        return {"when": when, "pays": write_odds(line.result.pays)}
    return {"when": when, "result": line.result.outcome.value}


def from_document(
    document: Mapping[str, Any], rules_id: str, source: str = "", problems: Iterable[Problem] = ()
) -> HouseRules:
    """Read rules, or raise one `RulesError` with every problem, after any `problems` already found."""
    rules, own_problems = read_document(document, rules_id)
    all_problems = [*problems, *own_problems]
    if all_problems:
        raise RulesError(source or rules_id, all_problems)
    return rules


def read_document(document: Mapping[str, Any], rules_id: str) -> tuple[HouseRules, list[Problem]]:
    """The rules with a default in place of each problem. Until there are none, they are fit only for a preview."""
    reader = _DocumentReader()
    return reader.rules(document, rules_id), reader.problems


def _unknown_key_hint(key: str, known: list[str], place: str) -> str:
    in_pay_line = ".lines[" in place
    if in_pay_line and key in CONDITIONS:
        return tr("It belongs inside “when”.")
    if key in ("format", "extends", "decks") or (key == "name" and not place.startswith("bets")):
        return tr("It belongs at the top of the file, above the first [section].")
    right_places = [setting.key for setting in SETTINGS if setting.key_in_section == key]
    if right_places and not in_pay_line:
        return tr("It belongs at {place}.", place=" / ".join(right_places))
    return suggest(key, known)


def _not_a_choice(value: object, known: Iterable[Value]) -> str:
    choices = [str(choice).lower() for choice in known]
    if str(value).lower() in choices:
        hint = tr("Write it without quotes or decimals.")
    else:
        hint = suggest(value if isinstance(value, str) else "", choices)
    return " ".join([tr("{text} is not one of the choices.", text=quote(value)), hint])


def _price_text(pays: object) -> str:
    if isinstance(pays, Decimal) and pays.is_finite() and abs(pays.adjusted()) < _MOST_PRICE_DIGITS:
        return f"{pays:f}"
    return str(pays)


class _DocumentReader:
    """Notes each problem and carries on with the default, so that one reading finds them all."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.currency = Currency()

    def add_problem(self, place: str, message: str) -> None:
        self.problems.append(Problem(place, message))

    def table(self, raw: object, place: str, known: Iterable[str] | None) -> Mapping[str, Any]:
        """Check that this is a table, and that it has only `known` keys, if those are given."""
        if not isinstance(raw, Mapping):
            self.add_problem(place, tr("This must be a table of keys and values, not {text}.", text=quote(raw)))
            return {}
        if known is not None:
            names = list(known)
            unknown = [key for key in raw if key not in names]
            for key in unknown[:_LONGEST_LIST]:
                message = " ".join([tr("Unknown key."), _unknown_key_hint(key, names, place)])
                self.add_problem(f"{place}.{key[:_LONGEST_KEY_SHOWN]}".lstrip("."), message)
        return raw

    def value(self, setting: RuleSetting, table: Mapping[str, Any], place: str = "") -> Any:
        try:
            return setting.kind.read(table.get(setting.key_in_section, setting.default), self.currency)
        except TablekeeperError as error:
            self.add_problem(place + setting.key, str(error))
            return setting.kind.read(setting.default, Currency())

    def check_format(self, version: object) -> None:
        if type(version) is not int or version < 1:
            self.add_problem(
                "format", tr("{text} is not a format. Write format = {now}.", text=quote(version), now=FORMAT)
            )
        elif version > FORMAT:
            self.add_problem("format", tr("Format {text} needs a newer Tablekeeper.", text=quote(version)))

    def rules(self, document: Mapping[str, Any], rules_id: str) -> HouseRules:
        self.check_format(document.get("format", FORMAT))
        tables = {"": self.table(document, "", _TOP_KEYS)}
        for section in _SECTIONS:
            tables[section] = self.table(document.get(section, {}), section, _keys_in(section))
        # The decimals come first, since every amount is read by them.
        self.currency = Currency(decimals=self.value(DECIMALS, tables[DECIMALS.section]))
        fields_by_part: dict[str, Document] = defaultdict(dict, currency={"decimals": self.currency.decimals})
        for setting in (NAME, *SETTINGS):
            if setting is not DECIMALS:
                part, _, field = setting.field.rpartition(".")
                fields_by_part[part][field] = self.value(setting, tables[setting.section])
        parts = {part: build(**fields_by_part[part]) for part, build in _PARTS.items()}
        return HouseRules(id=rules_id, bets=self.bets(document.get("bets", {})), **fields_by_part[""], **parts)

    def bets(self, raw: object) -> dict[str, Bet]:
        tables = self.table(raw, "bets", None)
        if not 1 <= len(tables) <= MOST_BETS:
            self.add_problem(
                "bets", tr("A layout has 1 to {most} bets. Add some, or extend “standard”.", most=MOST_BETS)
            )
            return {}
        return {bet_id: self.bet(bet_id, table) for bet_id, table in tables.items()}

    def bet(self, bet_id: str, raw: object) -> Bet:
        place = f"bets.{bet_id}"
        if not _BET_ID.fullmatch(bet_id):
            self.add_problem(place, tr("A bet’s id is small letters, digits and _, starting with a letter."))
        table = self.table(raw, place, _BET_KEYS)
        problems_before = len(self.problems)
        fields = {setting.field: self.value(setting, table, f"{place}.") for setting in BET_SETTINGS}
        if len(self.problems) == problems_before and fields["minimum"] > fields["maximum"]:
            self.add_problem(f"{place}.min", tr("The minimum is above the maximum."))
        lines = table.get("lines")
        if not isinstance(lines, list) or not 1 <= len(lines) <= MOST_LINES:
            self.add_problem(f"{place}.lines", tr("A bet needs a list of 1 to {most} pay lines.", most=MOST_LINES))
            lines = []
        pay_lines = tuple(self.line(line, f"{place}.lines[{number}]") for number, line in enumerate(lines, 1))
        return Bet(bet_id, pay_lines, **fields)

    def line(self, raw: object, place: str) -> PayLine:
        table = self.table(raw, place, ("when", "pays", "result"))
        if "when" not in table:
            self.add_problem(place, tr("A pay line needs “when”."))
        asked = self.table(table.get("when", {}), f"{place}.when", CONDITIONS)
        when = {name: self.condition_values(name, asked[name], place) for name in asked if name in CONDITIONS}
        return PayLine(when, self.result(table, place))

    def condition_values(self, name: str, raw: object, place: str) -> tuple[Value, ...]:
        known = CONDITIONS[name].values
        longest = max(_LONGEST_LIST, 2 * len(known))
        given = raw if isinstance(raw, list) and 0 < len(raw) <= longest else [raw]
        if known is TWO_RANKS:
            return self.ranks(given, f"{place}.when.{name}")
        values = [value.strip().lower() if isinstance(value, str) else value for value in given]
        for value in values:
            # Compared with their types, because True == 1.
            if not any(type(value) is type(choice) and value == choice for choice in known):
                self.add_problem(f"{place}.when.{name}", _not_a_choice(value, known))
        return tuple(value for value in known if value in values)

    def ranks(self, given: list[object], place: str) -> tuple[Value, ...]:
        chosen = set()
        for raw in given:
            found = _TWO_RANKS.fullmatch(raw.strip().upper().replace("10", "T")) if isinstance(raw, str) else None
            if found:
                chosen.add(two_ranks(found.groups()))
            else:
                hint = tr('Write two of A, 2 to 10, J, Q and K together in quotes, like "KQ".')
                self.add_problem(place, " ".join([tr("{text} is not two ranks.", text=quote(raw)), hint]))
        return tuple(ranks for ranks in TWO_RANKS if ranks in chosen)

    def result(self, table: Mapping[str, Any], place: str) -> BetResult:
        pays = table.get("pays")
        result = table.get("result")
        if pays is None and result in ("push", "lose"):
            return BetResult(Outcome(result))
        if pays is None or result not in (None, "win"):
            self.add_problem(place, tr("A pay line needs either “pays”, or a “result” of “push” or “lose”."))
            return BetResult(Outcome.LOSE)
        if pays == "":
            self.add_problem(f"{place}.pays", tr("Enter a price, like 8 to 1."))
            return BetResult(Outcome.LOSE)
        try:
            return BetResult(Outcome.WIN, read_odds(_price_text(pays)))
        except TablekeeperError as error:
            self.add_problem(f"{place}.pays", str(error))
            return BetResult(Outcome.LOSE)
