"""What is remembered of one trainee on one cell, and when it is next due."""

from msgspec import Struct

# Days until a cell that was missed or slow is asked again, after each day on which it went well.
INTERVALS = (1, 3, 7, 21)


class Memory(Struct, frozen=True, array_like=True):
    """Days are ordinals. `due` is 0 unless the cell is under review; `streak` counts quick right answers in a row."""

    asked: int = 0
    missed: int = 0
    streak: int = 0
    stage: int = 0
    due: int = 0

    def after(self, right: bool, slow: bool, day: int) -> "Memory":
        asked, missed = self.asked + 1, self.missed + (not right)
        if not right or slow:
            return Memory(asked, missed, 0, 0, day + INTERVALS[0])
        if not self.is_due(day):
            return Memory(asked, missed, self.streak + 1, self.stage, self.due)
        stage = self.stage + 1
        return Memory(asked, missed, self.streak + 1, stage, day + INTERVALS[stage] if stage < len(INTERVALS) else 0)

    def is_due(self, day: int) -> bool:
        return 0 < self.due <= day
