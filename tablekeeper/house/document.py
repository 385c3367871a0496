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
from tablekeeper.game.misdeal import Remedies
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.settings import BET_SETTINGS, DECIMALS, NAME, SETTINGS, RuleSetting
from tablekeeper.money import Currency
from tablekeeper.text import quote, suggest, tr

FORMAT = 1
MOST_BETS = 60
MOST_LINES = 60
_LONGEST_LIST = 50

Document = dict[str, Any]

_PARTS = {"currency": Currency, "terms": Terms, "names": Names, "script": Script, "remedies": Remedies}
_SECTIONS: dict[str, list[str]] = defaultdict(list)
for _setting in SETTINGS:
    _SECTIONS[_setting.key.rpartition(".")[0]].append(_setting.key.rpartition(".")[2])
_TOP_KEYS = ["format", "extends", "name", "bets", *_SECTIONS.pop(""), *_SECTIONS]


def to_document(rules: HouseRules) -> Document:
    """Every setting written out, so that the document needs nothing else and no default can change it."""
    document: Document = {"format": FORMAT, "name": rules.name}
    for setting in SETTINGS:
        section, _, key = setting.key.rpartition(".")
        table = document.setdefault(section, {}) if section else document
        table[key] = setting.kind.write(attrgetter(setting.field)(rules), rules.currency)
    document["bets"] = {
        bet.id: {each.key: each.kind.write(getattr(bet, each.field), rules.currency) for each in BET_SETTINGS}
        | {"lines": [write_line(line) for line in bet.lines]}
        for bet in rules.bets.values()
    }
    return document


def write_line(line: PayLine) -> Document:
    when = {name: values[0] if len(values) == 1 else list(values) for name, values in line.when.items()}
    if line.result.outcome is Outcome.WIN:
        return {"when": when, "pays": write_odds(line.result.pays)}
    return {"when": when, "result": line.result.outcome.value}


def from_document(
    document: Mapping[str, Any], rules_id: str, source: str = "", problems: Iterable[Problem] = ()
) -> HouseRules:
    """Raises one `RulesError` with every problem, after any `problems` already found."""
    rules, found = read_document(document, rules_id)
    if found := [*problems, *found]:
        raise RulesError(source or rules_id, found)
    return rules


def read_document(document: Mapping[str, Any], rules_id: str) -> tuple[HouseRules, list[Problem]]:
    """The rules with a default in place of each problem. Until there are none, they are fit only for a preview."""
    reader = _DocumentReader()
    return reader.rules(document, rules_id), reader.problems


def _hint(key: str, known: list[str], place: str) -> str:
    if key in CONDITIONS and ".lines[" in place:
        return tr("It belongs inside “when”.")
    if key in ("format", "extends", "decks") or (key == "name" and not place.startswith("bets")):
        return tr("It belongs at the top of the file, above the first [section].")
    homes = [each.key for each in SETTINGS if each.key.rpartition(".")[2] == key and ".lines[" not in place]
    return tr("It belongs at {place}.", place=" / ".join(homes)) if homes else suggest(key, known)


class _DocumentReader:
    """Notes each problem and carries on with the default, so that one reading finds them all."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.currency = Currency()

    def fault(self, place: str, message: str) -> None:
        self.problems.append(Problem(place, message))

    def table(self, raw: object, place: str, known: Iterable[str] | None) -> Mapping[str, Any]:
        if not isinstance(raw, Mapping):
            self.fault(place, tr("This must be a table of keys and values, not {text}.", text=quote(raw)))
            return {}
        if known is not None:
            names = list(known)
            for key in [key for key in raw if key not in names][:_LONGEST_LIST]:
                self.fault(f"{place}.{key[:60]}".lstrip("."), f"{tr('Unknown key.')} {_hint(key, names, place)}")
        return raw

    def value(self, setting: RuleSetting, table: Mapping[str, Any], place: str = "") -> Any:
        try:
            return setting.kind.read(table.get(setting.key.rpartition(".")[2], setting.default), self.currency)
        except TablekeeperError as error:
            self.fault(place + setting.key, str(error))
            return setting.kind.read(setting.default, Currency())

    def rules(self, document: Mapping[str, Any], rules_id: str) -> HouseRules:
        version = document.get("format", FORMAT)
        if type(version) is not int or version < 1:
            self.fault("format", tr("{text} is not a format. Write format = {now}.", text=quote(version), now=FORMAT))
        elif version > FORMAT:
            self.fault("format", tr("Format {text} needs a newer Tablekeeper.", text=quote(version)))
        tables = {"": self.table(document, "", _TOP_KEYS)}
        tables |= {name: self.table(document.get(name, {}), name, keys) for name, keys in _SECTIONS.items()}
        self.currency = Currency(decimals=self.value(DECIMALS, tables["money"]))
        fields: dict[str, Document] = defaultdict(dict, currency={"decimals": self.currency.decimals})
        for setting in (NAME, *SETTINGS):
            if setting is not DECIMALS:
                part, _, name = setting.field.rpartition(".")
                fields[part][name] = self.value(setting, tables[setting.key.rpartition(".")[0]])
        parts = {part: build(**fields[part]) for part, build in _PARTS.items()}
        return HouseRules(id=rules_id, bets=self.bets(document.get("bets", {})), **fields[""], **parts)

    def bets(self, raw: object) -> dict[str, Bet]:
        tables = self.table(raw, "bets", None)
        if not 1 <= len(tables) <= MOST_BETS:
            self.fault("bets", tr("A layout has 1 to {most} bets. Add some, or extend “standard”.", most=MOST_BETS))
            return {}
        return {bet_id: self.bet(bet_id, table) for bet_id, table in tables.items()}

    def bet(self, bet_id: str, raw: object) -> Bet:
        place = f"bets.{bet_id}"
        if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", bet_id):
            self.fault(place, tr("A bet’s id is small letters, digits and _, starting with a letter."))
        table = self.table(raw, place, ["lines", "remove", *(each.key for each in BET_SETTINGS)])
        before = len(self.problems)
        fields = {each.field: self.value(each, table, f"{place}.") for each in BET_SETTINGS}
        if len(self.problems) == before and fields["minimum"] > fields["maximum"]:
            self.fault(f"{place}.min", tr("The minimum is above the maximum."))
        lines = table.get("lines")
        if not isinstance(lines, list) or not 1 <= len(lines) <= MOST_LINES:
            self.fault(f"{place}.lines", tr("A bet needs a list of 1 to {most} pay lines.", most=MOST_LINES))
            lines = []
        read = tuple(self.line(line, f"{place}.lines[{number}]") for number, line in enumerate(lines, 1))
        return Bet(bet_id, read, **fields)

    def line(self, raw: object, place: str) -> PayLine:
        table = self.table(raw, place, ("when", "pays", "result"))
        if "when" not in table:
            self.fault(place, tr("A pay line needs “when”."))
        asked = self.table(table.get("when", {}), f"{place}.when", CONDITIONS)
        when = {name: self.wanted(name, asked[name], place) for name in asked if name in CONDITIONS}
        return PayLine(when, self.result(table, place))

    def wanted(self, name: str, raw: object, place: str) -> tuple[Value, ...]:
        known = CONDITIONS[name].values
        given = raw if isinstance(raw, list) and 0 < len(raw) <= _LONGEST_LIST else [raw]
        values = [value.strip().lower() if isinstance(value, str) else value for value in given]
        for value in values:
            # Compared with their types, because True == 1.
            if not any(type(value) is type(each) and value == each for each in known):
                hint = suggest(value if isinstance(value, str) else "", [str(each).lower() for each in known])
                if str(value).lower() in [str(each).lower() for each in known]:
                    hint = tr("Write it without quotes or decimals.")
                self.fault(
                    f"{place}.when.{name}", f"{tr('{text} is not one of the choices.', text=quote(value))} {hint}"
                )
        return tuple(value for value in known if value in values)

    def result(self, table: Mapping[str, Any], place: str) -> BetResult:
        pays, result = table.get("pays"), table.get("result")
        if pays is None and result in ("push", "lose"):
            return BetResult(Outcome(result))
        if pays is None or result not in (None, "win"):
            self.fault(place, tr("A pay line needs either “pays”, or a “result” of “push” or “lose”."))
            return BetResult(Outcome.LOSE)
        if pays == "":
            self.fault(f"{place}.pays", tr("Enter a price, like 8 to 1."))
            return BetResult(Outcome.LOSE)
        try:
            ordinary = isinstance(pays, Decimal) and pays.is_finite() and abs(pays.adjusted()) < 20
            return BetResult(Outcome.WIN, read_odds(f"{pays:f}" if ordinary else str(pays)))
        except TablekeeperError as error:
            self.fault(f"{place}.pays", str(error))
            return BetResult(Outcome.LOSE)
