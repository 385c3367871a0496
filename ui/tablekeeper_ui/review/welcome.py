"""What Review shows while it has nothing to review."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from tablekeeper.text import tr
from tablekeeper_ui.felt.felt import Cloth
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.layouts import column, panel, row
from tablekeeper_ui.theme import px


class Welcome(Cloth):
    def __init__(self, try_sample: Callable[[], object], open_file: Callable[[], object]) -> None:
        super().__init__()
        sample = button(tr("Try a sample shift"), try_sample, "primary")
        about = tr(
            "Review recomputes every coup and payment, replays any coup card by card, and prints reports to sign."
        )
        sources = tr("This table’s coups appear here once one is settled. Other files are read, never changed.")
        words = [label(tr("Nothing to review yet"), "title"), label(about, "strong", wrap=True)]
        words += [label(sources, wrap=True), label(tr("The sample is simulated, with a few planted errors."), "muted")]
        for each in words:
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        card = panel(box := column(*words, row(sample, button(tr("Open journals or spreadsheets…"), open_file))))
        box.setContentsMargins(px(32), px(28), px(32), px(28))
        box.setSpacing(px(18))
        self.setLayout(column(None, middle := row(None, card, None), None))
        middle.setStretch(1, 2)
        self.setFocusProxy(sample)
