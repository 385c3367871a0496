"""What Review shows while it has nothing to review."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from tablekeeper.text import tr
from tablekeeper_ui.felt.felt import Cloth
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.layouts import Margins, column, panel, row

_MARGINS = Margins(32, 28, 32, 28)
_SPACING = 18


class Welcome(Cloth):
    """A panel on the felt that offers the sample shift, or files to open."""

    def __init__(self, try_sample: Callable[[], object], open_files: Callable[[], object]) -> None:
        super().__init__()
        about = tr(
            "Review recomputes every coup and payment, replays any coup card by card, and prints reports to sign."
        )
        sources = tr("This table’s coups appear here once one is settled. Other files are read, never changed.")
        lines = [
            label(tr("Nothing to review yet"), "title"),
            label(about, "strong", wrap=True),
            label(sources, wrap=True),
            label(tr("The sample is simulated, with a few planted errors."), "muted"),
        ]
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sample = button(tr("Try a sample shift"), try_sample, "primary")
        buttons = row(sample, button(tr("Open journals or spreadsheets…"), open_files))
        offer = panel(column(*lines, buttons, spacing=_SPACING), margins=_MARGINS)
        self.setLayout(column(None, row(None, offer, None, stretch=(1, 2, 1)), None))
        self.setFocusProxy(sample)
