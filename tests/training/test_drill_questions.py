"""Every kind of question, against answers worked out here from the rules of the game."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from dealer import coup_of, house
from tablekeeper.betting.bets import Wager
from tablekeeper.errors import Refusal
from tablekeeper.game.cards import read_cards
from tablekeeper.game.coup import Coup, deal
from tablekeeper.house.limits import breaches
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.money import Currency
from tablekeeper.training import bank
from tablekeeper.training.coups import DECISIONS, coup_at
from tablekeeper.training.method import odds_method
from tablekeeper.training.primers import pay_tables, primer
from tablekeeper.training.questions import WINNER, Question, SettlingStep, write_steps
from tablekeeper.training.skills import Level, Skill

STANDARD = load_rules()
# Banker's total, then D for a draw: when Player stood, and against a third card of 0 to 9.
TABLEAU = ["DDDDDDDDDDD"] * 3 + ["DDDDDDDDD-D", "D--DDDDDD--", "D----DDDD--", "-------DD--", "-----------"]
ODD_HOUSES = {
    "one deck": "decks = 1",
    "one stake": "[bets.banker]\nmin = 25\nmax = 25\n[bets.player]\nmin = 25\nmax = 25",
    "strict": "[table]\nseats = [1]\n[bets.odd]\nlines = [{ when = { margin = 9, same_pairs = true }, pays = '1:3' }]",
}


def posed(skill, cards="", *wagers, rules=STANDARD, **facts):
    return bank.pose(Question(skill, coup_of(cards), tuple(Wager(*each) for each in wagers), **facts), rules)


def test_the_public_ids_never_change():
    assert " ".join(Skill) == "total third-card call commission payout layout spot-error roads stack"
    assert " ".join(Level) == "round mixed awkward chips"


def test_each_of_the_88_decisions_can_be_dealt_and_is_marked_by_the_tableau():
    assert len(set(DECISIONS)) == 88
    for decision in DECISIONS:
        coup = coup_at(decision, Random(1))
        assert deal(coup.cards) == (coup, ())
        assert sum(card.value for card in coup.banker) % 10 == decision.total
        assert [card.value for card in coup.player[2:]] == ([] if decision.third is None else [decision.third])
        draws = TABLEAU[decision.total][0 if decision.third is None else decision.third + 1] == "D"
        assert bank.pose(Question(Skill.THIRD_CARD, coup), STANDARD).answer == ("banker" if draws else "none")


@pytest.mark.parametrize("name", [*SHIPPED, *ODD_HOUSES])
def test_every_cell_gives_a_question_that_the_table_would_accept(name, tmp_path):
    rules, rng = house(tmp_path, ODD_HOUSES[name]) if name in ODD_HOUSES else load_rules(name), Random(name)
    for skill in (skill for skill in Skill if not bank.why_unavailable(skill, rules)):
        assert all(primer(skill, rules))
        for cell in bank.cells(skill, rules):
            question = bank.make(skill, cell, rules, rng.choice(list(Level)), rng)
            asked = bank.pose(question, rules)
            assert asked.cell == cell or name in ODD_HOUSES
            assert asked.is_right(asked.answer) and asked.reason
            assert not breaches(question.wagers, rules)
            assert max(Counter(question.coup.cards).values(), default=0) <= rules.decks
            assert len({choice.key for choice in asked.choices}) == len({choice.text for choice in asked.choices})


def test_a_seed_gives_one_paper():
    for skill in Skill:
        first = bank.questions(skill, 6, 3, STANDARD)
        assert first == bank.questions(skill, 6, 3, STANDARD) != bank.questions(skill, 6, 4, STANDARD)


def test_payouts_cover_every_price_of_every_bet():
    rules = load_rules("side-bets")
    cells = bank.cells(Skill.PAYOUT, rules)
    assert {cell.partition(":")[0] for cell in cells} == set(rules.bets)
    assert {"tiger_pair:4", "tiger_pair:20", "tiger_pair:100", "banker:1/2", "banker_bonus:push"} <= set(cells)


def test_levels_go_from_round_stakes_to_awkward_ones():
    def stakes(level):
        return {each.wagers[0].stake // 100 for each in bank.questions(Skill.COMMISSION, 80, 1, STANDARD, level)}

    assert stakes(Level.ROUND) <= {5, 10, 20, 25, 30, 40, 50, 100, 200, 250, 300, 400, 500, 1000}
    assert {stake % 10 for stake in stakes(Level.MIXED)} == {0, 5}
    assert all(stake % 5 for stake in stakes(Level.AWKWARD))


def test_there_is_no_commission_drill_without_commission():
    with pytest.raises(Refusal, match="charge no commission"):
        bank.questions(Skill.COMMISSION, 1, 1, load_rules("half-on-six"))


def test_a_total_is_explained():
    asked = bank.pose(Question(Skill.TOTAL, Coup(read_cards("7 8 K")), about="player"), STANDARD)
    assert asked.answer == "5"
    assert asked.reason == "7 + 8 + 0 = 15. Only the last digit counts: 5. Tens and court cards count 0."


def test_the_call_is_the_house_script_and_moves_about():
    places = set()
    for salt in range(24):
        asked = posed(Skill.CALL, "2 K 3 4 7", salt=salt)
        assert asked.show(asked.answer) == "“Player shows two. Card for Banker.”"
        assert "“Player shows two. Banker stands. Banker, four over two.”" in [each.text for each in asked.choices]
        places.add([each.id for each in asked.choices].index(asked.answer))
    assert places == {0, 1, 2, 3}
    assert posed(Skill.CALL, "2 K 3 4 7 5", about=WINNER).answer == "banker"


@pytest.mark.parametrize(
    ("rules", "cards", "bet", "stake", "paid"),
    [
        ("standard", "2 K 3 4 7 5", "banker", 13500, "128.25"),
        ("standard", "2 K 3 4 7 5", "player", 13500, "-135.00"),
        ("standard", "K K 7 7", "banker", 5000, "0.00"),
        ("commission-boxes", "2 K 3 4 7 5", "banker", 1200, "12.00"),
        ("half-on-six", "K K 5 6 K", "banker", 3500, "17.50"),
        ("half-on-six", "K K 5 6 K", "number_6", 700, "42.00"),
        ("seven-pushes", "K K 6 2 5", "banker", 10000, "0.00"),
    ],
)
def test_a_payout_is_what_crosses_the_table(rules, cards, bet, stake, paid):
    assert posed(Skill.PAYOUT, cards, ("1", bet, stake), rules=load_rules(rules)).answer == paid


def test_commission_comes_with_its_mental_method():
    asked = posed(Skill.PAYOUT, "K K 7 9", ("1", "banker", 13500))
    assert asked.method == (
        "A tenth of 135 is 13.50; half of that is 6.75.",
        "Or stack by stack: 5 on 100 + 1.25 on 25 + 0.50 on 10.",
        "Take that from the win: 135 − 6.75 = 128.25.",
    )
    rounded = posed(Skill.COMMISSION, "K K 7 9", ("1", "banker", 1200), rules=load_rules("commission-boxes"))
    assert (rounded.answer, rounded.method[-1]) == ("0.75", "It rounds to 0.75.")


@pytest.mark.parametrize(
    ("odds", "method"),
    [
        ("8", "Double it three times: 70, 140, 280."),
        ("11", "Ten times, plus the stake: 350 + 35 = 385."),
        ("5/2", "Double the stake and add half of it: 70 + 17.50 = 87.50."),
        ("45", "Split it up: 35 × 40 + 35 × 5 = 1,400 + 175 = 1,575."),
        ("6", "Split it up: 30 × 6 + 5 × 6 = 180 + 30 = 210."),
        ("0.54", "Split it up: 35 × 0.5 + 35 × 0.04 = 17.50 + 1.40 = 18.90."),
        ("2/7", "Divide by 7 to get 5, then multiply by 2: 10."),
    ],
)
def test_each_price_has_a_mental_method(odds, method):
    assert odds_method(3500, Fraction(odds), Currency()) == method


def test_a_layout_is_settled_losers_first_and_seat_by_seat():
    wagers = [("1", "banker", 10000), ("2", "player", 5000), ("2", "tie", 500), ("5", "banker", 2000)]
    asked = posed(Skill.LAYOUT, "K K 7 9", *wagers)
    player, tie = SettlingStep("2", "player", -5000), SettlingStep("2", "tie", -500)
    first, last = SettlingStep("1", "banker", 9500), SettlingStep("5", "banker", 1900)

    def fault(*steps):
        return asked.fault(write_steps(steps, STANDARD))

    assert fault(player, tie, first, last) == fault(tie, player, first, last) == ""
    assert fault(first, player, tie, last).startswith("Seat 2, Player 50 comes before Seat 1, Banker 100.")
    assert fault(player, tie, last, first).startswith("Seat 1, Banker 100 comes before Seat 5, Banker 20.")
    assert fault(player, first, last).startswith("Seat 2, Tie 5.")
    overpaid = write_steps([player, tie, first, SettlingStep("5", "banker", 2000)], STANDARD)
    assert "Pay 19.00" in asked.fault(overpaid) and "A tenth of 20" in asked.method_for(overpaid)[0]


def test_a_push_may_be_left_or_passed_over_but_not_taken():
    asked, paid = (
        posed(Skill.LAYOUT, "K K 7 7", ("1", "banker", 10000), ("2", "tie", 500)),
        SettlingStep("2", "tie", 4000),
    )
    steps = [[paid], [paid, SettlingStep("1", "banker", 0)], [SettlingStep("1", "banker", -10000), paid]]
    assert [asked.is_right(write_steps(each, STANDARD)) for each in steps] == [True, True, False]


@pytest.mark.parametrize(
    ("player", "banker", "paid", "answer"),
    [
        ("2 3 8", "K 3 5", 9500, "cards"),
        ("2 3 6", "K 6", 9500, "cards"),
        ("K 6 4", "K 7", 9500, "cards"),
        ("2 3 7", "K 4 5", 10000, "wager:0"),
        ("2 3 7", "K 4 5", 9500, "none"),
    ],
)
def test_the_first_error_is_found_from_the_facts(player, banker, paid, answer):
    coup = Coup(read_cards(player), read_cards(banker))
    question = Question(Skill.SPOT_ERROR, coup, (Wager("1", "banker", 10000),), paid=(paid,))
    assert bank.pose(question, STANDARD).answer == answer


@pytest.mark.parametrize(
    ("road", "results", "answer"),
    [
        ("bead_plate", "BPBPBT", "down"),
        ("bead_plate", "BPBPBTB", "new"),
        ("big_road", "BBP", "new"),
        ("big_road", "BTB", "down"),
        ("big_road", "BBBBBBB", "right"),
        ("big_road", "BPT", "slash"),
        ("big_eye", "PTTB", "none"),
        ("big_eye", "PTTBB", "B"),
        ("big_eye", "PTTBBB", "R"),
        ("small", "PBPB", "R"),
        ("cockroach", "PPBPBP", "B"),
    ],
)
def test_road_marks(road, results, answer):
    assert posed(Skill.ROADS, about=road, results=results).answer == answer


def test_a_beginner_is_told_the_pay_table_and_the_rounding():
    rules = load_rules("commission-boxes")
    (table,) = pay_tables(posed(Skill.PAYOUT, "K K 7 9", ("1", "banker_bonus", 500), rules=rules))
    assert "Banker wins by 9: 30 to 1" in table.splitlines()
    assert primer(Skill.COMMISSION, rules)[0] == "Commission is rounded up to a multiple of 0.25."


def test_a_stake_never_runs_into_the_number_in_a_bets_name():
    asked = posed(Skill.PAYOUT, "K K 7 9", ("1", "dragon_7", 2500), rules=load_rules("seven-pushes"))
    assert asked.prompt == "Seat 1, Dragon 7 (stake 25): what do you pay?"


def test_the_reason_for_a_derived_mark_names_its_colour():
    for question in bank.questions(Skill.ROADS, 120, 1, STANDARD):
        asked = bank.pose(question, STANDARD)
        if asked.answer in ("R", "B"):
            assert asked.reason.endswith({"R": "red.", "B": "blue."}[asked.answer])
