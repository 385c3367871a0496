"""Ask for a supervisor's PIN before a protected training action, if there are any supervisors."""

from hashlib import sha256

from tablekeeper.errors import Refusal
from tablekeeper.journal.writer import local_now
from tablekeeper.keeper import Keeper
from tablekeeper.supervisors.computer import Computer
from tablekeeper.supervisors.signing import Signature, proved_name, required_signature, try_computers_pin
from tablekeeper.table.words import LONGEST_NAME, plain_words
from tablekeeper.text import tr


def authorise(keeper: Keeper | None, signature: Signature | None) -> str:
    """Who allowed it, or a `Refusal`. `keeper` is None if the table's journal would not open."""
    if keeper:
        return keeper.authorise(signature)
    computer = Computer()
    if not computer.read().supervisors:
        # The journal may hold supervisors that the computer could not read from it.
        raise Refusal(
            tr("Supervisors cannot be checked, because the table’s journal is not open."), tr("Open it first.")
        )
    second = int(local_now().timestamp())
    return proved_name(try_computers_pin(computer, required_signature(signature), second))


def prove_instructor(keeper: Keeper | None, signature: Signature | None) -> str:
    """As `authorise`, but a missing journal is no bar. While a test is open, no other journal can be opened."""
    if keeper is None and not Computer().read().supervisors:
        return plain_words(signature.name, LONGEST_NAME) if signature else ""
    return authorise(keeper, signature)


def pins_digest() -> str:
    """A value that changes whenever the computer's supervisors or their PINs do. It is empty if there are none."""
    hashes = sorted(supervisor.pin_hash for supervisor in Computer().read().supervisors)
    return sha256(" ".join(hashes).encode()).hexdigest()[:16] if hashes else ""
