"""Supervisors' PINs: a salted slow hash, and the wait after wrong tries."""

import hashlib
import hmac
import os
import re

from tablekeeper.errors import Refusal
from tablekeeper.table.pit import Pit, Supervisor
from tablekeeper.text import tr

FREE_TRIES = 2
LONGEST_WAIT = 300
_COST = 15


def _hash(pin: str, cost: int, salt: bytes) -> str:
    key = hashlib.scrypt(pin.encode(errors="replace"), salt=salt, n=2**cost, r=8, p=1, maxmem=2**27, dklen=32)
    return f"scrypt:{cost}:{salt.hex()}:{key.hex()}"


def new_supervisor(name: str, pin: str) -> Supervisor:
    if not re.fullmatch("[0-9]{4,12}", pin):
        raise Refusal(tr("A PIN is 4 to 12 digits."))
    return Supervisor(name, _hash(pin, _COST, os.urandom(16)))


def pin_is_right(supervisor: Supervisor, pin: str) -> bool:
    _, cost, salt, _ = supervisor.pin_hash.split(":")
    return hmac.compare_digest(_hash(pin, int(cost), bytes.fromhex(salt)), supervisor.pin_hash)


def seconds_to_wait(pit: Pit, second: int) -> int:
    """The wait doubles from five seconds. A clock set back cannot make it longer than it was."""
    if pit.wrong_pins <= FREE_TRIES:
        return 0
    wait: int = min(LONGEST_WAIT, 5 * 2 ** min(pit.wrong_pins - FREE_TRIES - 1, 8))
    return max(0, wait - abs(second - pit.wrong_pin_second))
