"""Reading the whole class in the background, and again whenever the hub has brought more."""

from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from tablekeeper.text import tr
from tablekeeper.training.whole_class.merging import class_seen_from
from tablekeeper_ui.kit.job_bar import JobBar
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.roster.sources import chosen_folder, hub_folder

_EVERY_MILLISECONDS = 5000


class ClassReader(QObject):
    """`read` carries a `WholeClass`, and `failed` a message. Put `bar` where the progress should show."""

    read = Signal(object)
    failed = Signal(str)

    def __init__(self, context: TrainingContext) -> None:
        super().__init__(context)
        self._context = context
        self._hub_files: object = None
        self.bar = JobBar()
        self.bar.failed.connect(self.failed)
        # A chosen folder may be on a disk that has gone, where a look would hold up the window. So only the hub's.
        self._timer = QTimer(self, interval=_EVERY_MILLISECONDS)
        self._timer.timeout.connect(self.follow_hub)

    @property
    def has_sources(self) -> bool:
        return bool(chosen_folder() or hub_folder())

    def start(self) -> None:
        self.bar.cancel()
        self._timer.start()
        self._hub_files = _hub_files()
        if folders := [folder for folder in (chosen_folder(), hub_folder()) if folder]:
            own = self._context.store.journal.path
            self.bar.run(tr("Reading the class"), class_seen_from, own, folders, done=self.read.emit)

    def follow_hub(self) -> None:
        if not self.bar.busy and _hub_files() != self._hub_files:
            self.start()

    def stop(self) -> None:
        self._timer.stop()
        self.bar.cancel()


def _hub_files() -> object:
    """A value that changes when any of the hub's copies does."""
    with suppress(OSError):
        if folder := hub_folder():
            copies = [file for file in folder.iterdir() if file.name.endswith((".db", ".db-wal"))]
            return {file: (file.stat().st_mtime_ns, file.stat().st_size) for file in copies}
    return None
