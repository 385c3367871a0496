"""The quick parts of packaging. Building and installing are tried by build.py and the check_ scripts."""

import configparser
import os
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QPainter, QPdfWriter

import debian
import launcher
import self_test
import smoke
from trim import trimmed
from windows.installer import four_numbers

QT = "PySide6/Qt"


def kept(places, links, languages=("en", "it")):
    entries = [(place, f"/venv/{place}", "DATA" if place.endswith(".qm") else "BINARY") for place in places]
    return {entry[0] for entry in trimmed(entries, languages, lambda source: links.get(source.split("/")[-1], []))}


def test_qt_libraries_stay_only_if_something_that_stays_is_linked_to_them():
    used = {"PySide6/QtGui.abi3.so", f"{QT}/plugins/platforms/libqxcb.so", f"{QT}/translations/qtbase_it.qm"}
    used |= {f"{QT}/lib/libQt6{name}.so.6" for name in ("Gui", "Core", "XcbQpa")}
    unused = {f"{QT}/plugins/platforms/libqvnc.so", f"{QT}/lib/libQt6Network.so.6", f"{QT}/translations/qtbase_fr.qm"}
    links = {"QtGui.abi3.so": ["libQt6Gui.so.6"], "libQt6Gui.so.6": ["libQt6Core.so.6", "libGL.so.1"]}
    links |= {"libqxcb.so": ["libQt6XcbQpa.so.6"], "libqvnc.so": ["libQt6Network.so.6"]}
    assert kept(used | unused, links) == used


@pytest.mark.parametrize(
    ("module", "library", "link"),
    [
        ("QtGui.pyd", "PySide6/Qt6{}.dll", "Qt6Gui.dll"),
        ("QtGui.abi3.so", QT + "/lib/Qt{0}.framework/Versions/A/Qt{0}", "@rpath/QtGui.framework/Versions/A/QtGui"),
    ],
)
def test_the_same_holds_for_windows_and_macos_names(module, library, link):
    used = {f"PySide6/{module}", library.format("Gui")}
    assert kept({*used, library.format("Quick")}, {module: [link]}) == used


def test_pythons_system_libraries_are_bundled_and_the_desktops_are_not():
    names = ("libsqlite3.so.0", "libstdc++.so.6", "libfontconfig.so.1")
    entries = [(name, f"/usr/lib/x86_64-linux-gnu/{name}", "BINARY") for name in names]
    entries.append(("_json.so", "/usr/lib/python3.11/lib-dynload/_json.so", "EXTENSION"))
    assert [entry[0] for entry in trimmed(entries, [], lambda _: [])] == ["libsqlite3.so.0", "_json.so"]


def test_what_is_imported_late_is_listed_for_the_bundle():
    listed = smoke.contents()
    late = {"tablekeeper_ui.cli.worksheet", "tablekeeper_ui.train.screen", "tablekeeper_ui.train.paper.page"}
    assert late | {"tablekeeper", "tablekeeper_resources"} <= set(listed["modules"])
    assert "tablekeeper_ui.__main__" not in listed["modules"]
    assert {"rules/standard.toml", "icons/tablekeeper.svg"} <= set(listed["resources"])


def test_what_is_part_of_windows_is_not_bundled():
    names = ("ucrtbase.dll", "api-ms-win-crt-math-l1-1-0.dll", "icuuc.dll", "VCRUNTIME140.dll")
    assert kept(names, {}) == {"VCRUNTIME140.dll"}


@pytest.mark.parametrize("words", ["Banker wins", ""])
def test_the_smoke_test_tells_a_pdf_with_no_text(qapp, tmp_path, words):
    writer = QPdfWriter(str(tmp_path / "page.pdf"))
    with QPainter(writer) as painter:
        painter.drawRect(100, 100, 200, 300)
        painter.drawText(500, 500, words)
    assert smoke.has_text((tmp_path / "page.pdf").read_bytes()) == bool(words)


def test_the_card_that_a_bundle_must_read_is_our_own_drawing():
    cv2 = pytest.importorskip("cv2")
    from drawn_cards import felt, laid
    from tablekeeper.camera.pictures import load_picture

    # In decibels. JPEG's own loss leaves well over 30.
    assert cv2.PSNR(load_picture(smoke.CARD_PICTURE), felt(*laid("9h"))) > 30


def test_the_self_test_refuses_a_window_that_is_on_no_screen(qapp):
    with pytest.raises(RuntimeError, match="not on a real screen"):
        self_test.check_window()


@pytest.mark.parametrize(("version", "numbers"), [("0.1.0", (0, 1, 0, 0)), ("2.10", (2, 10, 0, 0))])
def test_windows_is_given_a_version_of_four_numbers(version, numbers):
    assert four_numbers(version) == numbers


@pytest.mark.skipif(sys.platform != "linux", reason="Debian's layout has links")
def test_the_menu_entry_leads_to_the_command_and_the_icon(tmp_path):
    bundle = tmp_path / "bundle"
    usr = tmp_path / "root/usr"
    bundle.mkdir()
    for name in ("tablekeeper", debian.NOTICES):
        (bundle / name).write_text(name)
    debian.lay_out(bundle, usr.parent, "1.2.3")
    component = ElementTree.parse(next(usr.glob("share/metainfo/*.xml")))
    assert component.find("releases/release").get("version") == "1.2.3"
    entry = configparser.ConfigParser()
    entry.read(usr / "share/applications" / component.findtext("launchable"), "utf-8")
    assert (usr / "bin" / entry["Desktop Entry"]["Exec"]).read_text() == "tablekeeper"
    assert len(list(usr.glob(f"share/icons/hicolor/*/apps/{entry['Desktop Entry']['Icon']}.*"))) == 2
    assert list(usr.parent.iterdir()) == [usr]


def test_each_library_is_depended_on_once_and_a_font_always():
    depends = debian.dependencies(["libc6 (>= 2.36)", "libglib2.0-0t64 (>= 2.12)", "libegl1"])
    assert [each for each in depends if each.startswith(("libglib", "libegl"))] == [
        "libegl1",
        "libglib2.0-0t64 (>= 2.12)",
    ]
    assert {"libc6 (>= 2.36)", "libxcb-cursor0", "fonts-dejavu-core"} <= set(depends)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux finds libraries this way")
def test_other_programs_do_not_inherit_the_bundles_libraries(monkeypatch):
    started = {"LD_LIBRARY_PATH": "/bundle:/own", "LD_LIBRARY_PATH_ORIG": "/own", "QT_PLUGIN_PATH": "/bundle/plugins"}
    monkeypatch.setattr(os, "environ", started)
    launcher.leave_environment_clean()
    assert started == {"LD_LIBRARY_PATH": "/own", "PYINSTALLER_RESET_ENVIRONMENT": "1"}
