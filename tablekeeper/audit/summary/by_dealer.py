"""Adding up by dealer, where one dealer's name may have been typed in several ways."""

from collections import defaultdict
from functools import lru_cache
from typing import TypeVar

from tablekeeper.text import person_key

_Tally = TypeVar("_Tally")
dealer_key = lru_cache(maxsize=4096)(person_key)


class ByDealer(defaultdict[str, _Tally]):
    """Tallies under each dealer's name as it was first spelt. Any other spelling reaches the same tally."""

    def __missing__(self, name: str) -> _Tally:
        key = dealer_key(name)
        for known, tally in self.items():
            if dealer_key(known) == key:
                return tally
        return super().__missing__(name)
