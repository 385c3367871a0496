"""Deal millions of coups under the house rules, and show what followed each signal of the roads."""

import secrets

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QComboBox

from tablekeeper.entry.intents import Confirm, Intent
from tablekeeper.game.coup import Hand
from tablekeeper.money import show_number
from tablekeeper.text import tr
from tablekeeper.training.prediction import readings
from tablekeeper.training.prediction.signals import SIGNALS, RoadSignal
from tablekeeper.training.prediction.study import STUDIES_PER_FALSE_ALARM, Study, banker_chance, run_study
from tablekeeper_ui import theme
from tablekeeper_ui.inputs.route import Receiver
from tablekeeper_ui.kit.forms import ENTER_KEY, button, label
from tablekeeper_ui.kit.job_bar import JobBar
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.kit.pages import page_layout
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.frame import heading
from tablekeeper_ui.train.prediction.banner import PredictionBanner
from tablekeeper_ui.train.prediction.charts import SignalChart, SwingChart

_STUDY_SIZES = (100_000, 1_000_000, 5_000_000, 25_000_000)
_USUAL_SIZE = 5_000_000
_SEEDS = 1_000_000
_CHART_SHARES = (10, 11, 10)


class PredictionPage(Receiver):
    """Runs a study in the background, and shows its answer over three charts."""

    def __init__(self, context: TrainingContext) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._context = context
        self._rules = context.rules
        self._scale_drawn_at = theme.scale()
        self.study: Study | None = None
        self.banner = PredictionBanner()
        self.job = JobBar()
        self.job.cancel_button.setAutoDefault(True)
        self.size_choice = QComboBox()
        self.size_choice.setAccessibleName(tr("Coups to deal"))
        for size in _STUDY_SIZES:
            self.size_choice.addItem(tr("{count} coups", count=show_number(size)), size)
        self.size_choice.setCurrentIndex(_STUDY_SIZES.index(_USUAL_SIZE))
        self.deal_button = button(tr("Shuffle and deal"), self.deal, "primary", key=ENTER_KEY)
        roads = [signal for signal in SIGNALS if isinstance(signal, RoadSignal)]
        streaks = [signal for signal in SIGNALS if not isinstance(signal, RoadSignal)]
        self.streaks = SignalChart(tr("After a streak"), tr("The latest results"), streaks)
        self.roads = SignalChart(tr("After a road signal"), tr("What the road shows"), roads)
        self.swings = SwingChart()
        self._method = label(role="muted", wrap=True)
        self._lay_out()
        self.setFocusProxy(self.deal_button)
        self.job.failed.connect(lambda cause: self.banner.say(tr("The coups could not be dealt."), cause))
        self.job.cancelled.connect(self._refresh)
        context.changed.connect(self._follow_rules)
        self._refresh()

    def _lay_out(self) -> None:
        title = label(tr("Do the roads predict?"), "title")
        top = heading(self._context, title, None, self.job, self.size_choice, self.deal_button)
        charts = row(self.streaks, self.roads, self.swings, stretch=_CHART_SHARES)
        self.setLayout(page_layout(top, column(self.banner, charts, self._method, stretch=(0, 1))))

    def deal(self) -> None:
        """Start a study of the chosen size, from a new seed."""
        coups = self.size_choice.currentData()
        seed = secrets.randbelow(_SEEDS)
        self.banner.say(tr("Dealing {count} coups…", count=show_number(coups)), self._what_to_look_for())
        self.job.run(tr("Dealing"), run_study, self._rules, coups, seed, done=self._show_study)

    def _show_study(self, study: Study) -> None:
        self.study = study
        self._refresh()

    def _follow_rules(self) -> None:
        if self._context.rules != self._rules:
            self._rules = self._context.rules
            self.study = None
            self.job.cancel()
            self._refresh()

    def _what_to_look_for(self) -> str:
        return tr(
            "If the roads predicted, {banker} would win more often after some signals than after others, "
            "and their bars would miss the gold line.",
            banker=self._rules.names.of(Hand.BANKER),
        )

    def _refresh(self) -> None:
        method = tr(
            "Each bar is the room left for luck: all of them together hold the true chance in {times} studies of "
            "{studies}. Ties are left out. “Asks” is the mark that a win for {banker} would draw.",
            times=STUDIES_PER_FALSE_ALARM - 1,
            studies=STUDIES_PER_FALSE_ALARM,
            banker=self._rules.names.of(Hand.BANKER),
        )
        self._method.setText(method)
        if self.study:
            self.banner.say(readings.headline(self.study), readings.finding(self.study))
        else:
            self.banner.say(tr("Shuffle and deal to find out."), self._what_to_look_for())
        self._draw_charts()

    def _draw_charts(self) -> None:
        self._scale_drawn_at = theme.scale()
        if self.study:
            for chart in (self.streaks, self.roads, self.swings):
                chart.show_study(self.study)
            return
        for signal_chart in (self.streaks, self.roads):
            signal_chart.show_chance(banker_chance(self._rules), self._rules.names)
        self.swings.show_axes()
        for chart in (self.streaks, self.roads, self.swings):
            chart.read_as(tr("Nothing has been dealt yet."))

    def showEvent(self, event: QShowEvent) -> None:
        self.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The window changes the scale only after its contents have been resized.
        QTimer.singleShot(0, self, self._follow_scale)

    def _follow_scale(self) -> None:
        if theme.scale() != self._scale_drawn_at:
            self._draw_charts()

    def receive(self, intent: Intent) -> bool:
        if not isinstance(intent, Confirm):
            return False
        self.deal()
        return True
