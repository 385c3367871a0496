"""Following cards through a run of pictures."""

import pytest

from drawn_cards import RATE, SKIN, Lying, felt, laid
from tablekeeper.camera.reader import CardReader
from tablekeeper.camera.sight import Flaw, Region
from tablekeeper.camera.watcher import Watcher
from tablekeeper.game.coup import Hand


class Film:
    def __init__(self):
        self.watcher = Watcher(CardReader())
        self.frames = 0

    def show(self, picture, seconds=0.4):
        for _ in range(round(seconds * RATE)):
            self.frames += 1
            self.sight = self.watcher.watch(picture, self.frames / RATE)
        return [f"{card.hand[0]}:{card.card}{'' if card.sure else '?'}" for card in self.sight.cards]


@pytest.fixture
def film():
    made = Film()
    made.show(felt())
    return made


def test_a_card_is_taken_only_once_it_has_lain_still(film):
    for x in range(900, 300, -90):
        assert film.show(felt(Lying("9h", x, 300)), 0.1) == []
    assert film.show(felt(Lying("9h", 300, 300)), 0.3) == ["p:9h"]


def test_an_unchanged_picture_is_not_read_again(film):
    film.show(felt(*laid("9h", "2c")))
    readings = film.watcher.readings
    for seed in range(5):
        film.show(felt(*laid("9h", "2c"), seed=seed * 7), 0.2)
    assert film.watcher.readings == readings


def test_covering_nudging_and_squaring_up_add_nothing(film):
    first, second, other = laid("9h Ks", "2c")
    film.show(felt(first, second, other))
    film.show(felt(first, second, other, hand=(200, 240)), 1.2)
    film.show(felt(first._replace(x=180, y=400, angle=20), second, other))
    assert film.show(felt(first._replace(x=330, y=250), second, other), 1.2) == ["p:9h", "p:Ks", "b:2c"]
    assert film.sight.deal == 0


def test_a_second_equal_card_is_another_card(film):
    film.show(felt(*laid("9h")))
    film.show(felt(*laid("9h", "9h")))
    assert film.show(felt(*laid("9h 9h", "9h"))) == ["p:9h", "b:9h", "p:9h"]


def test_a_card_moved_to_the_other_hand_is_the_same_card(film):
    film.show(felt(*laid("9h", "2c")))
    assert film.show(felt(*laid("", "2c 9h"))) == ["b:9h", "b:2c"]


def test_a_card_outside_both_areas_is_not_taken(film):
    film.watcher.areas = {Hand.PLAYER: Region(0, 0, 0.4, 1), Hand.BANKER: Region(0.6, 0, 1, 1)}
    assert film.show(felt(Lying("5c", 640, 300), *laid("9h"))) == ["p:9h"]


def test_a_doubtful_card_gets_a_picture_only_after_the_reader_has_tried_again(film):
    covered = felt(Lying("7h", 300, 300), hand=(400, 440))
    assert film.show(covered) == ["p:7h?"]
    assert not film.sight.cards[0].picture
    film.show(covered, 1.3)
    assert film.sight.cards[0].picture.startswith(b"\xff\xd8")
    assert film.show(felt(Lying("7h", 300, 300))) == ["p:7h"]


def test_the_deal_ends_when_the_felt_is_bare_and_not_when_a_hand_covers_it(film):
    film.show(felt(*laid("9h")))
    film.show(felt(*laid("9h"), hand=(200, 240)), 2)
    assert film.sight.deal == 0
    assert film.show(felt(), 0.7) == []
    assert film.sight.deal == 1


def test_cards_that_were_covered_for_long_come_back_as_the_same_cards(film):
    film.show(felt(*laid("9h", "2c")))
    before = film.sight.cards
    film.show(felt(colour=SKIN), 3.6)
    assert film.sight.deal == 1
    film.show(felt(*laid("9h", "2c")))
    assert film.sight.cards == before


def test_another_deal_with_no_bare_moment_between_is_known_for_one(film):
    film.show(felt(*laid("9h Ks", "2c 3d")))
    assert film.show(felt(*laid("4c"))) == ["p:4c"]
    assert film.sight.deal == 1


def test_beside_a_sure_card_a_flaw_is_named_only_once_another_has_stayed_unread(film, monkeypatch):
    monkeypatch.setattr("tablekeeper.camera.watcher.flaw_of", lambda picture, cards: Flaw.FAR)
    one_covered = felt(Lying("7h", 300, 300), Lying("2c", 900, 300), hand=(400, 440))
    assert sorted(film.show(one_covered)) == ["b:2c", "p:7h?"]
    assert film.sight.flaw is None
    film.show(one_covered, 1.3)
    assert film.sight.flaw is Flaw.FAR
