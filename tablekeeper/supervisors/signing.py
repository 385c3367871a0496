"""Checking a supervisor's name and PIN."""

from typing import NamedTuple

from tablekeeper.errors import NeedsSupervisor, Refusal
from tablekeeper.pins import pin_is_right, seconds_to_wait
from tablekeeper.supervisors.computer import Computer
from tablekeeper.supervisors.listing import SupervisorList
from tablekeeper.table.events import PinTried
from tablekeeper.table.pit import Pit
from tablekeeper.text import quote, tr, trn


class Signature(NamedTuple):
    """Who rules. The PIN matters once a supervisor is enrolled."""

    name: str
    pin: str = ""


def required_signature(signature: Signature | None) -> Signature:
    """The signature, or a refusal that asks for one."""
    if signature is None:
        raise NeedsSupervisor(tr("This needs a supervisor’s name and PIN."))
    return signature


def try_pin(pit: Pit, signature: Signature, second: int) -> PinTried:
    """Whether the PIN is right, at Unix time `second`. An unknown name, or a try made too soon, is refused."""
    supervisor = pit.supervisor(signature.name)
    if supervisor is None:
        raise Refusal(tr("No supervisor is called {name}.", name=quote(signature.name)))
    if wait := seconds_to_wait(pit, second):
        raise Refusal(tr("Too many wrong PINs."), trn("Wait {n} second.", "Wait {n} seconds.", wait))
    return PinTried(supervisor.name, second, pin_is_right(supervisor, signature.pin))


def try_computers_pin(computer: Computer, signature: Signature, second: int) -> PinTried:
    """As `try_pin`, with the wrong tries counted for the whole computer."""
    tried = try_pin(computer.read().pit, signature, second)
    # A right PIN is counted too, then cleared. Otherwise a list that cannot be written would allow endless guesses.
    computer.change(lambda listed: listed.after_wrong_pin(second))
    if tried.right:
        computer.change(SupervisorList.after_right_pin)
    return tried


def proved_name(tried: PinTried) -> str:
    """The supervisor's name if the PIN was right; otherwise a `Refusal`."""
    if not tried.right:
        raise Refusal(tr("That is not the PIN of {name}.", name=tried.name))
    return tried.name
