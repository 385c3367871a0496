"""Events as a journal stores them. The bodies are written out, because a default is part of the format."""

import msgspec
import pytest

from dealer import coup_of
from tablekeeper.game.cards import CARDS
from tablekeeper.game.coup import Hand
from tablekeeper.game.misdeal import Remedy
from tablekeeper.table import events as e
from tablekeeper.table.pit import Pit

STORED = [
    (e.CardDealt(Hand.PLAYER, CARDS["Kh"]), b'{"event":"CardDealt","hand":"player","card":"Kh"}'),
    (e.Burned(None, 0), b'{"event":"Burned"}'),
    (e.FaceUpRuled(CARDS["7"], Remedy.BURN, 0, ""), b'{"event":"FaceUpRuled","card":"7","remedy":"burn"}'),
    (e.PinTried("Ann", 5, False), b'{"event":"PinTried","name":"Ann","second":5}'),
    (e.TrayCounted(((100, 2),), False), b'{"event":"TrayCounted","chips":[[100,2]]}'),
    (
        e.PaymentsRecorded(1, (e.RecordedGain("1", "tie", 5),)),
        b'{"event":"PaymentsRecorded","number":1,"moved":[["1","tie",5]]}',
    ),
    (
        e.CoupVoided(1, coup_of("2"), "Why", "", 0),
        b'{"event":"CoupVoided","number":1,"coup":{"player":["2"],"banker":[]},"reason":"Why"}',
    ),
    (
        e.CoupAmended(1, coup_of("2"), (), "Why", False, ""),
        b'{"event":"CoupAmended","number":1,"coup":{"player":["2"],"banker":[]},"payouts":[],"reason":"Why"}',
    ),
]


@pytest.mark.parametrize(("event", "body"), STORED, ids=[type(event).__name__ for event, _ in STORED])
def test_an_event_is_stored_without_its_defaults_and_read_back_with_them(event, body):
    assert (e.encode(event), e.decode(body)) == (body, event)


def test_a_record_with_an_unknown_card_is_not_read():
    with pytest.raises(msgspec.ValidationError, match="not a card"):
        e.decode(b'{"event":"CardDealt","hand":"player","card":"X"}')


def test_a_pit_stored_empty_is_a_real_table_with_no_wrong_pins():
    pit = msgspec.json.decode(b"{}", type=Pit)
    assert (pit.simulated, pit.wrong_pins, pit.wrong_pin_second) == (False, 0, 0)
