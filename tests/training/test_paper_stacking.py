from collections import Counter

import pytest

from dealer import house
from tablekeeper.game.cards import CARDS, RANKS
from tablekeeper.game.shoe import Burn
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.keeper import Keeper
from tablekeeper.table.commands import BurnCards, DealCard, Settle
from tablekeeper.training.coups import Decision
from tablekeeper.training.paper.stacking import make_stack, most_coups


@pytest.mark.parametrize("burn", ["none", "value", "decks"])
@pytest.mark.parametrize("decks", [1, 2, 8])
def test_the_longest_list_can_be_built_from_the_decks_and_dealt_at_the_table(tmp_path, decks, burn):
    rules = house(tmp_path, f'decks = {decks}\n[shoe]\nburn = "{burn}"')
    stack = make_stack(most_coups(rules), 1, rules)
    listed = [card for coup in stack.coups for card in coup.cards]
    named = Counter([*listed, *filter(None, [stack.turned])])
    assert stack.needed == {rank: named[rank] for rank in RANKS}
    spare = list((Counter([CARDS[rank] for rank in RANKS] * 4 * decks) - named).elements())
    shoe = [*filter(None, [stack.turned]), *spare[: stack.burned], *listed, *spare[stack.burned :]]
    assert len(shoe) == 52 * decks
    keeper = Keeper(tmp_path / "table.db", rules)
    if rules.burn is not Burn.NONE:
        keeper.do(BurnCards(shoe[0]))
    while len(keeper.table.played) < len(stack.coups):
        if keeper.do(DealCard(shoe[-keeper.table.shoe_now.left])).coup.complete:
            keeper.do(Settle())
    keeper.close()
    assert tuple(each.coup for each in keeper.table.played) == stack.coups
    assert keeper.table.shoe.left >= 14


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", SHIPPED)
def test_twenty_coups_bring_up_every_decision_at_the_edge_of_a_row(name, seed):
    reached = set(map(Decision.of, make_stack(20, seed, load_rules(name)).coups))
    assert {(3, 7), (3, 8), (3, 9), (4, 1), (4, 2), (4, 7), (4, 8), (5, 3), (5, 4), (5, 7), (5, 8)} <= reached
    assert {(6, 5), (6, 6), (6, 7), (6, 8), (3, None), (4, None), (5, None), (6, None)} <= reached


@pytest.mark.parametrize("seed", range(10))
def test_52_coups_of_eight_decks_cover_banker_3_to_6(seed):
    reached = set(map(Decision.of, make_stack(52, seed, load_rules()).coups))
    assert {(total, third) for total in range(3, 7) for third in (None, *range(10))} <= reached
