"""Running the camera in a process of its own, and passing on what it sees."""

import json
import multiprocessing
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage

from tablekeeper.camera import require_camera_packages
from tablekeeper.camera.sight import (
    HALVES,
    CameraNames,
    CameraNews,
    Framing,
    Glimpse,
    HandAreas,
    Region,
    Sight,
    Trouble,
)
from tablekeeper.errors import TablekeeperError
from tablekeeper.game.coup import Hand
from tablekeeper.text import tr
from tablekeeper_ui import jobs
from tablekeeper_ui.camera_feed.switch import CameraSource
from tablekeeper_ui.language import installed
from tablekeeper_ui.preferences import recall, remember

_SMALL_PICTURE = 400
_LARGE_PICTURE = 960
_POLL_MILLISECONDS = 20
# A driver that hangs says nothing at all. Loading OpenCV and waking a camera can be slow, so the start has longer.
_SILENT_SECONDS = 5
_STARTING_SECONDS = 30
# Lower than the window, and higher than a report being made.
_LOWER_PRIORITY = 3


class CameraFeed(QObject):
    """The camera's latest `sight` and `picture`. `trouble` says why there are none, if there are not."""

    sight_changed = Signal()
    picture_changed = Signal()
    names_changed = Signal()
    # The cards laid during a trial are not play.
    trial_ended = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.sight = Sight()
        self.picture = QImage()
        self.names = CameraNames((), "")
        self.trouble = ""
        self.areas = _stored_areas()
        self.on_trial = False
        self._source: CameraSource = ""
        self._process: Any = None
        self._pipe: Any = None
        self._deadline = 0.0
        # Each process counts its deals and cards from the start, so those of a later one are shifted past these.
        self._deals_before = 0
        self._cards_before = 0
        self._polling = QTimer(self, interval=_POLL_MILLISECONDS)
        self._polling.timeout.connect(self._poll)

    def start(self, source: CameraSource) -> None:
        self.stop()
        self._source = source
        self.picture = QImage()
        self._cards_before = max((laid.id for laid in self.sight.cards), default=self._cards_before)
        self._deals_before = self.sight.deal
        self.take(Sight())
        try:
            require_camera_packages()
        except TablekeeperError as missing:
            self.take(Trouble(str(missing)))
            return
        context = multiprocessing.get_context("spawn")
        self._pipe, their_end = context.Pipe()
        arguments = (their_end, source, self._framing, installed())
        self._process = context.Process(target=_watch, args=arguments, daemon=True)
        self._process.start()
        their_end.close()
        self._deadline = time.monotonic() + _STARTING_SECONDS
        self._polling.start()
        self.take(Trouble(""))

    def stop(self) -> None:
        self._polling.stop()
        if self._process:
            self._pipe.close()
            # It keeps nothing, and may be stuck in a driver.
            self._process.kill()
            self._process = None

    def choose_camera(self, name: str) -> None:
        remember("camera", name)
        self.start(name)

    def set_areas(self, areas: HandAreas) -> None:
        self.areas = areas
        remember("camera_areas", json.dumps(areas))
        self._send_framing()

    def set_on_trial(self, on_trial: bool) -> None:
        """While the camera is being set up, its picture is larger and no table takes its cards."""
        self.on_trial = on_trial
        self._send_framing()
        if not on_trial:
            self.trial_ended.emit()

    @property
    def _framing(self) -> Framing:
        return Framing(self.areas, _LARGE_PICTURE if self.on_trial else _SMALL_PICTURE)

    def _send_framing(self) -> None:
        if self._process:
            with suppress(OSError):
                self._pipe.send(self._framing)

    def _poll(self) -> None:
        try:
            for news in _latest(self._pipe):
                self._deadline = time.monotonic() + _SILENT_SECONDS
                if isinstance(news, CameraNames):
                    self._deadline += _STARTING_SECONDS
                self.take(news)
        except (EOFError, OSError):
            self.stop()
            if not self.trouble:
                self.take(Trouble(tr("The camera has stopped. Turn it off and on again in the menu.")))
            return
        if time.monotonic() > self._deadline:
            if not isinstance(self._source, Path):
                self.start(self.names.in_use or self._source)
            self.take(Trouble(tr("The camera’s picture has frozen. Unplug it and plug it in again.")))

    def take(self, news: CameraNews) -> None:
        """Act on one message from the camera's process."""
        if isinstance(news, Sight):
            cards = tuple(laid._replace(id=laid.id + self._cards_before) for laid in news.cards)
            self.sight = news._replace(deal=news.deal + self._deals_before, cards=cards)
            self.sight_changed.emit()
        elif isinstance(news, Glimpse):
            self.picture = QImage.fromData(news.picture)
            self.trouble = ""
            self.picture_changed.emit()
        elif isinstance(news, Trouble):
            self.trouble = news.words
            self.picture = QImage()
            self.picture_changed.emit()
        elif news != self.names:
            self.names = news
            self.names_changed.emit()


def _latest(pipe: Any) -> list[CameraNews]:
    """What has come, without the pictures that a later one has replaced."""
    waiting: list[CameraNews] = []
    while pipe.poll():
        try:
            news = pipe.recv()
        except (EOFError, OSError):
            if not waiting:
                raise
            break
        waiting = [earlier for earlier in waiting if not isinstance(earlier, Glimpse) or not isinstance(news, Glimpse)]
        waiting.append(news)
    return waiting


def _stored_areas() -> HandAreas:
    try:
        stored = json.loads(recall("camera_areas"))
        return {hand: Region(*map(float, stored[hand])) for hand in Hand}
    except (ValueError, TypeError, KeyError):
        return HALVES


def _watch(pipe: Any, source: CameraSource, framing: Framing, language: str) -> None:
    """All that the camera's own process does. It ends when the window closes the pipe."""
    jobs.prepare_process(language, _LOWER_PRIORITY)
    from tablekeeper.camera.watching import Watch

    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        watch = Watch(pipe, framing)
        if isinstance(source, Path):
            watch.film(source)
        else:
            watch.camera(source)
