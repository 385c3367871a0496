"""The process that talks to the hub, so that no network can keep a key waiting."""

import multiprocessing
from contextlib import suppress
from typing import Any

from tablekeeper_ui.jobs import prepare_process


def start_service(url: str, language: str) -> tuple[Any, Any]:
    """Start a `HubService`, and return its process and its pipe. The address goes by a pipe, not as an argument."""
    context = multiprocessing.get_context("spawn")
    our_end, their_end = context.Pipe()
    process = context.Process(target=_serve, args=(their_end, url, language), daemon=True)
    process.start()
    their_end.close()
    return process, our_end


def _serve(pipe: Any, url: str, language: str) -> None:
    prepare_process(language)
    from tablekeeper.hub.service import HubService

    # The first two mean that the window has gone.
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        HubService(pipe, url).run()
