"""The four charts. Amounts become floats only here, to be drawn."""

import pyqtgraph
from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from tablekeeper.audit.review.pace import DAY, HOUR, Pace
from tablekeeper.audit.review.survey import Survey, WinCurve
from tablekeeper.audit.summary.totals import Totals
from tablekeeper.money import Currency, show_number
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import colour_of
from tablekeeper_ui.kit.chart import Chart
from tablekeeper_ui.kit.layouts import clear, column
from tablekeeper_ui.kit.main_and_side import GAP
from tablekeeper_ui.language import show_time
from tablekeeper_ui.review.plotting import SECOND_COLOUR, add_bars, add_legend, count_along_bottom, new_chart
from tablekeeper_ui.theme import px

_CHARTS_ACROSS = 2
_MOST_BARS = 7
# A shift may cross midnight.
_MOST_DAYS_IN_A_SHIFT = 2


class Charts(QWidget):
    """The Charts page, for one currency at a time."""

    def __init__(self) -> None:
        super().__init__()
        self.charts: list[Chart] = []
        self._survey: Survey | None = None
        self._currency = QComboBox()
        self._currency.setAccessibleName(tr("Currency"))
        self._currency.activated.connect(lambda: self._draw())
        self._grid = QGridLayout()
        self._grid.setSpacing(px(GAP))
        self.setLayout(column(self._currency, self._grid))

    def show_survey(self, survey: Survey) -> None:
        if survey is self._survey:
            return
        self._survey = survey
        self._currency.clear()
        self._currency.addItems([tr("Money in {unit}", unit=_unit(currency)) for currency in survey.curves])
        self._currency.setVisible(len(survey.curves) > 1)
        self._draw()

    def _draw(self) -> None:
        survey = self._survey
        assert survey
        currencies = list(survey.curves)
        currency = currencies[self._currency.currentIndex()] if currencies else Currency()
        totals = survey.audit.totals.get(currency, Totals(currency))
        curve = survey.curves.get(currency, WinCurve())
        clear(self._grid)
        self.charts = [_win_chart(curve, currency), _pace_chart(survey.pace), _bet_chart(totals), _dealer_chart(totals)]
        for index, chart in enumerate(self.charts):
            line, place = divmod(index, _CHARTS_ACROSS)
            self._grid.addWidget(chart, line, place)
            self._grid.setRowStretch(line, 1)
            self._grid.setColumnStretch(place, 1)


def _unit(currency: Currency) -> str:
    return currency.symbol or tr("currency units")


def _win_chart(curve: WinCurve, currency: Currency) -> Chart:
    chart = new_chart(tr("House win against theoretical win"), tr("Coups"), tr("Win ({unit})", unit=_unit(currency)))
    last = curve.last
    if not last.spread:
        chart.read_as(tr("There are no wagers to chart."))
        return chart
    _plot_win(chart, curve, currency.unit)
    facts = {
        "win": currency.show(last.win),
        "low": currency.show(last.theoretical - last.spread),
        "high": currency.show(last.theoretical + last.spread),
    }
    if last.normal:
        chart.read_as(tr("The house’s {win} is within the normal range, {low} to {high}.", **facts))
    else:
        chart.read_as(tr("The house’s {win} is outside {low} to {high}, as it is about one time in 20.", **facts))
    return chart


def _plot_win(chart: Chart, curve: WinCurve, unit: int) -> None:
    add_legend(chart)
    count_along_bottom(chart)
    points = curve.points
    coups = [point.coups for point in points]
    won = [point.win / unit for point in points]
    theoretical = [point.theoretical / unit for point in points]
    low = [(point.theoretical - point.spread) / unit for point in points]
    high = [(point.theoretical + point.spread) / unit for point in points]
    dashed = pyqtgraph.mkPen(theme.TEXT, style=Qt.PenStyle.DashLine)
    dotted = pyqtgraph.mkPen(SECOND_COLOUR, style=Qt.PenStyle.DotLine)
    chart.plot.plot(coups, won, pen=pyqtgraph.mkPen(theme.GOLD, width=2), name=tr("House win"))
    chart.plot.plot(coups, theoretical, pen=dashed, name=tr("Theoretical"))
    low_edge = chart.plot.plot(coups, low, pen=dotted, name=tr("Normal range"))
    high_edge = chart.plot.plot(coups, high, pen=dotted)
    chart.plot.addItem(pyqtgraph.FillBetweenItem(low_edge, high_edge, brush=colour_of(theme.BLUE_TINT)))


def _pace_chart(pace: Pace) -> Chart:
    chart = new_chart(tr("Coups an hour"), tr("Time"), tr("Coups an hour"))
    rates = pace.by_period()
    if not rates:
        chart.read_as(tr("No two coups in a row have their times on record."))
        return chart
    one_shift = len({period[:DAY] for period in rates}) <= _MOST_DAYS_IN_A_SHIFT
    add_bars(chart, [_show_period(period, one_shift) for period in rates], {"": list(rates.values())})
    rate = show_number(pace.overall)
    chart.read_as(tr("{rate} coups an hour while dealing, without shuffles and breaks.", rate=rate))
    return chart


def _show_period(period: str, one_shift: bool) -> str:
    """Name a month, a day or an hour, each of which is given as the start of an ISO time."""
    first_day = QDate.fromString(f"{period}-01"[:DAY], Qt.DateFormat.ISODate)
    if len(period) < DAY:
        return QLocale().toString(first_day, "MMM yyyy")
    day = QLocale().toString(first_day, "d MMM")
    if len(period) < HOUR:
        return day
    return show_time(f"{period}:00") if one_shift else f"{day} {period[DAY + 1 :]}:00"


def _bet_chart(totals: Totals) -> Chart:
    currency = totals.currency
    bets = sorted(totals.bets, key=lambda bet: -totals.by_bet[bet].staked)[:_MOST_BARS]
    across = tr("Bet") if len(bets) == len(totals.bets) else tr("The {count} bets most staked on", count=len(bets))
    chart = new_chart(tr("Money by bet"), across, tr("Amount ({unit})", unit=_unit(currency)))
    if not bets:
        chart.read_as(tr("There are no wagers to chart."))
        return chart
    names = [totals.labels[bet] for bet in bets]
    tallies = [totals.by_bet[bet] for bet in bets]
    staked = [tally.staked / currency.unit for tally in tallies]
    won = [tally.house_net / currency.unit for tally in tallies]
    add_bars(chart, names, {tr("Staked"): staked, tr("House win"): won})
    facts = {"staked": currency.show(tallies[0].staked), "all": currency.show(totals.all.staked)}
    chart.read_as(tr("Most went on {bet}: {staked} of {all}.", bet=names[0], **facts))
    return chart


def _dealer_chart(totals: Totals) -> Chart:
    currency = totals.currency
    tallies = totals.by_dealer
    dealers = sorted(tallies, key=lambda name: (-tallies[name].overpaid - tallies[name].underpaid, name))[:_MOST_BARS]
    across = tr("Dealer") if len(dealers) == len(tallies) else tr("The {count} dealers with most", count=len(dealers))
    chart = new_chart(tr("Differences by dealer"), across, tr("Amount ({unit})", unit=_unit(currency)))
    if not (totals.all.overpaid or totals.all.underpaid):
        chart.read_as(tr("No payment on record differs from what was due."))
        return chart
    over = [tallies[name].overpaid / currency.unit for name in dealers]
    under = [tallies[name].underpaid / currency.unit for name in dealers]
    add_bars(chart, [name or tr("Not named") for name in dealers], {tr("Overpaid"): over, tr("Underpaid"): under})
    facts = {"over": currency.show(totals.all.overpaid), "under": currency.show(totals.all.underpaid)}
    chart.read_as(tr("In all, {over} was overpaid and {under} underpaid.", **facts))
    return chart
