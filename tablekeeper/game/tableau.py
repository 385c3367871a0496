"""The third-card rules. They are the same in every house, so they are code."""

_ANY = frozenset(range(10))

# Banker's total -> the values of Player's third card against which Banker draws.
BANKER_DRAWS_AGAINST: dict[int, frozenset[int]] = {
    0: _ANY,
    1: _ANY,
    2: _ANY,
    3: _ANY - {8},
    4: frozenset(range(2, 8)),
    5: frozenset(range(4, 8)),
    6: frozenset({6, 7}),
    7: frozenset(),
}


def is_natural(two_card_total: int) -> bool:
    return two_card_total >= 8


def player_draws(total: int) -> bool:
    return total <= 5


def banker_draws(total: int, player_third: int | None) -> bool:
    """`player_third` is the value of Player's third card, or None if Player stood."""
    return player_draws(total) if player_third is None else player_third in BANKER_DRAWS_AGAINST[total]
