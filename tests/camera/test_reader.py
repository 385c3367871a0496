"""Reading still pictures."""

import json
import struct
import subprocess
import sys
import zlib

import cv2
import numpy as np
import pytest

from drawn_cards import FELT, Lying, felt, laid
from tablekeeper.camera.flaws import flaw_of
from tablekeeper.camera.network import DECK, WEIGHTS
from tablekeeper.camera.reader import CardReader
from tablekeeper.camera.sight import Flaw


@pytest.fixture(scope="module")
def reader():
    return CardReader()


def sure(reader, picture):
    return sorted(seen.card for seen in reader.read(picture) if seen.sure)


def spread(cards, angle=0):
    return [Lying(card, 130 + 255 * (index % 5), 125 + 235 * (index // 5), angle) for index, card in enumerate(cards)]


@pytest.mark.parametrize(("suit", "angle"), [("s", 0), ("h", 180), ("d", 90), ("c", 17)])
def test_every_card_is_read_whichever_way_it_lies(reader, suit, angle):
    cards = [card for card in DECK if card.suit == suit]
    assert sure(reader, felt(*spread(cards, angle))) == sorted(cards)


@pytest.mark.parametrize("gap", [0, 3, 20])
def test_equal_cards_side_by_side_are_two_and_never_three(reader, gap):
    assert sure(reader, felt(Lying("9h", 200, 300), Lying("9h", 336 + gap, 300))) == ["9h", "9h"]


def test_foreign_indices_and_card_backs_are_never_sure(reader):
    assert sure(reader, felt(*spread(["Dh", "Ds", "Bc", "Bd", "Vh", "Rs", "1c", "1d", "back", "back"]))) == []


def test_a_felt_with_print_and_chips_shows_no_card(reader):
    picture = felt()
    for index, colour in enumerate([(240, 240, 240), (40, 30, 200), (25, 25, 25)]):
        cv2.circle(picture, (200 + 150 * index, 400), 45, colour, -1)
        cv2.putText(picture, "25", (175 + 150 * index, 412), cv2.FONT_HERSHEY_DUPLEX, 1.2, FELT, 2)
    assert reader.read(picture) == []


def test_a_card_with_one_corner_covered_is_seen_but_not_sure(reader):
    seen = reader.read(felt(Lying("7h", 300, 300), hand=(400, 440)))
    assert [(each.card, each.sure) for each in seen] == [("7h", False)]


def in_the_dark(picture):
    """A sensor's noise is then as strong as the print."""
    return (picture // 40 + np.random.default_rng(1).integers(0, 24, picture.shape)).astype(np.uint8)


@pytest.mark.parametrize(
    ("spoil", "flaw"),
    [
        (lambda picture: picture, None),
        (lambda picture: cv2.resize(picture, None, fx=0.2, fy=0.2, interpolation=cv2.INTER_AREA), Flaw.FAR),
        (in_the_dark, Flaw.DARK),
        (lambda picture: cv2.GaussianBlur(picture, (0, 0), 5), Flaw.BLURRED),
        (lambda picture: np.where(picture[..., 2:] > 90, 255, picture).astype(np.uint8), Flaw.GLARE),
    ],
)
def test_what_to_mend_is_named(reader, spoil, flaw):
    picture = spoil(felt(*laid("9h 3d", "2d")))
    assert flaw_of(picture, reader.read(picture)) is flaw


def test_the_weights_are_small_and_their_record_names_each_licence():
    record = json.loads(WEIGHTS.with_suffix(".json").read_text())
    assert WEIGHTS.stat().st_size <= 2_000_000
    assert all(font["licence"] and font["files"] for font in record["fonts"].values())


def test_the_command_lists_each_card_with_its_box(cli, tmp_path):
    file = tmp_path / "牌.png"
    file.write_bytes(cv2.imencode(".png", felt(Lying("Th", 300, 300)))[1].tobytes())
    status, out, _ = cli("read", file, "--json")
    (picture,) = json.loads(out)["pictures"]
    (card,) = picture["cards"]
    assert (status, picture["file"], card["card"], card["sure"]) == (0, str(file), "Th", True)
    assert card["box"] == pytest.approx([232, 205, 136, 190], abs=6)
    assert cli("read", file)[1] == f"{file}: 10♥\n"


@pytest.mark.parametrize("kind", ["empty", "text", "cut", "folder", "missing"])
def test_a_broken_picture_is_refused_by_name(cli, tmp_path, kind):
    file = tmp_path / "a.jpg"
    contents = {"empty": b"", "text": b"not a picture", "cut": cv2.imencode(".jpg", felt())[1].tobytes()[:4000]}
    if kind in contents:
        file.write_bytes(contents[kind])
    elif kind == "folder":
        file.mkdir()
    status, out, error = cli("read", file, "--json")
    assert (status, out) == (2, "")
    assert str(file) in error


def test_a_huge_picture_is_refused_by_its_header(tmp_path):
    header = b"IHDR" + struct.pack(">IIBBBBB", 20000, 20000, 8, 2, 0, 0, 0)
    small = cv2.imencode(".png", np.zeros((8, 8, 3), np.uint8))[1].tobytes()
    file = tmp_path / "huge.png"
    file.write_bytes(small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])
    # The limit is set as OpenCV loads, which in this process it has done already.
    done = subprocess.run([sys.executable, "-m", "tablekeeper_ui", "read", file], capture_output=True, text=True)
    assert done.returncode == 2
    assert "too large" in done.stderr


def test_without_opencv_the_command_says_what_to_install(cli, monkeypatch):
    monkeypatch.setattr("tablekeeper.camera.find_spec", lambda _: None)
    status, _, error = cli("read", "a.jpg")
    assert status == 2
    assert 'pip install ".[camera]"' in error
