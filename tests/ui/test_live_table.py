import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from dealer import house, shuffled_coups
from tablekeeper.entry.intents import EnterCard
from tablekeeper.game.coup import Hand
from tablekeeper_ui.felt.prompt import Tone
from user import click, keys, touch


def prompt(window):
    return window.screens["table"].felt.prompt.prompt


def cards(window):
    return "".join(window.controller.table.coup.cards)


def banker_net(coup):
    """A Banker wager of 20, by the rules of the game."""
    player, banker = (
        sum(min("A23456789TJQK".index(card[0]) + 1, 10) for card in hand) % 10 for hand in (coup.player, coup.banker)
    )
    return 0 if player == banker else 1900 if banker > player else -2000


def test_a_whole_shoe_by_keys(open_window):
    window, coups = open_window(), list(shuffled_coups(5))
    keys(window, "".join(f"b{seat} b 20<Return>" for seat in "1235678"))
    for coup in coups:
        keys(window, ("x" if coup is coups[-1] else "") + "".join(coup.cards) + "<Return>r")
    table = window.controller.table
    assert [each.coup for each in table.played] == coups
    assert [each.house_net for each in table.played] == [-7 * banker_net(coup) for coup in coups]
    assert len(window.screens["table"].roads.scores) == len(coups)
    keys(window, "n<Return>")
    assert (window.controller.table.shoe_number, window.screens["table"].roads.scores) == (2, [])


def test_coups_by_mouse_alone(open_window):
    window, coups = open_window(), list(shuffled_coups(6, left=380))
    screen = window.screens["table"]
    touch(screen.strip.rack, 500)
    for _ in range(4):
        touch(screen.felt.bets, ("3", "banker"))
    touch(screen.felt.bets, ("5", "tie"))
    touch(screen.strip.rack, 0)
    touch(screen.felt.bets, ("5", "tie"))
    for coup in coups:
        for card in coup.cards:
            QTest.mouseClick(screen.strip.keys[EnterCard(card.rank)], Qt.MouseButton.LeftButton)
        click(screen, "Settle")
        click(screen, "Repeat")
    assert [each.house_net for each in window.controller.table.played] == [-banker_net(coup) for coup in coups]
    keys(window, "2")
    assert cards(window) == "2"


def test_a_coup_by_keypad_alone(open_window):
    window = open_window()
    keys(window, "b1 p 5<Return><KP+9><KP+Period><KP+Slash><KP+Asterisk><KP+Enter>")
    keys(window, "<KP+Plus><KP+1><KP+0><KP+Minus><KP+Plus><KP+Clear>")
    table = window.controller.table
    assert ("".join(table.played[0].coup.cards), cards(window), len(table.wagers)) == ("9TJQ", "A05", 1)


@pytest.mark.parametrize(
    ("typed", "entered"), [("10", "T"), ("1", ""), ("1k0", "K0"), ("aA", "AA"), ("2h3<Backspace>", "2h")]
)
def test_card_keys(open_window, typed, entered):
    keys(window := open_window(), typed)
    assert cards(window) == entered


@pytest.mark.parametrize(
    ("typed", "headline", "entered"),
    [
        ("8kk35", "No more cards.", "8KK3"),
        ("2k3<Return>", "Not yet: Banker is owed a card.", "2K3"),
        ("2b3 banker 100<Return>", "No more bets: the first card is out.", "2"),
        ("k263<Left>4", "This card goes to Banker.", "K263"),
    ],
)
def test_a_refusal_shows_in_place(open_window, typed, headline, entered):
    keys(window := open_window(), typed)
    assert (prompt(window).headline, prompt(window).tone, cards(window)) == (headline, Tone.REFUSAL, entered)
    assert window.screens["table"].dialog is None


def test_touching_a_hand_aims_the_next_card(open_window):
    window = open_window()
    touch(window.screens["table"].felt.hands.views[Hand.BANKER], Hand.BANKER)
    keys(window, "2")
    assert (cards(window), prompt(window).tone) == ("", Tone.REFUSAL)


def test_a_mistyped_wager_stays_to_be_mended(open_window):
    keys(window := open_window(), "b4 banker 100<Return>")
    line = window.screens["table"].bet_line
    assert (line.isVisible(), "no seat" in line.hint.text()) == (True, True)
    keys(window, "<Home><Delete>3<Return>2")
    assert (window.controller.table.wagers[0].seat, cards(window)) == ("3", "2")


def test_a_rank_is_asked_for_only_when_a_wager_depends_on_it(open_window):
    keys(window := open_window(), "0900<Return>b1 pp 5<Return>0900<Return>")
    assert len(window.controller.table.played) == 1
    keys(window, "kk<Return>")
    played = window.controller.table.played[1]
    assert (played.coup.cards, played.payouts[0].net) == (("K", "9", "K", "0"), 5500)


@pytest.mark.parametrize(("typed", "net"), [("494khh", 12500), ("494khs", -500), ("4h9s4hkd", 12500), ("494k", None)])
def test_only_the_suits_that_matter_are_asked_for(open_window, typed, net):
    keys(window := open_window("side-bets"), f"b1 perfect 5<Return>{typed}<Return>")
    assert [each.payouts[0].net for each in window.controller.table.played] == ([net] if net else [])


def test_side_bets_that_do_not_fit_are_one_touch_away(open_window):
    window = open_window("side-bets")
    felt = window.screens["table"].felt
    touch(felt.bets, "3")
    touch(felt.bets, ("3", ""))
    touch(felt.side_bets, "panda_8")
    assert [(each.seat, each.bet, each.stake) for each in window.controller.table.wagers] == [("3b", "panda_8", 2500)]


@pytest.mark.parametrize("rules", ["standard", "half-on-six", "commission-boxes", "seven-pushes", "side-bets"])
def test_every_target_is_at_least_44_pixels(open_window, rules):
    screen = open_window(rules).screens["table"]
    screen.felt.side_bets.toggle("1")
    sizes = [
        spot.place.size()
        for each in (screen.felt.bets, screen.felt.side_bets, screen.strip.rack)
        for spot in each.touch_areas()
    ]
    sizes += [each.size() for each in (*screen.strip.keys.values(), *screen.shoe.buttons.values()) if each.isVisible()]
    assert min(min(size.width(), size.height()) for size in sizes) >= 44


def test_the_first_key_of_a_required_burn_is_the_turned_card(open_window):
    keys(window := open_window("seven-pushes"), "qh")
    assert prompt(window).headline == "Burn 10 cards, then take bets"
    keys(window, "2")
    assert (window.controller.table.shoe_now.left, cards(window)) == (404, "2")


def test_an_impossible_card_has_a_recorded_way_on(open_window, tmp_path):
    keys(window := open_window(house(tmp_path, "decks = 1")), "kkkkk")
    assert "only 4 × K" in prompt(window).headline
    keys(window, "iFrom another deck<Return>")
    assert (cards(window), window.controller.table.corrections[0].event.reason) == ("KKKKK", "From another deck")


def test_pointing_at_a_bead_finds_its_coup(open_window):
    keys(window := open_window(), "9kkk<Return>k8kk<Return>")
    roads = window.screens["table"].roads
    plate = roads.places()[0]
    assert roads.played_at(plate.topLeft() + QPointF(5, plate.height() / 4)).coup.cards == tuple("K8KK")


def test_card_keys_work_after_any_button_or_place(open_window):
    window = open_window()
    for text in ("Cut card", "Check", "Table"):
        click(window, text)
    keys(window, "<Tab>2<F1>k<Escape>3")
    assert cards(window) == "23"


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080)])
def test_repainting_only_what_changed_leaves_nothing_stale(open_window, size):
    window = open_window("commission-boxes", size)
    for typed in ["a", "b1 b 35<Return>", *"2hk03", "<Left>", "4", "<Backspace>", *"475", "<Return>", "r", "9"]:
        keys(window, typed)
        piecemeal = window.screen().grabWindow(window.winId()).toImage()
        window.repaint()
        assert piecemeal == window.screen().grabWindow(window.winId()).toImage(), typed
