"""Where the bundle starts."""

import multiprocessing
import os
import sys
from pathlib import Path


def leave_environment_clean() -> None:
    """A PDF viewer or file manager started from here must load the system's libraries, not the bundle's."""
    if sys.platform != "linux":
        return
    os.environ.pop("LD_LIBRARY_PATH", None)
    if own := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = own
    for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    # A background job is this program again, and then finds the bundle's libraries afresh.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def main() -> int:
    for stream in ("stdout", "stderr"):
        # The windowed launcher on Windows has no console.
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    leave_environment_clean()
    multiprocessing.freeze_support()
    if contents := os.environ.get("TABLEKEEPER_SELF_TEST"):
        from self_test import check

        check(Path(contents))
        return 0
    from tablekeeper_ui.cli.main import main as run

    return run()


if __name__ == "__main__":
    sys.exit(main())
