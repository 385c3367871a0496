"""The third-card rules. They are the same in every house, so they are code."""

ANY_VALUE = frozenset(range(10))

# Banker's total -> the values of Player's third card against which Banker draws.
BANKER_DRAWS_AGAINST: dict[int, frozenset[int]] = {
    0: ANY_VALUE,
    1: ANY_VALUE,
    2: ANY_VALUE,
    3: ANY_VALUE - {8},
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
    """Whether Banker draws. `player_third` is the value of Player's third card, or None if Player stood."""
    if player_third is None:
        return player_draws(total)
    return player_third in BANKER_DRAWS_AGAINST[total]
