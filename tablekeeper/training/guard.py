"""Ask for a supervisor's PIN before a protected training action, if the table has any supervisors."""

from tablekeeper.errors import NeedsSupervisor, Refusal
from tablekeeper.keeper import Keeper, Signature
from tablekeeper.table.words import LONGEST_NAME, plain_words
from tablekeeper.text import tr


def authorise(keeper: Keeper | None, signature: Signature | None) -> str:
    """Who allowed it, or a `Refusal`. `keeper` is None if the table's journal would not open, which allows nothing."""
    if keeper is None:
        raise Refusal(
            tr("Supervisors cannot be checked, because the table’s journal is not open."), tr("Open it first.")
        )
    if not keeper.table.pit.supervisors:
        return plain_words(signature.name, LONGEST_NAME) if signature else ""
    if signature is None:
        raise NeedsSupervisor(tr("This needs a supervisor’s name and PIN."))
    return keeper.authorise(signature)
