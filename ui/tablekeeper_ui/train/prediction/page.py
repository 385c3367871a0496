"""Deal millions of coups under the house rules, and show what followed each signal of the roads."""

import secrets

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from tablekeeper.game.coup import Hand
from tablekeeper.money import show_number
from tablekeeper.text import tr
from tablekeeper.training.prediction import readings
from tablekeeper.training.prediction.signals import SIGNALS, RoadSignal
from tablekeeper.training.prediction.study import FLUKE, Study, banker_chance, run_study
from tablekeeper_ui import theme
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.job_bar import JobBar
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.kit.pages import page_layout
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.frame import heading
from tablekeeper_ui.train.keys import ENTER, typed
from tablekeeper_ui.train.prediction.charts import SignalChart, SwingChart
from tablekeeper_ui.train.prediction.verdict import PredictionBanner

SIZES = (100_000, 1_000_000, 5_000_000, 25_000_000)
_USUAL = 5_000_000


class PredictionPage(QWidget):
    def __init__(self, school: TrainingContext) -> None:
        super().__init__()
        self._school, self._rules = school, school.rules
        self.study: Study | None = None
        self.verdict, self.job, self.size_choice = PredictionBanner(), JobBar(), QComboBox()
        self.size_choice.setAccessibleName(tr("Coups to deal"))
        for size in SIZES:
            self.size_choice.addItem(tr("{count} coups", count=show_number(size)), size)
        self.size_choice.setCurrentIndex(SIZES.index(_USUAL))
        self.deal_button = button(f"{tr('Shuffle and deal')}  ⏎", self.deal, "primary")
        roads = [signal for signal in SIGNALS if isinstance(signal, RoadSignal)]
        streaks = [signal for signal in SIGNALS if not isinstance(signal, RoadSignal)]
        self.streaks = SignalChart(tr("After a streak"), tr("The latest results"), streaks)
        self.roads = SignalChart(tr("After a road signal"), tr("What the road shows"), roads)
        self.swings = SwingChart()
        self._lay_out()
        self.job.failed.connect(lambda cause: self.verdict.say(tr("The coups could not be dealt."), cause))
        self.job.cancelled.connect(self._show)
        school.changed.connect(self._follow_rules)
        self._show()

    def _lay_out(self) -> None:
        self._method = label(role="muted", wrap=True)
        title = label(tr("Do the roads predict?"), "title")
        top = heading(self._school, title, None, self.job, self.size_choice, self.deal_button)
        charts = row(self.streaks, self.roads, self.swings)
        for place, share in enumerate((10, 11, 10)):
            charts.setStretch(place, share)
        self.setLayout(page_layout(top, body := column(self.verdict, charts, self._method)))
        body.setStretch(1, 1)
        self.job.cancel_button.setAutoDefault(True)
        self.setFocusProxy(self.deal_button)

    def deal(self) -> None:
        coups, seed = self.size_choice.currentData(), secrets.randbelow(1_000_000)
        self.verdict.say(tr("Dealing {count} coups…", count=show_number(coups)), self._invitation())
        self.job.run(tr("Dealing"), run_study, self._rules, coups, seed, done=self._finish)

    def _finish(self, study: Study) -> None:
        self.study = study
        self._show()

    def _follow_rules(self) -> None:
        if self._school.rules != self._rules:
            self._rules, self.study = self._school.rules, None
            self.job.cancel()
            self._show()

    def _invitation(self) -> str:
        return tr(
            "If the roads predicted, {banker} would win more often after some signals than after others, "
            "and their bars would miss the gold line.",
            banker=self._rules.names.of(Hand.BANKER),
        )

    def _show(self) -> None:
        method = tr(
            "Each bar is the room left for luck: all of them together hold the true chance in {times} studies of "
            "{studies}. Ties are left out. “Asks” is the mark that a win for {banker} would draw.",
            times=FLUKE - 1,
            studies=FLUKE,
            banker=self._rules.names.of(Hand.BANKER),
        )
        self._method.setText(method)
        if self.study:
            self.verdict.say(readings.headline(self.study), readings.finding(self.study))
        else:
            self.verdict.say(tr("Shuffle and deal to find out."), self._invitation())
        self._draw_charts()

    def _draw_charts(self) -> None:
        self._drawn_at = theme.scale()
        if self.study:
            for chart in (self.streaks, self.roads, self.swings):
                chart.show_study(self.study)
            return
        for signals in (self.streaks, self.roads):
            signals.show_chance(banker_chance(self._rules), self._rules.names)
        self.swings.show_frame()
        for chart in (self.streaks, self.roads, self.swings):
            chart.read_as(tr("Nothing has been dealt yet."))

    def showEvent(self, event: QShowEvent) -> None:
        self.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The window changes the scale only after its contents have been resized.
        QTimer.singleShot(0, self, self._follow_scale)

    def _follow_scale(self) -> None:
        if theme.scale() != self._drawn_at:
            self._draw_charts()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if typed(event) == ENTER:
            self.deal()
        else:
            event.ignore()
