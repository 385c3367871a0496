"""Supervisors' PINs: a salted slow hash, and the wait after wrong tries."""

import hashlib
import hmac
import os
import re

from tablekeeper.errors import Refusal
from tablekeeper.table.pit import Pit, Supervisor
from tablekeeper.text import tr

FREE_TRIES = 2
FIRST_WAIT_SECONDS = 5
LONGEST_WAIT_SECONDS = 300

# Each hash stores its own cost, a power of two, so that raising this leaves old PINs valid.
_SCRYPT_COST = 15
_SCRYPT_BLOCK_SIZE = 8
_SCRYPT_MEMORY_BYTES = 2**27
_KEY_BYTES = 32
_SALT_BYTES = 16


def _hash(pin: str, cost: int, salt: bytes) -> str:
    key = hashlib.scrypt(
        pin.encode(errors="replace"),
        salt=salt,
        n=2**cost,
        r=_SCRYPT_BLOCK_SIZE,
        p=1,
        maxmem=_SCRYPT_MEMORY_BYTES,
        dklen=_KEY_BYTES,
    )
    return f"scrypt:{cost}:{salt.hex()}:{key.hex()}"


def new_supervisor(name: str, pin: str) -> Supervisor:
    """A supervisor ready to enrol, with the PIN hashed under a new salt."""
    if not re.fullmatch("[0-9]{4,12}", pin):
        raise Refusal(tr("A PIN is 4 to 12 digits."))
    return Supervisor(name, _hash(pin, _SCRYPT_COST, os.urandom(_SALT_BYTES)))


def pin_is_right(supervisor: Supervisor, pin: str) -> bool:
    _, cost, salt, _ = supervisor.pin_hash.split(":")
    return hmac.compare_digest(_hash(pin, int(cost), bytes.fromhex(salt)), supervisor.pin_hash)


def seconds_to_wait(pit: Pit, second: int) -> int:
    """How long until a PIN may be tried, at Unix time `second`. The wait doubles with each wrong try."""
    if pit.wrong_pins <= FREE_TRIES:
        return 0
    # The cap keeps the power small, whatever count an edited journal holds.
    doublings = min(pit.wrong_pins - FREE_TRIES - 1, LONGEST_WAIT_SECONDS.bit_length())
    wait: int = min(LONGEST_WAIT_SECONDS, FIRST_WAIT_SECONDS * 2**doublings)
    # Taken either way round, so that a clock set back cannot lengthen the wait.
    elapsed = abs(second - pit.wrong_pin_second)
    return max(0, wait - elapsed)
