"""Choosing when a pay line applies, by touching what must be true."""

from collections.abc import Callable
from fractions import Fraction

from PySide6.QtWidgets import QGridLayout, QStackedWidget, QWidget

from tablekeeper.betting.conditions import CONDITIONS, Topic, When
from tablekeeper.betting.odds import chance_of
from tablekeeper.house.wording import show_percent, show_when
from tablekeeper.money import show_number
from tablekeeper.text import localise, mark, tr
from tablekeeper_ui.kit.choices import OptionButtons
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import column
from tablekeeper_ui.rules.condition_rows import RanksRow, row_for
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.theme import px

_DIALOG_WIDTH = 1250
_ACROSS = 2
_BETWEEN_COLUMNS = 20
_BETWEEN_ROWS = 2
# A chance as small as this is shown to four places.
_SMALL_CHANCE = 0.01
# A chance smaller than this is also given as one in so many.
_UNCOMMON_CHANCE = 0.2

_PAGE_TITLES = {
    Topic.ENDING: mark("The result"),
    Topic.FIRST_TWO_CARDS: mark("First two cards"),
    Topic.THIRD_CARD: mark("Third cards"),
}
# Each page's lines of conditions. One of Player's lies left of the same one for Banker.
_PAGES = {
    Topic.ENDING: (
        ("winner", "margin"),
        ("player_total", "banker_total"),
        ("player_cards", "banker_cards"),
        ("player_natural", "banker_natural"),
        ("winning_total", "cards"),
    ),
    Topic.FIRST_TWO_CARDS: (
        ("player_two_card_total", "banker_two_card_total"),
        ("player_suited", "banker_suited"),
        ("player_pair", "banker_pair"),
        ("same_pairs",),
        ("player_ranks",),
        ("banker_ranks",),
    ),
    Topic.THIRD_CARD: (
        ("player_third_card", "banker_third_card"),
        ("player_trips", "banker_trips"),
    ),
}


class ConditionsDialog(Dialog):
    """Pages of conditions, over what they mean and how often it happens. `accept` gets the choice."""

    def __init__(self, editing: Editing, title: str, when: When, accept: Callable[[When], object]) -> None:
        super().__init__(editing.screen, title, _DIALOG_WIDTH)
        self._names = editing.draft.rules.names
        self._shoe = editing.shoe
        self._accept = accept
        self._rows = {name: row_for(name, when.get(name, ()), self._names) for name in CONDITIONS}
        for condition_row in self._rows.values():
            condition_row.changed.connect(self._explain)
        self._pages = QStackedWidget()
        for topic in _PAGES:
            self._pages.addWidget(self._make_page(topic))
        first_topic = next((CONDITIONS[name].topic for name in self._when), Topic.ENDING)
        titles = [(topic, localise(words)) for topic, words in _PAGE_TITLES.items()]
        self._topics = OptionButtons(tr("Conditions"), titles, first_topic, self._show_page)
        self._meaning = label(role="strong", wrap=True)
        self._frequency = label(role="muted")
        advice = tr("Touch what must be true. Leave the rest alone. Several choices in a row mean any one of them.")
        self.body.addWidget(label(advice, "muted", wrap=True))
        self.body.addWidget(self._topics)
        self.body.addWidget(self._pages)
        self.body.addWidget(self._meaning)
        self.body.addWidget(self._frequency)
        self.add_button(tr("Done"), self._done, primary=True)
        self._show_page(first_topic)
        self._explain()
        top_line = _PAGES[first_topic][0]
        self.open(self._rows[top_line[0]])

    def _make_page(self, topic: Topic) -> QWidget:
        grid = QGridLayout()
        grid.setHorizontalSpacing(px(_BETWEEN_COLUMNS))
        grid.setVerticalSpacing(px(_BETWEEN_ROWS))
        for line, names in enumerate(_PAGES[topic]):
            columns_each = _ACROSS // len(names)
            for position, name in enumerate(names):
                grid.addWidget(self._rows[name], line, position, 1, columns_each)
        page = QWidget()
        page.setLayout(column(grid, None))
        return page

    def _show_page(self, topic: object) -> None:
        self._pages.setCurrentIndex([*_PAGES].index(Topic(topic)))

    @property
    def _when(self) -> When:
        return {name: condition_row.chosen for name, condition_row in self._rows.items() if condition_row.chosen}

    def _explain(self) -> None:
        self._meaning.setText(show_when(self._when, self._names))
        self._frequency.setText(_show_frequency(chance_of(self._when, self._shoe)))

    def _done(self) -> None:
        for condition_row in self._rows.values():
            if isinstance(condition_row, RanksRow) and condition_row.first_rank:
                self._topics.show_choice(Topic.FIRST_TWO_CARDS)
                self._show_page(Topic.FIRST_TWO_CARDS)
                self.say(tr("Only one of two ranks is chosen. Touch the other."))
                return
        self.dismiss()
        self._accept(self._when)


def _show_frequency(chance: Fraction) -> str:
    if not chance:
        return tr("No coup ends this way.")
    share = show_percent(chance, places=2 if chance > _SMALL_CHANCE else 4)
    if chance >= _UNCOMMON_CHANCE:
        return tr("This happens in {share} of coups.", share=share)
    count = show_number(round(1 / chance))
    return tr("This happens in {share} of coups, about 1 in {count}.", share=share, count=count)
