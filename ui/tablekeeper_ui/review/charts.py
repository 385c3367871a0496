"""The four charts. Amounts become floats only here, to be drawn."""

from collections.abc import Sequence
from html import escape

import pyqtgraph
from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtGui import QBrush
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from tablekeeper.audit.review.survey import DAY, HOUR, Pace, Survey, WinCurve
from tablekeeper.audit.summary.totals import Totals
from tablekeeper.money import Currency, show_number
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import colour_of
from tablekeeper_ui.kit.chart import Chart
from tablekeeper_ui.kit.layouts import clear, column
from tablekeeper_ui.language import show_time
from tablekeeper_ui.theme import px

_MOST_BARS = 7
_BLUE = theme.LIGHT_OF["player"]


class Charts(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._currency, self._grid = QComboBox(), QGridLayout()
        self._currency.setAccessibleName(tr("Currency"))
        self._currency.activated.connect(lambda: self._draw())
        self._grid.setSpacing(px(7))
        self.setLayout(column(self._currency, self._grid))
        self.charts: list[Chart] = []
        self._survey: Survey | None = None

    def show_survey(self, survey: Survey) -> None:
        if survey is not self._survey:
            self._survey = survey
            self._currency.clear()
            for currency in survey.curves:
                self._currency.addItem(tr("Money in {unit}", unit=_unit(currency)))
            self._currency.setVisible(len(survey.curves) > 1)
            self._draw()

    def _draw(self) -> None:
        survey = self._survey
        assert survey
        currency = [*survey.curves, Currency()][self._currency.currentIndex()]
        totals = survey.audit.totals.get(currency, Totals(currency))
        clear(self._grid)
        curve = survey.curves.get(currency, WinCurve())
        self.charts = [_win(curve, currency), _pace(survey.pace), _by_bet(totals), _by_dealer(totals)]
        for index, chart in enumerate(self.charts):
            chart.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._grid.addWidget(chart, index // 2, index % 2)
            self._grid.setRowStretch(index // 2, 1)
            self._grid.setColumnStretch(index % 2, 1)


def _unit(currency: Currency) -> str:
    return currency.symbol or tr("currency units")


def _chart(title: str, across: str, up: str) -> Chart:
    chart = Chart(title, across, escape(up))
    chart.plot.getAxis("left").tickStrings = lambda values, *_: [_figure(value) for value in values]
    chart.plot.getAxis("left").setStyle(maxTickLevel=1, maxTextLevel=1)
    return chart


def _figure(value: float) -> str:
    return show_number(round(value)) if value == round(value) else QLocale().toString(value, "g", 6)


def _legend(chart: Chart) -> None:
    """Above the plot, where it can hide nothing."""
    legend = pyqtgraph.LegendItem(colCount=3, labelTextColor=theme.TEXT, labelTextSize=f"{px(12)}px", verSpacing=0)
    chart.plot.legend = legend
    chart.plot.layout.removeItem(chart.plot.titleLabel)
    chart.plot.layout.addItem(legend, 0, 1, Qt.AlignmentFlag.AlignRight)
    chart.plot.layout.setRowFixedHeight(0, px(26))
    legend.layout.setContentsMargins(0, 0, 0, 0)
    legend.setMaximumWidth(px(400))


def _win(curve: WinCurve, currency: Currency) -> Chart:
    chart = _chart(tr("House win against theoretical win"), tr("Coups"), tr("Win ({unit})", unit=_unit(currency)))
    points, last, show = curve.points, curve.last, currency.show
    if not last.spread:
        chart.read_as(tr("There are no wagers to chart."))
        return chart
    _legend(chart)
    chart.plot.getAxis("bottom").tickStrings = lambda values, *_: ["" if each % 1 else _figure(each) for each in values]
    coups = [point.coups for point in points]
    low, theory, high = (
        [(point.theoretical + side * point.spread) / currency.unit for point in points] for side in (-1, 0, 1)
    )
    won = [point.win / currency.unit for point in points]
    chart.plot.plot(coups, won, pen=pyqtgraph.mkPen(theme.GOLD, width=2), name=tr("House win"))
    chart.plot.plot(coups, theory, pen=pyqtgraph.mkPen(theme.TEXT, style=Qt.PenStyle.DashLine), name=tr("Theoretical"))
    edge = pyqtgraph.mkPen(_BLUE, style=Qt.PenStyle.DotLine)
    edges = chart.plot.plot(coups, low, pen=edge, name=tr("Normal range")), chart.plot.plot(coups, high, pen=edge)
    chart.plot.addItem(pyqtgraph.FillBetweenItem(*edges, brush=colour_of(theme.BLUE_TINT)))
    facts = {
        "win": show(last.win),
        "low": show(last.theoretical - last.spread),
        "high": show(last.theoretical + last.spread),
    }
    if last.normal:
        chart.read_as(tr("The house’s {win} is within the normal range, {low} to {high}.", **facts))
    else:
        chart.read_as(tr("The house’s {win} is outside {low} to {high}, as it is about one time in 20.", **facts))
    return chart


def _bars(chart: Chart, names: Sequence[str], series: dict[str, list[float]]) -> None:
    """A second series is hatched, so that colour is not all that tells it apart."""
    if len(series) > 1:
        _legend(chart)
    width = 0.72 / len(series)
    brushes = (QBrush(colour_of(theme.GOLD)), QBrush(colour_of(_BLUE), Qt.BrushStyle.Dense4Pattern))
    for number, ((name, heights), brush) in enumerate(zip(series.items(), brushes, strict=False)):
        places = [place + (number - (len(series) - 1) / 2) * width for place in range(len(names))]
        bars = pyqtgraph.BarGraphItem(x=places, height=heights, width=width, brush=brush, pen=brush.color(), name=name)
        chart.plot.addItem(bars)
    every = -(-len(names) // (_MOST_BARS + 1))
    chart.plot.getAxis("bottom").setTicks([[(place, _short(name)) for place, name in enumerate(names)][::every]])
    chart.plot.setXRange(-0.6, len(names) - 0.4, padding=0)
    chart.plot.showGrid(y=True, alpha=0.15)


def _short(name: str) -> str:
    return name if len(name) <= 13 else f"{name[:12]}…"


def _pace(pace: Pace) -> Chart:
    chart, rates = _chart(tr("Coups an hour"), tr("Time"), tr("Coups an hour")), pace.by_period()
    if rates:
        hourly = len({period[:DAY] for period in rates}) <= 2
        _bars(chart, [_period(period, hourly) for period in rates], {"": list(rates.values())})
        chart.read_as(
            tr("{rate} coups an hour while dealing, without shuffles and breaks.", rate=show_number(pace.overall))
        )
    else:
        chart.read_as(tr("No two coups in a row have their times on record."))
    return chart


def _period(period: str, one_shift: bool) -> str:
    if len(period) == HOUR and one_shift:
        return show_time(f"{period}:00")
    day = QDate.fromString(f"{period}-01"[:DAY], Qt.DateFormat.ISODate)
    hour = f" {period[DAY + 1 :]}:00" if len(period) == HOUR else ""
    return QLocale().toString(day, "d MMM" if len(period) >= DAY else "MMM yyyy") + hour


def _by_bet(totals: Totals) -> Chart:
    currency, bets = totals.currency, sorted(totals.bets, key=lambda bet: -totals.by_bet[bet].staked)[:_MOST_BARS]
    across = tr("Bet") if len(bets) == len(totals.bets) else tr("The {count} bets most staked on", count=len(bets))
    chart = _chart(tr("Money by bet"), across, tr("Amount ({unit})", unit=_unit(currency)))
    if not bets:
        chart.read_as(tr("There are no wagers to chart."))
        return chart
    tallies = [totals.by_bet[bet] for bet in bets]
    staked, won = [each.staked / currency.unit for each in tallies], [t.house_net / currency.unit for t in tallies]
    _bars(chart, [totals.labels[bet] for bet in bets], {tr("Staked"): staked, tr("House win"): won})
    facts = {"staked": currency.show(tallies[0].staked), "all": currency.show(totals.all.staked)}
    chart.read_as(tr("Most went on {bet}: {staked} of {all}.", bet=totals.labels[bets[0]], **facts))
    return chart


def _by_dealer(totals: Totals) -> Chart:
    currency, every = totals.currency, totals.by_dealer
    dealers = sorted(every, key=lambda name: (-every[name].overpaid - every[name].underpaid, name))[:_MOST_BARS]
    across = tr("Dealer") if len(dealers) == len(every) else tr("The {count} dealers with most", count=len(dealers))
    chart = _chart(tr("Differences by dealer"), across, tr("Amount ({unit})", unit=_unit(currency)))
    if not (totals.all.overpaid or totals.all.underpaid):
        chart.read_as(tr("No payment on record differs from what was due."))
        return chart
    over = [every[name].overpaid / currency.unit for name in dealers]
    under = [every[name].underpaid / currency.unit for name in dealers]
    _bars(chart, [name or tr("Not named") for name in dealers], {tr("Overpaid"): over, tr("Underpaid"): under})
    facts = {"over": currency.show(totals.all.overpaid), "under": currency.show(totals.all.underpaid)}
    chart.read_as(tr("In all, {over} was overpaid and {under} underpaid.", **facts))
    return chart
