"""The tour's walk through the hub's dialogs. It needs no server: the window is given the answers."""

from datetime import timedelta
from pathlib import Path

from tablekeeper.hub.address import HubAddress
from tablekeeper.hub.errands import LoginsNow
from tablekeeper.hub.logins import Login
from tablekeeper.hub.membership import Membership
from tablekeeper.hub.status import FileStatus, HubState, HubStatus
from tablekeeper.journal.hub_news import HubNews, Sender, parting_words
from tablekeeper.journal.writer import local_now
from tablekeeper.table.commands import SetDuty
from tablekeeper_ui.hub.dialog import HubDialog
from tablekeeper_ui.hub.setup import SetupDialog

URL = "postgresql://1:2@127.0.0.1/3"


def hub(window):
    # With these, the lamp shares a full top bar.
    window.controller.do(SetDuty("Крупье второй смены 12", "Большой стол 12"))
    window.show_hub()
    yield "join"
    window.findChild(HubDialog).setup_wanted.emit()
    yield "server"
    logins = [Login(str(number), podium=number == 1) for number in range(1, 9)]
    setup = window.findChild(SetupDialog)
    setup._show_prepared(HubAddress(URL), LoginsNow(logins))
    yield "logins"
    setup._show_logins(LoginsNow(logins, Membership(URL, "8")))
    yield "added"
    window.show_hub()
    link = window.hub
    link.membership = Membership(URL, "8")
    parted = FileStatus(Path("table.db"), False, 563, parting_words(412, 430, 563), 411)
    for state in HubState:
        journal = parted if state is HubState.NEEDS_ATTENTION else FileStatus(parted.path, False, 563)
        link.status = HubStatus(state, files=(journal, FileStatus(Path("training.db"), True, 26)))
        link.changed.emit()
        yield state.name.lower()
    now = local_now()
    senders = (Sender("2", now), Sender("3", now - timedelta(hours=1)), Sender("4"))
    link.status = HubStatus(HubState.UP_TO_DATE, podium=True, news=HubNews(now, senders))
    link.changed.emit()
    yield "podium"
