"""One trainee playing one stage: its lesson, then its check."""

from random import Random

from tablekeeper.training.course.steps import CourseStage, LessonStep


class StageRun:
    """`steps` are the lesson's, and once `checking` the check's. `done` of them have been answered rightly.

    A missed step of the lesson is asked again. A miss in the check starts it again, with new cards.
    """

    def __init__(self, stage: CourseStage, seed: int) -> None:
        self.stage = stage
        self._rng = Random(seed)
        self.steps = list(stage.lesson(self._rng))
        self.done = 0
        self.checking = False

    @property
    def mastered(self) -> bool:
        return self.checking and self.done == len(self.steps)

    @property
    def step(self) -> LessonStep:
        return self.steps[self.done]

    def answer(self, given: str) -> bool:
        """Move on from the step, or back, and say whether the answer was right."""
        right = self.step.posed.is_right(given)
        if right:
            self.done += 1
        lesson_is_over = not self.checking and self.done == len(self.steps)
        if lesson_is_over or (self.checking and not right):
            self._start_check()
        return right

    def _start_check(self) -> None:
        self.steps = list(self.stage.check(self._rng))
        self._rng.shuffle(self.steps)
        self.done = 0
        self.checking = True
