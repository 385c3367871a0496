"""The class over several computers, the house file and the list of dealers, in the window."""

import csv

import pytest

from laptops import SAMPLES, answer, pass_a_test
from mock_user import open_page
from pits import deal_at
from tablekeeper.dealers import dealers_file, read_dealers, store_dealers
from tablekeeper.house_file.contents import read_house_file
from tablekeeper.training.store import TrainingStore
from tablekeeper_ui.kit import files
from tour import work_in_place
from user import click, keys, words


@pytest.fixture
def window(open_window, monkeypatch, tmp_path):
    work_in_place(monkeypatch, tmp_path)
    return open_window()


def cells(page, column):
    rows = page.table.rows
    return [rows.index(row, column % rows.columnCount()).data().splitlines()[0] for row in range(rows.rowCount())]


def read_folder(window, monkeypatch, folder):
    page = open_page(window, "roster")
    monkeypatch.setattr(files, "ask_for_folder", lambda *_: folder)
    keys(window, "o<Return>")
    return page


def test_the_class_of_a_folder_with_each_trainees_charts_and_tests(window, monkeypatch, tmp_path, keeper_of):
    own = window.go("train").context.store
    answer(own, own.enrol("Trainee 7", "seven"), 2)
    with TrainingStore(tmp_path / "stick" / "a.db") as store:
        answer(store, store.enrol("Trainee 8"), 20)
        pass_a_test(store, store.enrol("Trainee 7", "seven"), keeper_of())
    page = read_folder(window, monkeypatch, tmp_path / "stick")
    assert (cells(page, 0), cells(page, 1), cells(page, -1)) == (
        ["Trainee 7", "Trainee 8"],
        ["3", "20"],
        ["✓ Passed", "–"],
    )
    keys(window, "o")
    click(page, "Copy to a folder")
    keys(window, "<Escape>r")
    assert len(list((tmp_path / "stick").glob("*.db"))) == 2
    assert cells(page, 1) == ["3", "20"]
    keys(window, "<Down>t")
    assert "The whole paper was answered." in words(page)
    keys(window, "<Escape><Down><Return>")
    assert "20 answers" in words(page)
    monkeypatch.setattr(files, "ask_to_save", lambda *_: tmp_path / "class.csv")
    keys(window, "<Escape>e")
    exported = csv.DictReader((tmp_path / "class.csv").read_text("utf-8-sig").splitlines())
    assert [(row["answers"], row["last_test"]) for row in exported] == [("3", "passed"), ("20", "")]
    (tmp_path / "stick").rename(tmp_path / "unplugged")
    keys(window, "r")
    assert "is not there, so its trainees are left out" in words(page)
    assert cells(page, 1) == ["2"]


def test_namesakes_are_pointed_out_joined_and_parted(window, monkeypatch, tmp_path):
    for name in "ab":
        with TrainingStore(tmp_path / "stick" / f"{name}.db") as store:
            answer(store, store.enrol("Trainee 7"), 2)
    page = read_folder(window, monkeypatch, tmp_path / "stick")
    assert "so counted apart: Trainee 7." in words(page)
    keys(window, "j<Return>")
    assert cells(page, 1) == ["4"]
    keys(window, "<Down>j<Return>")
    assert cells(page, 1) == ["2", "2"]


def test_the_page_follows_the_hubs_folder(window, private_home):
    page = open_page(window, "roster")
    for count in ("2", "4"):
        with TrainingStore(private_home / "hub-copies" / "a.db") as store:
            answer(store, next(iter(store.trainees), None) or store.enrol("Trainee 7"), 2)
        page.reader.follow_hub()
        assert cells(page, 1) == [count]


def choose(window, name):
    window.menu.drop_down()
    house = next(action.menu() for action in window.menu.actions() if action.text() == "House file")
    window.menu.close()
    next(action for action in house.actions() if action.text().startswith(name)).trigger()


def test_a_house_file_is_shown_taken_in_and_saved_again_from_the_menu(window, monkeypatch, tmp_path):
    monkeypatch.setattr(files, "ask_to_open", lambda *_: [SAMPLES / "house-format-1.house"])
    choose(window, "Take one in")
    assert "Trainees added: Night shift A, Trainee 1." in words(window)
    assert not window.controller.supervisors
    keys(window, "<Return>")
    assert (window.controller.rules.name, window.controller.supervisors) == ("Salon", ["Supervisor 1"])
    assert "tie" not in window.screens["train"].context.rules.bets
    choose(window, "Take one in")
    assert "changes nothing" in words(window)
    monkeypatch.setattr(files, "ask_to_save", lambda *_: tmp_path / "again.house")
    choose(window, "Save one")
    keys(window, "1111<Return>")
    assert not (tmp_path / "again.house").exists()
    keys(window, "2468<Return>")
    assert (
        read_house_file(tmp_path / "again.house").trainees == read_house_file(SAMPLES / "house-format-1.house").trainees
    )


def test_a_dealer_is_picked_and_a_retyped_name_keeps_its_spelling(open_window, tmp_path):
    window = open_window(journal=deal_at(tmp_path / "old.db", 0, "4", "Dealer 12"))
    on_duty = []
    for typed in ("Dealer 1", "<Down>", "<Up>", "dealer  12"):
        keys(window, f"w{typed}<Return>")
        on_duty.append(window.controller.table.pit.dealer)
    assert on_duty == ["Dealer 1", "Dealer 12", "Dealer 1", "Dealer 12"]
    assert read_dealers() == ["Dealer 1", "Dealer 12"]
    keys(window, "w")
    click(window, "Take off the list")
    assert read_dealers() == ["Dealer 1"]


def test_a_damaged_list_of_dealers_stops_nobody_and_is_left_alone(window):
    store_dealers(["Dealer 1"])
    dealers_file().write_text("{")
    keys(window, "w")
    assert "cannot be read" in words(window)
    keys(window, "Dealer 2<Return>")
    assert (window.controller.table.pit.dealer, dealers_file().read_text()) == ("Dealer 2", "{")
