"""Pictures and films of a felt. The ranks are in OpenCV's own font, and the suits are drawn here: the reader was
trained on neither."""

from typing import NamedTuple

import cv2
import numpy as np

from tablekeeper.game.cards import rank_face

WIDTH, HEIGHT = 1280, 720
FELT = (60, 105, 25)
SKIN = (130, 158, 210)
RATE = 10
PLACES = {"player": [(200, 240), (360, 240), (280, 500)], "banker": [(900, 240), (1060, 240), (980, 500)]}
# A face is drawn at three times the size at which it lies.
_FACE = (408, 570)
_PIP_ROWS = {1: [285], 2: [150, 420], 3: [150, 285, 420]}


class Lying(NamedTuple):
    card: str
    x: float
    y: float
    angle: float = 0
    height: int = 190


def _draw_suit(face, suit, x, y, size, ink):
    def at(*points):
        return np.int32([(x + across * size, y + down * size) for across, down in points])

    def disc(across, down, radius):
        cv2.circle(face, at((across, down))[0].tolist(), round(radius * size), ink, -1, cv2.LINE_AA)

    def fill(*points):
        cv2.fillPoly(face, [at(*points)], ink, cv2.LINE_AA)

    if suit == "d":
        fill((0, -0.5), (0.38, 0), (0, 0.5), (-0.38, 0))
    elif suit == "h":
        disc(-0.21, -0.24, 0.23)
        disc(0.21, -0.24, 0.23)
        fill((-0.41, -0.12), (0.41, -0.12), (0, 0.5))
    elif suit == "s":
        disc(-0.2, 0.14, 0.2)
        disc(0.2, 0.14, 0.2)
        fill((-0.37, 0.03), (0.37, 0.03), (0, -0.5))
    else:
        for across, down in ((0, -0.28), (-0.25, 0.1), (0.25, 0.1)):
            disc(across, down, 0.21)
    if suit in "sc":
        fill((0, -0.1), (0.12, 0.5), (-0.12, 0.5))


def _draw_word(face, word, x, y, height, ink):
    mask = np.zeros((200, 300), np.uint8)
    cv2.putText(mask, word, (20, 150), cv2.FONT_HERSHEY_DUPLEX, 4, 255, 6, cv2.LINE_AA)
    left, top, across, down = cv2.boundingRect(mask)
    width = 56 if len(word) > 1 else min(46, round(across * height / down))
    cover = cv2.resize(mask[top : top + down, left : left + across], (width, height), interpolation=cv2.INTER_AREA)
    face[y : y + height, x - width // 2 : x - width // 2 + width][cover > 127] = ink


def face_of(card):
    """`Kh`, or with any other letter for its rank, such as the German `Dh`. `back` is a card face down."""
    face = np.full((_FACE[1], _FACE[0], 3), 240, np.uint8)
    if card == "back":
        for start in range(-570, 408, 24):
            cv2.line(face, (start, 0), (start + 570, 570), (150, 60, 30), 14)
            cv2.line(face, (start, 570), (start + 570, 0), (150, 60, 30), 14)
        return cv2.rectangle(face, (0, 0), _FACE, (240, 240, 240), 36)
    rank, suit = card
    ink = (40, 30, 200) if suit in "hd" else (25, 25, 25)
    for _ in range(2):
        _draw_word(face, rank_face(rank), 42, 26, 66, ink)
        _draw_suit(face, suit, 42, 128, 52, ink)
        face = np.ascontiguousarray(face[::-1, ::-1])
    for y in _PIP_ROWS[1 + ord(rank) % 3]:
        _draw_suit(face, suit, 204, y, 100, ink)
    return face


def felt(*cards, hand=None, colour=FELT, seed=0):
    """A printed felt with cards on it, and a `hand` at a point, with a sensor's noise."""
    picture = np.full((HEIGHT, WIDTH, 3), colour, np.uint8)
    for left, word in ((80, "PLAYER"), (780, "BANKER")):
        cv2.rectangle(picture, (left, 110), (left + 400, 620), (150, 210, 225), 3)
        cv2.putText(picture, word, (left + 80, 85), cv2.FONT_HERSHEY_DUPLEX, 2, (235, 235, 235), 3)
    for card, x, y, angle, height in cards:
        size = (round(height * _FACE[0] / _FACE[1]), height)
        face = cv2.resize(face_of(card), size, interpolation=cv2.INTER_AREA)
        turn = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), angle, 1)
        turn[:, 2] += x - size[0] / 2, y - size[1] / 2
        cv2.warpAffine(face, turn, (WIDTH, HEIGHT), picture, borderMode=cv2.BORDER_TRANSPARENT)
    if hand:
        cv2.line(picture, (WIDTH // 2, HEIGHT + 200), hand, SKIN, 120)
        cv2.circle(picture, hand, 125, SKIN, -1)
    return cv2.add(cv2.GaussianBlur(picture, (3, 3), 0.6), _GRAIN[seed % 40 :][:HEIGHT])


_GRAIN = np.random.default_rng(0).integers(0, 7, (HEIGHT + 40, WIDTH, 3), np.uint8)


def laid(player="", banker=""):
    """Two hands in their usual places, the third cards sideways."""
    hands = {"player": player.split(), "banker": banker.split()}
    return [
        Lying(card, *PLACES[hand][position], 90 * (position == 2))
        for hand, cards in hands.items()
        for position, card in enumerate(cards)
    ]


def write_film(file, *scenes):
    """Each scene is a picture and the seconds that it lasts."""
    writer = cv2.VideoWriter(str(file), cv2.VideoWriter.fourcc(*"MJPG"), RATE, (WIDTH, HEIGHT))
    for picture, seconds in scenes:
        for _ in range(round(seconds * RATE)):
            writer.write(picture)
    writer.release()
    return file
