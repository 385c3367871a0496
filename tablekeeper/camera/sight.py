"""What the camera's process tells the window, and what it is told."""

from enum import Enum
from typing import NamedTuple

from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Hand
from tablekeeper.text import localise, mark


class Region(NamedTuple):
    """A rectangle in the picture, in shares of its width and height."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def overlaps(self, other: "Region") -> bool:
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return across > 0 and down > 0


HandAreas = dict[Hand, Region]
HALVES: HandAreas = {Hand.PLAYER: Region(0, 0, 0.5, 1), Hand.BANKER: Region(0.5, 0, 1, 1)}


class Flaw(Enum):
    """What is wrong with the picture, and how to mend it."""

    DARK = mark("Too dark. Put more light on the felt.")
    FAR = mark("Too far. Bring the camera closer, so that the cards look larger.")
    GLARE = mark("Glare. Move the lamp, or tilt the camera, so that the cards do not shine.")
    BLURRED = mark("Blurred. Focus the camera, steady it, or wipe its lens.")

    @property
    def advice(self) -> str:
        return localise(self.value)


class LaidCard(NamedTuple):
    """A card that has lain still in a hand's area. It keeps its `id` when it is covered, moved or lifted.

    Unless it is `sure`, `card` is a guess or None, and `picture` is a JPEG of it once the reader has given up.
    Cards that appeared together have the same `arrival`. `angle` is that of its long side, in degrees.
    """

    id: int
    hand: Hand
    card: Card | None
    sure: bool
    region: Region
    arrival: int
    angle: float = 0
    gone: bool = False
    picture: bytes = b""


class Sight(NamedTuple):
    """The felt now. `deal` goes up each time it is cleared, and `cards` are all those laid since.

    `busy` are the hands in whose areas something is moving, or has not yet been read.
    """

    deal: int = 0
    cards: tuple[LaidCard, ...] = ()
    busy: frozenset[Hand] = frozenset()
    flaw: Flaw | None = None


class Glimpse(NamedTuple):
    """The camera works. `picture` is a small JPEG of what it sees."""

    picture: bytes


class CameraNames(NamedTuple):
    """This computer's cameras, and the one in use."""

    names: tuple[str, ...]
    in_use: str


class Trouble(NamedTuple):
    """Why there is no picture."""

    words: str


class Framing(NamedTuple):
    """Where to look, and how wide a picture to send."""

    areas: HandAreas
    picture_width: int


CameraNews = Sight | Glimpse | CameraNames | Trouble
