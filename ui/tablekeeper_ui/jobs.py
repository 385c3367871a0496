"""Long work in a process of its own. A thread would share the interpreter's lock, and keep the dealer waiting."""

import multiprocessing
import os
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tablekeeper.errors import TablekeeperError

Work = Callable[..., object]


class _Cancelled(BaseException):
    pass


def start(work: Work, arguments: tuple[object, ...], language: str) -> tuple[Any, Any]:
    """The process, and a pipe of ("progress" | "done" | "refused" | "crashed", value). Closing it cancels."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_run, args=(theirs, work, arguments, language), daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _run(pipe: Any, work: Work, arguments: tuple[object, ...], language: str) -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    if language:
        from tablekeeper_ui.language import install_language

        install_language(language)
    shown = -1

    def progress(done: int, total: int) -> None:
        nonlocal shown
        # The pipe turns readable when its other end is closed, so no job outlives the window.
        if pipe.poll():
            raise _Cancelled
        if (thousandths := 1000 * done // max(total, 1)) != shown:
            shown = thousandths
            pipe.send(("progress", shown))

    with suppress(_Cancelled, ConnectionError, KeyboardInterrupt):
        try:
            pipe.send(("done", work(*arguments, progress=progress)))
        except TablekeeperError as error:
            pipe.send(("refused", str(error)))
        except Exception:
            pipe.send(("crashed", traceback.format_exc()))
