"""The dealers and tables that the files name, so that a misspelt filter is refused instead of passing as clean."""

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.errors import Unreadable
from tablekeeper.text import distinct_names, person_key, quote, tr

_MOST_LISTED = 40


class KnownNames:
    """Every dealer and table of the shoes added so far."""

    def __init__(self) -> None:
        self._dealers: set[str] = set()
        self._tables: set[str] = set()

    def add(self, shoe: AuditedShoe) -> None:
        self._tables.add(shoe.table_name)
        self._dealers.update(coup.dealer for coup in shoe.coups)
        self._dealers.update(finding.where.dealer for finding in shoe.findings)
        self._dealers.update(correction.where.dealer for correction in shoe.corrections)

    def refusal(self, wanted: Filter) -> Unreadable | None:
        """The error for a filter that names an unknown dealer or table."""
        if _is_unknown(wanted.dealer, self._dealers):
            known = _listed(self._dealers)
            detail = tr("The dealers are: {names}.", names=known) if known else tr("The records name no dealer.")
            return Unreadable(tr("No dealer is called {name}.", name=quote(wanted.dealer)), detail)
        if _is_unknown(wanted.table, self._tables):
            known = _listed(self._tables)
            detail = tr("The tables are: {names}.", names=known) if known else tr("The records name no table.")
            return Unreadable(tr("No table is called {name}.", name=quote(wanted.table)), detail)
        return None


def _is_unknown(name: str, known: set[str]) -> bool:
    return bool(name) and person_key(name) not in map(person_key, known)


def _listed(names: set[str]) -> str:
    return ", ".join(map(quote, distinct_names(sorted(names))[:_MOST_LISTED]))
