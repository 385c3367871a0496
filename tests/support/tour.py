"""A walk through every place and sheet that works in any language. Each stop yields its name.

It needs rules that charge commission. What it types as a user's own text has no Latin letters.
"""

import random
import secrets
from itertools import count

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu

from beginner import ByKeys, play_round
from floor_tour import camera, full_table, pit, tray
from hub_tour import hub
from laptops import answer, pass_a_test
from mock_user import aimed, wagers
from rules_user import retype
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.draft import Draft
from tablekeeper.house.loading import load_rules
from tablekeeper.house_file.contents import Classmate, write_house_file
from tablekeeper.house_file.making import house_of
from tablekeeper.pins import new_supervisor
from tablekeeper.simulation import simulate
from tablekeeper.table.commands import Enrol
from tablekeeper.text import tr, trn
from tablekeeper.training.course.outline import stages
from tablekeeper.training.exam.setting import ExamSettings
from tablekeeper.training.mock.run import Help
from tablekeeper.training.school import SchoolSettings
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.store import TrainingStore
from tablekeeper_ui.editors.chip_rack import KEY_IN
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.job_bar import JobBar
from tablekeeper_ui.live_table.actions import TABLE_ACTIONS
from tablekeeper_ui.preferences import remember
from tablekeeper_ui.review.toolbar import ReviewPage
from tablekeeper_ui.rules.editor import PAGES, Editor
from tablekeeper_ui.rules.pay_table import PayTable
from tablekeeper_ui.train.exam import paper_bar
from tour_steps import press, typing
from user import keys, touch


def work_in_place(monkeypatch, folder):
    """Jobs run at once in this process, and so in whatever language it has. PDFs go to the folder."""

    def run(bar, _words, work, *arguments, done):
        try:
            result = work(*arguments, progress=lambda *_: None)
        except TablekeeperError as error:
            bar.failed.emit(str(error))
        else:
            done(result)

    numbers = count(1)
    monkeypatch.setattr(JobBar, "run", run)
    monkeypatch.setattr(files, "ask_to_save", lambda *_: folder / f"{next(numbers)}.pdf")


def draw_the_same_lots(monkeypatch):
    """Every run then meets the same questions and wagers, so a fault that it finds can be found again."""
    random.seed(1)
    monkeypatch.setattr(secrets, "randbelow", random.randrange)
    monkeypatch.setattr(secrets, "choice", random.choice)
    monkeypatch.setattr(paper_bar, "randbelow", random.randrange)


def table(window):
    yield "empty"
    yield from typing(window, burn="u7", line="b3 b", unreadable_line="<Return>")
    keys(window, "<Escape>" + wagers("1 player 50", "2 banker 135", "3 tie 1", "5 banker 20000"))
    yield from typing(window, wagers="", dealing="2k347", refused="<Return>", complete="5", settled="<Return>")
    for move in TABLE_ACTIONS:
        window.perform_action(move.id)
        yield move.id
        keys(window, "<Escape>")
    yield from typing(window, ruling="m2k34759")
    keys(window, "<Escape>")
    window.offer_restart()
    yield "language"


def fast_entry(window):
    yield from typing(window, forgotten_b="u78 b 500", two_faults=" 4b5 1t", seat_by_seat="<Escape>b<KP+Plus>")
    yield from typing(window, keyed_stake="<KP+2><KP+5>", side_stake="<KP+Period>", placed="<KP+Slash><KP+0>")
    touch(window.screens["table"].strip.rack, KEY_IN)
    yield "stake_keys"
    press(window.screens["table"].strip, "Done")
    yield from typing(window, bets_closed="2k3b", late_line="<Escape>l", late="3p25<Return>475", correcting="gg")


def desktop(window):
    keys(window, "u72k3475<Return>")
    for place in ("table", "check", "review", "train"):
        window.go(place)
        keys(window, "<F1>")
        yield f"help_{place}"
    window.show_about()
    yield "about"
    window.menu.drop_down()
    yield "menu"
    for number, submenu in enumerate(window.menu.findChildren(QMenu)):
        submenu.show()
        yield f"submenu_{number}"
        submenu.hide()
    window.menu.close()
    window.menu.guests.toggle_ask_road()
    window.menu.guests.toggle()
    yield "guests"
    window.menu.guests.close()


def check(window):
    window.go("check")
    yield from typing(window, empty="", hands="k64<Return>23<Return>", stake="b<Return>135<Return>")
    yield from typing(window, verdict="150<Return>", taken="t<Return>25<Return>l", report="<Ctrl+P>", saved="<Return>")


def review(window):
    screen, journal = window.go("review"), window.controller.journal.with_name("1.db")
    yield "welcome"
    simulate(journal, 1, 1, load_rules("commission-boxes"), True)
    screen.opening.open([journal])
    for page in ReviewPage:
        screen.show_page(page)
        yield page.name.lower()
    where = screen.findings.view.rows.rows[0].where
    screen.go_to(where.shoe, where.coup)
    yield from typing(window, finding="", replay="<Right><Right>", go_to="<Ctrl+L>")
    keys(window, "<Escape>")
    dates = screen.filters.boxes["date"]
    dates.setCurrentIndex(dates.findText(tr("From … until …")))
    dates.activated.emit(dates.currentIndex())
    yield "span"
    keys(window, "<Escape>")
    screen.saving.choices(screen.review)[tr("Shift report with detail")]()
    yield "filed"
    (sheet := journal.with_name("2.csv")).write_text("闲家牌,庄家牌,?\n2 3 7,K 4 5,1\n", encoding="utf-8")
    screen.opening.open([sheet])
    yield "spreadsheet"
    sheet.write_text("Первая рука,Вторая рука,Итог\n2 3 7,K 4 5,1\n", encoding="utf-8")
    screen.opening.open([sheet])
    yield "matching"


def drills(window):
    screen = window.go("train")
    yield "home"
    yield from typing(window, name="n")
    keys(window, "3<Return>")
    for skill in Skill:
        screen.context.drill(skill)
        yield f"{skill}_rule"
        yield from typing(window, **{f"{skill}_asked": "h", f"{skill}_answered": "nat1", f"{skill}_sent": "<Return>"})
        screen.go("")
    screen.context.choose_level(Level.CHIPS)
    for skill in (Skill.PAYOUT, Skill.LAYOUT):
        screen.context.drill(skill)
        yield from typing(window, **{f"{skill}_chips": "at1", f"{skill}_cut": "<Return><Backspace>l<Return>"})
        screen.go("")
    yield "home_again"
    screen.go("paper").save()
    for page in ("progress", "roster", "paper", "prediction"):
        shown = screen.go(page)
        yield page
    shown.size_choice.setCurrentIndex(0)
    shown.deal()
    yield "study"


def course(window):
    screen = window.go("train")
    yield from typing(window, map="c", locked="<Right>", row="k", row_answered="d", drill_list="<Escape><Escape>d")
    yield from typing(window, instructor="<Escape>i", bets="b", school="<Escape>s", judged="<Escape>j")
    yield from typing(window, renaming="<Escape><F2>", removing="<Escape><Delete>")
    keys(window, "<Escape><Escape>")
    for stage in stages(screen.context.rules):
        if stage.id in ("values", "order", "commission", "chance"):
            screen.context.learn(stage)
            yield f"{stage.id}_taught"
    play_round(ByKeys(window), screen.currentWidget())
    yield from typing(window, mastered="", help="<F1>")


def mock(window):
    page = window.go("train").go("mock")
    yield from typing(window, coached="", practice="<F3>", wrong="<Right>2", test="<F4>", virtual="<F5>", seed="<F7>")
    yield from typing(window, declare="<Escape><Left><Right><Left><Right><Return>", pay="b")
    yield from typing(window, marks="tttttt<Return><F8>")
    yield from typing(window, afresh="<Escape><F9>", assessor="<Return>2k3475<Down>xw", listed="<F5>", saving="<F7>")
    keys(window, "<Escape>")
    page.choose(burn_and_cut=True, irregularities=True, seed=1)
    yield "directions"
    page.choose(help=Help.PRACTICE, virtual=True, level=Level.CHIPS)
    yield from typing(window, burn="", wrong_burn="0<Return>")
    keys(window, f"{page.table.run.trainee_coup.turned.burn_value}<Return>")
    yield from typing(window, refer="i", false_alarm="1")


def exam(window):
    screen = window.go("train")
    screen.context.enrol("3")
    page = screen.go("exam")
    yield from typing(window, setup="", no_results="<F3>")
    page.show_setup(ExamSettings(coups=1, own_wagers=True, skills=(Skill.TOTAL,), questions=1, crafts=()))
    yield from typing(window, running="<Return>" + wagers("1 banker 100") + aimed("P2 BK P3 B3 P8 B5"))
    yield from typing(window, question="<Return>pt<Return>", judging="1", result="<Return>", saved="<Return>")


def guarded_exam(window):
    window.controller.do(Enrol(new_supervisor("1", "2468")))
    screen = window.go("train")
    screen.context.enrol("3")
    screen.context.change_school(SchoolSettings("Школа", ("Руки", "Голос")))
    screen.go("exam")
    yield from typing(window, pin="", setup="2468<Return>", naming="<F4>", named="1<Return>")
    page = screen.pages["exam"]
    press(page.view, "Remove")
    yield "removing"
    keys(window, "<Escape>")
    page.view.stacked.setChecked(True)
    yield "stacked"
    page.view.stacked.setChecked(False)
    yield from typing(window, locked="<Return>" + aimed("B2") + "<Backspace>" + aimed("P2 BK P3 B3 P8 B5"))
    yield from typing(window, keys_only="<F1>", ending="<Escape><F8>", over="<Return>", judging="<Return>2468<Return>")
    page.view.filing.setCurrentIndex(2)
    yield from typing(window, no_reason="<Return>")
    page.view.remarks.setText("1")
    yield from typing(window, void="<Return>", saved="<Return>")


def whole_class(window):
    folder = window.controller.journal.with_name("1")
    for name in "12":
        with TrainingStore(folder / f"{name}.db") as store:
            answer(store, store.enrol("7"), 12)
            pass_a_test(store, store.enrol(name, name), window.controller.keeper)
    remember("class/folder", str(folder))
    window.go("train").go("roster")
    yield from typing(window, gathered="", sources="o", joining="<Escape>j", tests="<Return><Down>t")
    yield from typing(window, charts="<Escape><Down><Down><Return>", parting="<Escape>j")
    keys(window, "<Escape>")
    house = house_of(load_rules("side-bets"), ["12"], window.go("train").context.store, "1")
    write_house_file(replace(house, trainees=(Classmate("8", "8"),)), folder / "1.house")
    window.save_house_file()
    yield "saving_house"
    window.take_house_file(folder / "1.house")
    yield "taking_house"


def rules(window):
    press(screen := window.go("rules"), "Rule card")
    yield from typing(window, printing="")
    keys(window, "<Escape>")
    editor = screen.findChild(Editor)
    for page in PAGES:
        editor.go(page)
        yield page
    bets = editor.go("bets")
    bets.choose("banker")
    bets.findChildren(PayTable)[-1].choose_when(1)
    yield "conditions"
    keys(window, "<Escape>")
    press(bets, "Add a bet")
    yield "new_bet"


def changed_rules(window):
    screen = window.go("rules")
    screen.editing.open(Draft(load_rules("half-on-six")))
    yield "many_bets"
    press(screen, trn("Confirm {n} example price*", "Confirm {n} example prices*", 7))
    yield "example_prices"
    keys(window, "<Escape>")
    for field in ("Minimum", "Maximum"):
        retype(screen, tr(field), "?<Tab>")
    yield "problems"
    for words, stop in ((tr("{count} more", count=1), "listed"), ("Save", "refused"), ("Copy", "leaving")):
        press(screen, words)
        yield stop
        keys(window, "<Escape>")
    press(screen, "Discard")
    yield from typing(window, discarding="", discarded="<Return>")


_FLOOR = (table, fast_entry, full_table, tray, camera, desktop, hub, check, review, pit, rules, changed_rules)
_SCHOOL = (drills, course, mock, exam, guarded_exam, whole_class)
WALKS = _FLOOR + _SCHOOL
