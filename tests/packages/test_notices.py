"""A bundle holds other people's code only with its notice."""

import re

import msgspec
import pytest

import libraries
from notices import NOTICES, notices, require_whole

WINDOWS_LIBRARIES = {
    "openssl": "libcrypto-3-x64.dll",
    "libffi": "ffi-8.dll",
    "vc14_runtime": "VCRUNTIME140.dll",
    "libpq": "libpq-5d2c.dll",
}


@pytest.fixture
def gather(tmp_path, monkeypatch):
    """Write the notices of these files, on a system that has no notices but those under `tmp_path`."""
    monkeypatch.setattr(libraries, "CONDA_NOTICES", tmp_path / "conda")
    monkeypatch.setattr(libraries, "DEBIAN_NOTICES", tmp_path / "debian")
    monkeypatch.setattr("notices._COMMON_LICENCES", tmp_path)
    for name in ("LGPL-3", "GPL-3"):
        (tmp_path / name).write_text(f"The text of {name}")

    def gathered(*sources):
        (tmp_path / NOTICES).write_text(text := notices(sources), "utf-8")
        return text

    return gathered


def test_notices_hold_the_licences_of_what_is_bundled_and_no_others(gather):
    text = gather(msgspec.__file__)
    assert all(part in text for part in ("Redistribution and use", "PYTHON SOFTWARE FOUNDATION", "The text of LGPL-3"))
    assert f"msgspec {msgspec.__version__}" in text
    assert "pytest" not in text


def test_qt_is_not_bundled_without_its_licence(gather, tmp_path):
    (tmp_path / "LGPL-3").unlink()
    with pytest.raises(SystemExit, match="LGPL-3"):
        gather()


def test_openssl_libffi_the_c_runtime_and_libpq_get_their_notices(gather, tmp_path):
    for package in WINDOWS_LIBRARIES:
        (folder := tmp_path / "conda" / package).mkdir(parents=True)
        (folder / "LICENSE").write_text(f"The terms of {package}")
    text = gather(*WINDOWS_LIBRARIES.values())
    assert set(re.findall(r"The terms of (\w+)", text)) == set(WINDOWS_LIBRARIES)
    require_whole(tmp_path)


@pytest.mark.parametrize("library", [*WINDOWS_LIBRARIES.values(), "libssl.so.3", "libunheard-of.so.2"])
def test_a_library_with_no_notice_is_named_and_stops_the_packing(gather, tmp_path, capsys, library):
    gather(library)
    assert f"no licence notice was found for {library.lower()}" in capsys.readouterr().err.lower()
    with pytest.raises(SystemExit, match="no licence notice"):
        require_whole(tmp_path)
