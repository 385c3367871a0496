"""Every shared library that a bundle may hold, and where its notice is found."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path, PurePath
from typing import NamedTuple

DEBIAN_NOTICES = Path("/usr/share/doc")
# `windows/conda.py` puts them there.
CONDA_NOTICES = Path(sys.base_prefix, "licences")

_SHARED = re.compile(r".*\.(dll|dylib|so(\.\d+)*)", re.IGNORECASE)
# A module is covered by the notice of its package, or by Python's.
_PYTHON_MODULE = re.compile(r".*\.(abi3|cpython-[\w-]+)\.so")
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.+-]*\w")


class Library(NamedTuple):
    """`files` matches the start of each of its files' names.

    Its notice is that of a `debian` package or a `conda` one, or else is `stated` here. With none of these, it is
    among the notices of Python and its packages, which must then hold its `name`.
    """

    name: str
    files: str
    debian: str = ""
    conda: str = ""
    stated: str = ""

    def notice(self) -> str:
        """The text, or nothing if this system has none."""
        for folder in CONDA_NOTICES.glob(self.conda) if self.conda else ():
            texts = (file for file in sorted(folder.iterdir()) if file.suffix.lower() not in (".rtf", ".docx"))
            return "\n\n".join(map(read_notice, texts))
        for file in sorted(DEBIAN_NOTICES.glob(f"{self.debian}/copyright")) if self.debian else ():
            text = read_notice(file)
            cited = sorted({Path(name) for name in _COMMON_LICENCE.findall(text)})
            return "\n\n".join((text, *(read_notice(licence) for licence in cited if licence.is_file())))
        return self.stated

    @property
    def has_own_notice(self) -> bool:
        return bool(self.debian or self.conda or self.stated)


LIBRARIES = (
    Library("Python", r"(lib)?python3"),
    Library("Qt", r"(lib)?(Qt6|pyside6|shiboken6)"),
    Library("OpenBLAS", r"lib(scipy_)?openblas"),
    Library("GCC runtime library", r"libgfortran"),
    Library("libquadmath", r"libquadmath"),
    Library("FFmpeg", r"opencv_videoio_ffmpeg|lib(avcodec|avformat|avutil|swresample|swscale)"),
    *(Library(name, f"lib{name.removeprefix('lib')}") for name in ("aom", "libavif", "dav1d", "libpng", "libvpx")),
    Library("Microsoft Visual C++ runtime", r"(vcruntime|msvcp|concrt|vcomp)140", conda="vc14_runtime"),
    Library("OpenSSL", r"lib(ssl|crypto)\b", "libssl3*", "openssl"),
    Library("libffi", r"(lib)?ffi\b", "libffi[0-9]*", "libffi"),
    Library("bzip2", r"libbz2", "libbz2-1.0", "bzip2"),
    Library("XZ Utils", r"liblzma", "liblzma5", "liblzma"),
    Library("zlib", r"zlib", conda="libzlib"),
    Library("Expat", r"libexpat", conda="libexpat"),
    Library("SQLite", r"(lib)?sqlite3", stated="In the public domain: https://sqlite.org/copyright.html"),
    Library("ICU", r"libicu", "libicu[0-9]*", stated="Copyright Unicode, Inc. https://www.unicode.org/license.txt"),
    Library("PostgreSQL's libpq", r"libpq", "libpq5", "libpq"),
    Library("MIT Kerberos", r"lib(krb5|k5crypto|gssapi_krb5)", "libkrb5-3"),
    Library("com_err", r"libcom_err", "libcom-err2"),
    Library("keyutils", r"libkeyutils", "libkeyutils1"),
    Library("OpenLDAP", r"lib(ldap|lber)", "libldap-common"),
    Library("Cyrus SASL", r"libsasl2", "libsasl2-2"),
    Library("libcrypt", r"libcrypt\b", "libcrypt1"),
    Library("libselinux", r"libselinux", "libselinux1"),
    Library("PCRE", r"libpcre", "libpcre2-8-0"),
)
# Debian's packages that bring the notices of what psycopg's wheel holds.
DEBIAN_PACKAGES = ("libpq5", "libldap-common")


def read_notice(file: Path) -> str:
    text = file.read_bytes()
    try:
        return text.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError:
        return text.decode("cp1252", errors="replace").replace("\r\n", "\n")


def shared_libraries(sources: Iterable[str]) -> dict[Library | None, list[str]]:
    """The names of the shared libraries among these files, under what each is part of. None is for the unknown."""
    found: dict[Library | None, set[str]] = {}
    for file in map(PurePath, sources):
        if _SHARED.fullmatch(file.name) and not _PYTHON_MODULE.fullmatch(file.name):
            is_qt_plugin = {"pyside6", "plugins"} <= {part.lower() for part in file.parts}
            name = "Qt6" if is_qt_plugin else file.name
            library = next((each for each in LIBRARIES if re.match(each.files, name, re.IGNORECASE)), None)
            found.setdefault(library, set()).add(file.name)
    return {library: sorted(names) for library, names in found.items()}
