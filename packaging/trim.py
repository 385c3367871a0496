"""What the bundle leaves out of all that PyInstaller finds."""

import re
from collections.abc import Callable, Collection, Iterable
from pathlib import PurePath

# As PyInstaller lists a file: its place in the bundle, its source, and its kind.
BundleFile = tuple[str, str, str]

# For each folder of Qt's plugins, those that are used on Linux, Windows or macOS.
PLUGINS = {
    "platforms": ("qxcb", "qoffscreen", "qwindows", "qcocoa"),
    "platforminputcontexts": ("compose", "ibus"),
    "platformthemes": ("xdgdesktopportal",),
    "imageformats": ("qjpeg", "qsvg"),
    "iconengines": ("qsvgicon",),
}
# Python's own libraries go by other names on other Linux systems. The desktop's must be the desktop's own, or its
# graphics drivers and font settings may not load.
PYTHON_LIBRARIES = ("libpython", "libsqlite3", "libcrypto", "libssl", "libffi", "libbz2", "liblzma")
# Nothing is drawn with OpenGL. The rest is part of Windows 10, and must be that system's own.
_NEEDLESS_ON_WINDOWS = ("opengl32sw", "ucrtbase", "api-ms-win-", "icuuc", "icudt", "mscms", "bcryptprimitives")
_SYSTEM = re.compile(r"(/usr)?/lib(64|/[\w-]+-linux-\w+)?/[^/]+")
_QT_LIBRARY = re.compile(r"(?:^|/)(?:lib)?Qt6?(\w+)(?:\.so\.6$|\.dll$|\.framework/|$)")


def trimmed(
    entries: list[BundleFile], languages: Collection[str], imports: Callable[[str], Iterable[str]]
) -> list[BundleFile]:
    """The files to keep. `imports` names the libraries that one binary is linked to."""
    kept = [(place, source, kind) for place, source, kind in entries if _wanted(PurePath(place), source, languages)]
    used = _linked_qt_modules(kept, imports)
    return [(place, source, kind) for place, source, kind in kept if _qt_module(place) in used]


def _linked_qt_modules(files: list[BundleFile], imports: Callable[[str], Iterable[str]]) -> set[str]:
    """Follow the links from every binary that is not a Qt library. The empty name stands for all of those."""
    binaries = [(_qt_module(place), source) for place, source, kind in files if kind in ("BINARY", "EXTENSION")]
    used: set[str] = set()
    reached = {""}
    while reached:
        used |= reached
        linked = (name for module, source in binaries if module in reached for name in imports(source))
        reached = set(map(_qt_module, linked)) - used
    return used


def _qt_module(path: str) -> str:
    """`Gui` for Qt's library of that name on any system; nothing for any other file."""
    found = _QT_LIBRARY.search(PurePath(path).as_posix())
    return found[1] if found else ""


def _wanted(place: PurePath, source: str, languages: Collection[str]) -> bool:
    if place.parts[0] == "PySide6" and "plugins" in place.parts:
        return any(name in place.name for name in PLUGINS.get(place.parent.name, ()))
    if place.parts[0] == "PySide6" and "translations" in place.parts:
        return place.stem in {f"qtbase_{name}" for code in languages for name in (code, code.partition("_")[0])}
    if _SYSTEM.fullmatch(source):
        return place.name.startswith(PYTHON_LIBRARIES)
    return not place.name.lower().startswith(_NEEDLESS_ON_WINDOWS)
