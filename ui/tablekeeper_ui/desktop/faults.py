"""An unexpected exception is logged, shown once, and the shoe goes on from the journal."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from types import TracebackType

from PySide6.QtCore import QTimer

from tablekeeper import __version__
from tablekeeper.files import data_folder
from tablekeeper.journal.writer import local_now, stamp
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller

_LARGEST_LOG_BYTES = 1_000_000


def _where_raised(trace: TracebackType | None) -> str:
    frames = traceback.extract_tb(trace)
    return f"{frames[-1].filename}:{frames[-1].lineno}" if frames else ""


class FaultLog:
    """A `sys.excepthook` that logs each fault once, warns the user and reloads the table."""

    def __init__(self, controller: Controller, warn: Callable[[str], object]) -> None:
        self._controller = controller
        self._warn = warn
        self._seen: set[tuple[type[BaseException], str]] = set()
        self.file = data_folder() / "errors.log"

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        fault = (kind, _where_raised(trace))
        if fault in self._seen:
            return
        self._seen.add(fault)
        with suppress(OSError):
            self._log("".join(traceback.format_exception(kind, error, trace)))
        # Later, because the fault may have come in the middle of painting.
        QTimer.singleShot(0, self._controller, self._carry_on)

    def _log(self, text: str) -> None:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        if self.file.exists() and self.file.stat().st_size > _LARGEST_LOG_BYTES:
            self.file.replace(self.file.with_suffix(".old.log"))
        with self.file.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{stamp(local_now())} Tablekeeper {__version__}\n{text}\n")

    def _carry_on(self) -> None:
        self._warn(
            tr(
                "Something went wrong in Tablekeeper. The table shows what is saved: check the last card, then go on. "
                "The details are in {file}.",
                file=self.file,
            )
        )
        self._controller.reload()
