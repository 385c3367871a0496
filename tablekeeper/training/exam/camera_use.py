"""What a table test's record says of the camera."""

from msgspec import Struct
from msgspec.structs import replace

from tablekeeper.text import trn
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.trainee_coup import TraineeCoup


class CameraUse(Struct, frozen=True):
    """How many cards the camera entered, how many of those were taken back, and the milliseconds `waited` for it."""

    cards: int = 0
    taken_back: int = 0
    waited: int = 0

    def after(self, move: m.Move, coup: TraineeCoup) -> "CameraUse":
        """Once this move has been made on this coup."""
        if isinstance(move, m.WaitedForCamera):
            return replace(self, waited=self.waited + move.milliseconds)
        if isinstance(move, m.TakenBack) and coup.steps and _is_the_cameras(coup.steps[-1].move):
            return replace(self, taken_back=self.taken_back + 1)
        return replace(self, cards=self.cards + 1) if _is_the_cameras(move) else self

    def sentences(self) -> list[str]:
        lines = []
        if self.cards:
            lines.append(trn("The camera entered {n} card.", "The camera entered {n} cards.", self.cards))
        if count := self.taken_back:
            lines.append(
                trn(
                    "{n} card that the camera saw was taken back.",
                    "{n} cards that the camera saw were taken back.",
                    count,
                )
            )
        if seconds := (self.waited + 999) // 1000:
            lines.append(
                trn(
                    "The camera’s questions took {n} second, which was not counted.",
                    "The camera’s questions took {n} seconds, which were not counted.",
                    seconds,
                )
            )
        return lines


def _is_the_cameras(move: m.Move) -> bool:
    return isinstance(move, m.Dealt) and move.by_camera
