"""The Debian package: the bundle, with its command, menu entry, icon and AppStream data."""

import hashlib
import shutil
from datetime import UTC, datetime
from pathlib import Path

from environments import output, run
from notices import NOTICES
from start import FONTS, QT_LIBRARIES, ROOT

HOME = "usr/lib/tablekeeper"
ICONS = ROOT / "resources/tablekeeper_resources/icons"
TEMPLATES = ROOT / "packaging/linux"


def build_package(bundle: Path, work: Path, target: Path) -> Path:
    """Lay the package out in `work`, and build it in the folder `target`."""
    version = output(bundle / "tablekeeper", "--version").split()[-1]
    architecture = output("dpkg", "--print-architecture")
    shutil.rmtree(work, ignore_errors=True)
    root = work / "debian/tablekeeper"
    lay_out(bundle, root, version)
    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    _write_checksums(root, files)
    kilobytes = sum(file.stat().st_size for file in files) // 1024
    depends = ", ".join(dependencies(_linked(work, root, files)))
    control = _filled("control", version=version, architecture=architecture, size=kilobytes, depends=depends)
    _write(root / "DEBIAN/control", control)
    _set_modes(root)
    package = target / f"tablekeeper_{version}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", root, package)
    return package


def _write_checksums(root: Path, files: list[Path]) -> None:
    lines = (f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(root)}\n" for file in files)
    _write(root / "DEBIAN/md5sums", "".join(lines))


def _set_modes(root: Path) -> None:
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == root / HOME / "tablekeeper" else 0o644)


def lay_out(bundle: Path, root: Path, version: str) -> None:
    """Nothing goes outside /usr, and the package has no scripts, so removing it cannot touch a record."""
    shutil.copytree(bundle, root / HOME, symlinks=True)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/tablekeeper").symlink_to("../lib/tablekeeper/tablekeeper")
    share = root / "usr/share"
    copies = {
        TEMPLATES / "tablekeeper.desktop": "applications/tablekeeper.desktop",
        ICONS / "tablekeeper.svg": "icons/hicolor/scalable/apps/tablekeeper.svg",
        ICONS / "tablekeeper.png": "icons/hicolor/256x256/apps/tablekeeper.png",
        bundle / NOTICES: "doc/tablekeeper/copyright",
    }
    for source, target in copies.items():
        (share / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, share / target)
    metainfo = _filled("tablekeeper.metainfo.xml", version=version, date=datetime.now(UTC).date())
    _write(share / "metainfo/tablekeeper.metainfo.xml", metainfo)


def dependencies(linked: list[str]) -> list[str]:
    """What is linked, with its least version, then the rest of what Qt loads, and the fonts."""
    named = {dependency.split()[0] for dependency in linked}
    # Later releases add t64 to the names of some libraries.
    others = [package for package in (*QT_LIBRARIES, *FONTS) if named.isdisjoint((package, f"{package}t64"))]
    return sorted([*linked, *others])


def _linked(work: Path, root: Path, files: list[Path]) -> list[str]:
    """The system's packages that the bundle's binaries are linked to."""
    binaries = [file for file in files if ".so" in file.name or file == root / HOME / "tablekeeper"]
    own = {f"-l{binary.parent}" for binary in binaries}
    _write(work / "debian/control", "Source: tablekeeper\n\nPackage: tablekeeper\nArchitecture: any\n")
    line = output("dpkg-shlibdeps", "-O", "--warnings=0", "--ignore-missing-info", *own, *binaries, folder=work)
    return line.removeprefix("shlibs:Depends=").split(", ")


def _filled(template: str, **values: object) -> str:
    return (TEMPLATES / template).read_text("utf-8").format(**values)


def _write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, "utf-8")
