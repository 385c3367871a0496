"""Each kind of error is planted in clean shoes, and the audit must find exactly those."""

from decimal import Decimal
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from audits import audited, by_coup, by_row, sheet
from dealer import shuffled_coups
from tablekeeper.audit.checks.shuffle import CardOrder
from tablekeeper.game.cards import read_cards
from tablekeeper.game.coup import Coup, Hand, deal
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.simulation import simulate
from tablekeeper.spreadsheets.writing import write_table

# Each spoils a row, or returns False if it does not suit that coup.
ERRORS = {
    "overpaid": lambda row, coup: row.update(paid=row["paid"] + 5),
    "underpaid": lambda row, coup: row["paid"] > 5 and row.update(paid=row["paid"] - 5),
    "wrong_total": lambda row, coup: row.update(player_total=(row["player_total"] + 1) % 10),
    "wrong_winner": lambda row, coup: row.update(winner="tie" if coup.winner != "tie" else "player"),
    "limit": lambda row, coup: row.update(stake=row["stake"] * 200, paid=row["paid"] * 200),
    "unreadable": lambda row, coup: row.update(stake="lots"),
    "extra_card": lambda row, coup: coup.size == 4 and _lay(row, coup.with_card(Hand.BANKER, read_cards("0")[0])),
    "missing_card": lambda row, coup: len(coup.banker) == 3 and _lay(row, Coup(coup.player, coup.banker[:2])),
}


def _lay(row, coup):
    row.update(player_cards=" ".join(coup.player), banker_cards=" ".join(coup.banker), winner=coup.leader.value)
    row.update(player_total=coup.total(Hand.PLAYER), banker_total=coup.total(Hand.BANKER))


def clean_row(shoe, number, coup):
    """100 on Banker under the standard rules."""
    row = {"shoe": shoe, "coup": number, "bet": "banker", "stake": 100}
    row.update(paid=Decimal(95 if coup.winner == "banker" else 0), collected="yes" if coup.winner == "player" else "no")
    _lay(row, coup)
    return row


def audit_rows(path, rows):
    write_table(path, list(rows[0]), [list(row.values()) for row in rows])
    return audited(path)


@settings(max_examples=30)
@given(
    seed=st.integers(0, 10**6),
    plan=st.dictionaries(st.integers(0, 79), st.sampled_from(list(ERRORS)), max_size=25),
    suffix=st.sampled_from([".csv", ".csv", ".xlsx"]),
)
def test_exactly_the_planted_errors_are_found(tmp_path, seed, plan, suffix):
    rows, planted = [], []
    for shoe in (1, 2):
        for number, coup in enumerate(list(shuffled_coups(seed + shoe))[:40], 1):
            row, kind = clean_row(shoe, number, coup), plan.get(len(rows))
            rows.append(row)
            if kind and ERRORS[kind](row, coup) is not False:
                planted.append((kind, len(rows) + 1))
    assert by_row(audit_rows(tmp_path / f"shoes{suffix}", rows)) == planted


@settings(max_examples=10)
@given(seed=st.integers(0, 10**6), at=st.integers(0, 20), source=st.integers(0, 30))
def test_planted_faults_of_the_shoe_are_found_where_they_start(tmp_path, seed, at, source):
    first, second = (list(shuffled_coups(seed + shoe))[:34] for shoe in (0, 1))
    pack = deal(read_cards("4d 5d 6d 7d 8d 9d"))[0]
    nines = Coup(read_cards("9s 9s"), read_cards("9s 9s"))
    shoes = [first, [*second[:at], *first[source : source + 2], *second[at:]], [nines, pack, nines, nines]]
    rows = [clean_row(shoe, *each) for shoe, coups in enumerate(shoes, 1) for each in enumerate(coups, 1)]
    found = {each[:3] for each in by_coup(audit_rows(tmp_path / "shoes.csv", rows))}
    # The card before a copied run can match by chance, and the run then starts a coup sooner.
    runs = found & {("repeated_run", "2", str(at + 1)), ("repeated_run", "2", str(at))}
    assert len(runs) == 1
    assert found - runs == {("factory_order", "3", "2"), ("impossible_card", "3", "4")}


@pytest.mark.parametrize(
    ("cards", "needed"),
    [("Ks 2d 9h 4c 4s Jd 7h 3c", 6), ("K 2 9 4 4 J 7 3 A Q 8", 9), ("0 2 9 4 4 0 7 3 A 0 8 5 0 6", 12)],
)
def test_the_less_is_known_of_the_cards_the_longer_a_run_must_be(cards, needed):
    earlier = read_cards(cards)
    assert CardOrder(earlier[:needed]).runs_from(CardOrder(earlier)) == [range(needed)]
    assert CardOrder(earlier[: needed - 1]).runs_from(CardOrder(earlier)) == []


def test_honest_shoes_raise_no_flag():
    orders = [CardOrder([card for coup in shuffled_coups(seed) for card in coup.cards]) for seed in range(150)]
    assert [run for earlier, later in pairwise(orders) for run in later.runs_from(earlier)] == []


def test_a_pack_in_falling_order_without_suits_is_one_finding(tmp_path):
    audit = sheet(tmp_path, "shoe,player,banker", "1,K J 9,Q 10 8", "1,7 5 3,6 4 2")
    assert [each for each in by_row(audit) if each[0] == "factory_order"] == [("factory_order", 2)]


@pytest.mark.parametrize("rules", SHIPPED)
def test_a_sample_shift_has_exactly_its_planted_errors(tmp_path, rules):
    made = simulate(tmp_path / "sample.db", 4, 3, load_rules(rules), errors=True)
    audit = audited(made.path)
    assert [(kind, int(shoe), int(coup or 0)) for kind, shoe, coup, _ in by_coup(audit)] == list(made.planted)
    assert {each.kind for each in made.planted} >= {"overpaid", "underpaid", "limit"}
    assert {each.kind for each in audit.corrections} == {"misdeal", "void"}
    assert [period.gap for period in audit.trays] == [0]
