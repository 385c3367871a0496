"""What is remembered of one trainee on one cell, and when it is next due."""

from msgspec import Struct

# Days until a cell that was missed or slow is asked again, after each day on which it went well.
INTERVALS = (1, 3, 7, 21)


class Memory(Struct, frozen=True, array_like=True):
    """One trainee's history on one cell.

    Days are ordinals. `due` is 0 unless the cell is under review; `streak` counts quick right answers in a row.
    """

    asked: int = 0
    missed: int = 0
    streak: int = 0
    stage: int = 0
    due: int = 0

    def after(self, right: bool, slow: bool, day: int) -> "Memory":
        """The memory once one more answer has been given."""
        asked = self.asked + 1
        missed = self.missed if right else self.missed + 1
        if slow or not right:
            return Memory(asked, missed, streak=0, stage=0, due=day + INTERVALS[0])
        streak = self.streak + 1
        if not self.is_due(day):
            return Memory(asked, missed, streak, self.stage, self.due)
        stage = self.stage + 1
        due = day + INTERVALS[stage] if stage < len(INTERVALS) else 0
        return Memory(asked, missed, streak, stage, due)

    def is_due(self, day: int) -> bool:
        return 0 < self.due <= day
