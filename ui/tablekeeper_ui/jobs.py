"""Long work in a process of its own. A thread would share the interpreter's lock, and keep the dealer waiting."""

import multiprocessing
import os
import sys
import traceback
from collections.abc import Callable, Generator
from contextlib import suppress
from typing import Any

from tablekeeper.errors import TablekeeperError

Work = Callable[..., object]

# Progress is reported as a whole number of these.
PROGRESS_STEPS = 1000
_LOWER_PRIORITY = 10


class _Cancelled(BaseException):
    """Not an `Exception`, so that no handler within the work catches it."""


def start(work: Work, arguments: tuple[object, ...], language: str) -> tuple[Any, Any]:
    """Start `work(*arguments, progress=...)`, and return its process and a pipe. Closing the pipe cancels it.

    The pipe gives any number of ("progress", steps), then one of ("done", result), ("refused", message) and
    ("crashed", traceback). Work that is a generator also gives ("news", value) for each value.
    """
    context = multiprocessing.get_context("spawn")
    our_end, their_end = context.Pipe()
    process = context.Process(target=_run, args=(their_end, work, arguments, language), daemon=True)
    process.start()
    their_end.close()
    return process, our_end


def prepare_process(language: str, lower_priority: int = _LOWER_PRIORITY) -> None:
    """Have a new process give way to the window, and speak its language."""
    _give_way(lower_priority)
    if language:
        from tablekeeper_ui.language import install_language

        install_language(language)


def _give_way(lower_priority: int) -> None:
    if sys.platform != "win32":
        os.nice(lower_priority)
    elif lower_priority:
        from ctypes import c_void_p, windll
        from subprocess import BELOW_NORMAL_PRIORITY_CLASS

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, BELOW_NORMAL_PRIORITY_CLASS)


def _run(pipe: Any, work: Work, arguments: tuple[object, ...], language: str) -> None:
    """All that the job's own process does."""
    prepare_process(language)
    with suppress(_Cancelled, ConnectionError, KeyboardInterrupt):
        try:
            result = work(*arguments, progress=_progress_sender(pipe))
            for news in result if isinstance(result, Generator) else ():
                pipe.send(("news", news))
            pipe.send(("done", None if isinstance(result, Generator) else result))
        except TablekeeperError as error:
            pipe.send(("refused", str(error)))
        except Exception:
            pipe.send(("crashed", traceback.format_exc()))


def _progress_sender(pipe: Any) -> Callable[[int, int], None]:
    """A `progress` callback that sends each new step down the pipe, and stops the work once it is cancelled."""
    last_sent = -1

    def progress(done: int, total: int) -> None:
        nonlocal last_sent
        # The pipe turns readable when its other end is closed, so no job outlives the window.
        if pipe.poll():
            raise _Cancelled
        steps = PROGRESS_STEPS * done // max(total, 1)
        if steps != last_sent:
            last_sent = steps
            pipe.send(("progress", steps))

    return progress
