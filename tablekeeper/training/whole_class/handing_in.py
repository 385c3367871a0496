"""Putting this computer's training records in the class's folder."""

import platform
import re
from pathlib import Path

from tablekeeper.files import numbered_name, replacing
from tablekeeper.journal.building import seal_as_copy
from tablekeeper.journal.format import TRAINING
from tablekeeper.training.store import TrainingStore

# Enough of the file's identity to tell apart laptops that have one name.
_IDENTITY_LETTERS = 6


def hand_in(store: TrainingStore, folder: Path) -> Path:
    """Copy the records there, and return the copy. It replaces an earlier copy only if it holds all of that."""
    journal = store.journal
    computer = "-".join(re.findall(r"[A-Za-z0-9]+", platform.node()))
    target = folder / f"training-{computer}-{journal.identity().name[:_IDENTITY_LETTERS]}.db"
    if target.exists() and not journal.holds_all_of(target):
        target = numbered_name(target, "later")
    with replacing(target) as scratch:
        journal.copy_to(scratch)
        seal_as_copy(scratch, TRAINING)
    return target
