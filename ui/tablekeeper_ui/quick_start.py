"""Two savings that shorten the way to the window's first picture."""

import builtins
import gc


def prepare_to_load() -> None:
    """Call this before the window's modules are imported, and `finish_loading` once it is built."""
    # Nearly all that is made now lives until the end, so looking for garbage would find none.
    gc.disable()
    import PySide6.QtCore  # noqa: F401

    # From here on PySide would read the source of every module, in search of `from __feature__`. We use none.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def finish_loading() -> None:
    # The collector would otherwise walk all of Qt's bindings now and then, between a key and its picture.
    gc.freeze()
    gc.enable()
