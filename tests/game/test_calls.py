import pytest

from dealer import coup_of
from tablekeeper.game.calls import Names, Script, calls, explain, explain_banker
from tablekeeper.game.coup import EntryOrder


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ("", "No more bets."),
        ("2", ""),
        ("2 K 3", ""),
        ("2 K 3 4", "Player shows five. Banker has four. Card for Player."),
        ("2 K 3 4 7", "Player shows two. Card for Banker."),
        ("2 K 3 4 7 5", "Banker, nine over two."),
        ("2 K 3 3 8", "Player shows three. Banker stands. Tie, three all."),
        ("K K 6 7", "Player shows six. Banker has seven. Player stands. Banker stands. Banker, seven over six."),
        ("K K 7 A", "Player shows seven. Banker has one. Player stands. Card for Banker."),
        ("K K 7 A 9", "Player, seven over zero."),
        ("K K 8 6", "Player shows eight. Banker has six. Natural eight. Player, eight over six."),
        ("K K 8 9", "Player shows eight. Banker has nine. Natural nine. Banker, nine over eight."),
    ],
)
def test_the_calls_follow_the_cards(cards, said):
    assert " ".join(calls(coup_of(cards), Names(), Script())) == said


def test_a_house_words_its_natural_call_or_has_none():
    coup = coup_of("K K 2 9")
    assert calls(coup, Names(), Script(natural="{hand}, la grande."))[2] == "Banker, la grande."
    assert calls(coup, Names(), Script(natural="")) == (
        "Player shows two.",
        "Banker has nine.",
        "Banker, nine over two.",
    )


def test_a_house_words_its_own_calls():
    script = Script(draw="{hand} takes one on {total}.", stand="{hand} stays on {total}.")
    said = calls(coup_of("K K 7 A"), Names("Punto", "Banco"), script)
    assert said[2:] == ("Punto stays on seven.", "Banco takes one on one.")


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("2 K", "Cards leave the shoe in the order Punto, Banco, Punto, Banco."),
        ("K K 8 9", "Both hands have a natural, so no card is drawn."),
        ("K K 2 9", "Banco has a natural 9, so no card is drawn."),
        ("2 K 3 4", "Punto has 5, and draws on 0 to 5."),
        ("K 2 6 3 4", "Punto stands on 6. Banco draws on 5: when Punto stands, Banco draws on 0 to 5."),
        ("K K 6 7", "Punto stands on 6. Banco stands on 7: when Punto stands, Banco stands on 6 and 7."),
        (
            "2 K 3 3 8",
            "Punto drew on 5. Banco has 3, and draws unless Punto’s third card counts 8. It counts 8, so Banco stands.",
        ),
    ],
)
def test_the_reason_names_the_rule_and_the_houses_hands(cards, reason):
    assert explain(coup_of(cards), Names("Punto", "Banco")) == reason


def test_a_face_down_table_is_told_its_own_order():
    reason = explain(coup_of("2"), Names(), EntryOrder.FACE_DOWN)
    assert reason == "Cards are turned over in the order Player, Player, Banker, Banker."


@pytest.mark.parametrize(
    ("total", "third", "reason"),
    [
        (2, 8, "Banker draws on 2 against any card."),
        (3, 9, "Banker has 3, and draws unless Player’s third card counts 8. It counts 9, so Banker draws."),
        (4, 2, "Banker has 4, and draws if Player’s third card counts 2 to 7. It counts 2, so Banker draws."),
        (5, 0, "Banker has 5, and draws if Player’s third card counts 4 to 7. It counts 0, so Banker stands."),
        (6, 6, "Banker has 6, and draws if Player’s third card counts 6 or 7. It counts 6, so Banker draws."),
        (7, 6, "Banker always stands on 7."),
    ],
)
def test_a_banker_decision_is_explained_by_its_row(total, third, reason):
    assert explain_banker(total, third, Names()) == reason
