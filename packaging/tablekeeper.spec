# The PyInstaller bundle, for Linux, Windows and macOS. build.py runs it where Tablekeeper is installed.
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)
from debian import ICONS
from environments import run
from notices import NOTICES, notices
from smoke import contents
from tablekeeper import __version__
from tablekeeper_ui.language import languages
from trim import trimmed

UNUSED = [
    *("PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtTest", "PySide6.QtUiTools"),
    *("pyqtgraph.examples", "pyqtgraph.jupyter", "pyqtgraph.opengl", "numpy.f2py", "numpy.testing"),
    *("PIL", "curses", "pkg_resources", "readline", "setuptools", "tkinter"),
]

found = Analysis(
    [str(Path(SPECPATH, "launcher.py"))],
    # pyqtgraph, too, imports by name.
    hiddenimports=[*contents()["modules"], "PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets"],
    datas=collect_data_files("tablekeeper_resources"),
    excludes=UNUSED,
)
files = trimmed(found.binaries + found.datas, languages(), lambda binary: [name for name, _ in get_imports(binary)])
modules = PYZ(found.pure)


def launcher(name, console):
    if sys.platform == "win32":
        from windows.looks import version_resource, write_icon

        looks = {"icon": str(write_icon()), "version": version_resource(__version__)}
    else:
        looks = {"icon": None if sys.platform == "linux" else str(ICONS / "tablekeeper.png")}
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, upx=False, **looks)


# Only Windows and macOS tell a console program from a windowed one. A macOS app starts the first.
windowed = [] if sys.platform == "linux" else [launcher("tablekeeperw", console=False)]
bundle = COLLECT(*windowed, launcher("tablekeeper", console=True), files, name="tablekeeper", upx=False)
notice = Path(DISTPATH, "tablekeeper", NOTICES)
notice.write_text(notices(source for _, source, _ in (*files, *found.pure, *found.scripts) if source), "utf-8")

if sys.platform == "linux":
    # A Python built from source has 25 MB of symbols. Libraries from wheels are left alone: stripping breaks some.
    inner = Path(DISTPATH, "tablekeeper/_internal")
    run("strip", "--strip-debug", *inner.glob("libpython*"), *inner.glob("python*/lib-dynload/*.so"))

if sys.platform == "darwin":
    BUNDLE(
        bundle,
        [(NOTICES, str(notice), "DATA")],
        name="Tablekeeper.app",
        icon=str(ICONS / "tablekeeper.png"),
        version=__version__,
        info_plist={"CFBundleExecutable": "tablekeeperw", "LSBackgroundOnly": False, "NSHighResolutionCapable": True},
    )
