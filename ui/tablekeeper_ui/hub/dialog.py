"""This computer and the hub: joining it, how things stand, and carrying a file on that has parted from it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from tablekeeper.errors import JournalError, Refusal, TablekeeperError, Unreadable
from tablekeeper.hub.address import HubAddress
from tablekeeper.hub.errands import TriedLogin, try_login
from tablekeeper.hub.membership import Membership
from tablekeeper.hub.status import FileStatus, HubState
from tablekeeper.journal.hub_news import Sender
from tablekeeper.journal.writer import JournalWriter, local_now
from tablekeeper.text import localise, quote, tr, trn
from tablekeeper_ui import theme
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.hub.base import HubForm, login_files
from tablekeeper_ui.hub.lamp import STATE_WORDS
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.dialog_list import DialogList
from tablekeeper_ui.kit.forms import button, field, label, say
from tablekeeper_ui.kit.layouts import column, group, row
from tablekeeper_ui.kit.rows import STRETCH, Column
from tablekeeper_ui.language import show_moment

_ROLES = {theme.GOOD: "good", theme.GOLD: "warning", theme.BAD: "refusal"}
_LONGEST_LOGIN_FILE = 4096


class HubDialog(HubForm):
    """`training_writer` opens the training file, which is put off until it must be carried on."""

    setup_wanted = Signal()

    def __init__(self, over: QWidget, controller: Controller, training_writer: Callable[[], JournalWriter]) -> None:
        super().__init__(over, controller, tr("Hub"))
        self._training_writer = training_writer
        self._is_sure = False
        self._warned_of: Membership | None = None
        self.address = field(tr("This computer’s login"), hint=tr("Paste this computer’s login here"))
        self.address.setEchoMode(QLineEdit.EchoMode.Password)
        self._joining = self._joining_part()
        self.headline = label(wrap=True)
        self.details = label(wrap=True)
        self._login = label(role="muted", wrap=True)
        columns: list[Column[Sender]] = [
            Column(tr("Table or laptop"), STRETCH, lambda sender: sender.name),
            Column(tr("Last heard from"), STRETCH, _heard_words),
        ]
        self.senders = DialogList(tr("Tables and laptops"), columns, rows=2)
        self._joined = group(column(self.headline, self.details, self.senders, self._login))
        for part in (self._joining, self._joined, self.signing, self.job):
            self.body.addWidget(part)
        self.add_button(tr("Set a hub up…"), self.setup_wanted.emit)
        self._leave_button = self.add_button(tr("Leave the hub"), self.attempting(self._leave))
        self.carry_button = self.add_button(tr("Carry on as a new file"), self.attempting(self._carry_on))
        self._join_button = self.add_button(tr("Join"), self.attempting(self._join), primary=True)
        self.link.changed.connect(self._refresh)
        self._refresh()
        self.open(None if self.link.membership else self.address)

    def _joining_part(self) -> QWidget:
        why = tr(
            "A hub gathers the records of every table and laptop for the podium or the instructor. "
            "This computer keeps its own records all the same, and never waits for the hub."
        )
        how = tr("Whoever set the hub up makes a login for each computer: a table’s, a laptop’s or a podium’s.")
        open_file = button(tr("Open a login file…"), self.attempting(self._open_login_file))
        return group(column(label(why, wrap=True), label(how, "muted", wrap=True), row(self.address, open_file)))

    @property
    def _parted(self) -> list[FileStatus]:
        is_current = self.link.state is HubState.NEEDS_ATTENTION
        return [file for file in self.link.status.files if file.shared is not None and is_current]

    def _refresh(self) -> None:
        state = self.link.state
        for part in (self._joining, self._join_button):
            part.setVisible(state is None)
        for part in (self._joined, self._leave_button):
            part.setVisible(state is not None)
        self.primary = None if state else self._join_button
        self.carry_button.setVisible(bool(self._parted))
        self.signing.setVisible(bool(self.controller.supervisors or self._parted))
        if state is None:
            return
        words = STATE_WORDS[state]
        say(self.headline, localise(words.sentence), _ROLES[words.colour])
        self.details.setText("\n".join(self._detail_lines(state)))
        self.details.setVisible(bool(self.details.text()))
        self._login.setText(self._login_words())
        self._show_senders()

    def _show_senders(self) -> None:
        self.senders.setVisible(bool(self.link.folder))
        senders = [sender for sender in self.link.news.senders if not sender.removed]
        # A long list keeps its place while the times in it change.
        place = self.senders.verticalScrollBar().value()
        self.senders.show_rows(senders)
        self.senders.verticalScrollBar().setValue(place)

    def _detail_lines(self, state: HubState) -> list[str]:
        status = self.link.status
        lines = [status.problem] if status.problem else []
        if state in (HubState.UNREACHABLE, HubState.SLOW, HubState.REFUSED) and not self.link.folder:
            return [*lines, tr("Carry on as usual. Every entry is saved here, and is sent when the hub can take it.")]
        lines += [_file_words(file) for file in status.files if file.held or file.problem]
        if self._parted:
            lines.append(
                tr(
                    "The hub keeps what it had. If this file is a restored backup, carry it on as a new file: "
                    "the podium then shows both."
                )
            )
        return lines

    def _login_words(self) -> str:
        membership = self.link.membership
        assert membership
        try:
            facts = {"name": self.link.status.login or membership.name, "place": HubAddress.read(membership.url).place}
        except TablekeeperError:
            return ""
        if self.link.folder:
            return tr("{name} fetches from {place} into {folder}.", folder=self.link.folder, **facts)
        return tr("{name} sends to {place}.", **facts) if facts["name"] else facts["place"]

    def _open_login_file(self) -> None:
        for path in files.ask_to_open(self, tr("Open a login file"), login_files()):
            try:
                with path.open("rb") as file:
                    text = file.read(_LONGEST_LOGIN_FILE).decode("utf-8-sig", "replace")
            except OSError as error:
                raise Unreadable(tr("{file} cannot be used: {cause}.", file=path, cause=error.strerror)) from error
            self.address.setText(HubAddress.read(text).url)
            if self.controller.supervisors and not self.signing.pin.text():
                self.signing.pin.setFocus()
            else:
                self._join()

    def _join(self) -> None:
        address = HubAddress.read(self.address.text())
        self.authorise_joining()
        self.job.run(tr("Calling the hub"), try_login, address, done=self._joined_as)

    def _joined_as(self, tried: TriedLogin) -> None:
        membership = tried.membership
        if tried.is_in_use and membership != self._warned_of:
            # With one login between two tables, the podium cannot tell when one of them falls silent.
            self._warned_of = membership
            headline = tr("Another computer is using the login {name}.", name=quote(membership.name))
            self.say(Refusal(headline, tr("Each needs its own. To use this one all the same, press Join again.")))
            return
        self.address.clear()
        self.attempting(partial(self.link.join, membership))()
        self.setFocusProxy(None)  # type: ignore[arg-type]
        self.setFocus()

    def _leave(self) -> None:
        if not (self._is_sure or self.controller.supervisors):
            self._is_sure = True
            raise Refusal(tr("Joining again takes a login from the administrator."), tr("To leave, press again."))
        self._is_sure = False
        self.authorise_joining()
        self.link.join(None)
        self.address.setFocus()

    def _carry_on(self) -> None:
        parted = self._parted
        by = self.authorise()
        if not by:
            self.signing.name.setFocus()
            raise Refusal(tr("Give the name of whoever allows this."))
        for file in parted:
            writer = self._writer_of(file)
            # The hub's word may be a moment old, and this file already carried on.
            if writer.identity().name == file.name:
                writer.carry_on_as_new(file.shared or 0, by)

    def _writer_of(self, file: FileStatus) -> JournalWriter:
        if file.is_training:
            return self._training_writer()
        if self.controller.keeper is None:
            raise JournalError(str(self.controller.failure))
        return self.controller.keeper.journal


def _file_words(file: FileStatus) -> str:
    held = trn("The hub holds its {n} record.", "The hub holds all {n} of its records.", file.held)
    return f"{file.path.name}: {file.problem or held}"


def _heard_words(sender: Sender) -> str:
    if sender.heard is None:
        return tr("Never")
    return tr("Just now") if sender.is_heard_at(local_now()) else show_moment(sender.heard.isoformat())
