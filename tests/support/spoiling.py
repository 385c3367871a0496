"""Seeded cuts and flipped bits, as disks and half-finished copies make them."""

import os
from random import Random

from tablekeeper.journal.copies import read_copies
from tablekeeper.journal.format import TABLE

PAGE = 4096
# TABLEKEEPER_SPOILS sets how many spoilt copies of each file are tried.
TRIES = int(os.environ.get("TABLEKEEPER_SPOILS", "13"))


def flipped(data, place, bit):
    return data[:place] + bytes([data[place] ^ 1 << bit]) + data[place + 1 :]


def spoilt_copies(data, seed, tries=TRIES):
    """(what was done, the bytes). Half of the flips fall on headers, where one bit can hide most."""
    chance = Random(seed)
    pages = range(0, len(data), PAGE)
    yield "cut to 0", b""
    for turn in range(1, tries):
        anywhere = chance.randrange(len(data))
        if turn % 6 == 0:
            size = chance.choice([anywhere, chance.choice(pages), max(0, len(data) - chance.randrange(1, PAGE))])
            yield f"cut to {size}", data[:size]
            continue
        in_file_header = chance.randrange(100)
        in_page_header = chance.choice(pages) + chance.randrange(16)
        in_schema = PAGE - chance.randrange(1, 700)
        place = [anywhere, anywhere, in_file_header, in_page_header, chance.choice([in_schema, anywhere])][turn % 6 - 1]
        place %= len(data)
        bit = chance.randrange(8)
        yield f"bit {bit} of byte {place}", flipped(data, place, bit)


def copies_of(journal, kind=TABLE):
    """The automatic copies that open, the best to go on from last."""
    return [copy.path for copy in read_copies(journal, kind)]
