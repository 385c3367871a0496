"""For the hub's administrator: prepare a database, and make a login for each computer."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from tablekeeper.audit.sources import require_other_file
from tablekeeper.errors import Refusal
from tablekeeper.hub.address import HubAddress
from tablekeeper.hub.errands import LoginsNow, add_to_hub, prepare_hub, remove_from_hub
from tablekeeper.hub.logins import Login
from tablekeeper.hub.membership import Membership, write_privately
from tablekeeper.text import quote, tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.hub.base import HubForm, login_files
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.choices import OptionButtons
from tablekeeper_ui.kit.dialog_list import DialogList
from tablekeeper_ui.kit.forms import ENTER_KEY, button, captioned, field, label, pin_field, relabel, say
from tablekeeper_ui.kit.layouts import column, group, row
from tablekeeper_ui.kit.rows import FIT, STRETCH, Column


class SetupDialog(HubForm):
    """First the administrator's login, which is never stored, and then the list of logins."""

    joined = Signal()

    def __init__(self, over: QWidget, controller: Controller) -> None:
        super().__init__(over, controller, tr("Set a hub up"))
        self._admin: HubAddress | None = None
        self._logins: list[Login] = []
        self._added: Membership | None = None
        self._is_unsaved = False
        self._for_podium = False
        self._to_remove: Login | None = None
        self._server_part = self._ask_for_server()
        self._logins_part = self._ask_for_logins()
        self._added_part = self._offer_login()
        self.note = label(wrap=True)
        for part in (self._server_part, self._logins_part, self.note, self._added_part, self.job):
            self.body.addWidget(part)
        for part in (self._logins_part, self.note, self._added_part):
            part.hide()
        self._next_button = self.add_button(tr("Prepare the database"), self.attempting(self._go_on), primary=True)
        self.open(self.server)

    def _ask_for_server(self) -> QWidget:
        self.server = field(tr("Server"), hint=tr("Its name on the network, or name:port"))
        self.database = field(tr("Database"), "tablekeeper")
        self.user = field(tr("Administrator"), "tablekeeper")
        self.password = pin_field(tr("Password"))
        what = tr(
            "A hub is a PostgreSQL database that every computer can reach. Preparing it again changes nothing, "
            "so come back here to add or remove logins. The administrator’s password is not kept."
        )
        fields = (self.server, self.database, self.user, self.password)
        server, database, user, password = (captioned(each.accessibleName(), each) for each in fields)
        return group(column(label(what, wrap=True), row(server, database), row(user, password)))

    def _ask_for_logins(self) -> QWidget:
        columns: list[Column[Login]] = [
            Column(tr("Login"), STRETCH, lambda login: login.name),
            Column(tr("Does"), FIT, lambda login: tr("Fetches") if login.podium else tr("Sends")),
        ]
        self.list = DialogList(tr("Logins"), columns, rows=3)
        self.name = field(tr("New login"), hint=tr("Such as Table 1"))
        kinds = [(False, tr("Table or laptop")), (True, tr("Podium"))]
        self.kind = OptionButtons(tr("New login"), kinds, False, self._choose_kind)
        self._remove_button = button(tr("Remove"), self.attempting(self._remove))
        trust = tr("A podium or an instructor reads every record, PIN hashes included. Trust it as a supervisor.")
        adding = column(captioned(tr("New login"), self.name), self.kind, label(trust, "muted", wrap=True), None)
        return group(row(adding, column(self.list, self._remove_button), stretch=(1, 1)))

    def _offer_login(self) -> QWidget:
        buttons = row(
            button(tr("Save as a file…"), self.attempting(self._save)),
            button(tr("Copy"), self._copy),
            button(tr("Join on this computer"), self.attempting(self._join_here)),
        )
        part = group(column(buttons, self.signing))
        self.signing.setVisible(bool(self.controller.supervisors))
        return part

    def _choose_kind(self, podium: object) -> None:
        self._for_podium = bool(podium)
        self.name.setFocus()

    def _go_on(self) -> None:
        if self._added and self._is_unsaved:
            self._is_unsaved = False
            headline = tr("The login {name} is not saved or copied yet.", name=quote(self._added.name))
            raise Refusal(headline, tr("It is not offered again. To go on without it, press again."))
        if self._admin:
            login = Login(self.name.text(), self._for_podium)
            self.job.run(tr("Calling the hub"), add_to_hub, self._admin, login, done=self._show_logins)
            return
        for needed in (self.server, self.database, self.user):
            if not needed.text().strip():
                needed.setFocus()
                raise Refusal(tr("Fill in {field}.", field=quote(needed.accessibleName())))
        admin = HubAddress.typed(self.user.text(), self.password.text(), self.server.text(), self.database.text())
        self.job.run(tr("Calling the hub"), prepare_hub, admin, done=lambda now: self._show_prepared(admin, now))

    def _show_prepared(self, admin: HubAddress, now: LoginsNow) -> None:
        self._admin = admin
        self.password.clear()
        self._server_part.hide()
        self._logins_part.show()
        relabel(self._next_button, tr("Add the login"), ENTER_KEY)
        self._show_logins(now)
        if admin.is_on_this_computer:
            advice = tr("Only this computer can use these logins. For others, give the server’s name on the network.")
            self._tell(advice, "warning")
        else:
            self._tell(tr("The hub at {place} is ready.", place=admin.place))

    def _show_logins(self, now: LoginsNow) -> None:
        self._logins = now.logins
        self._added = now.added
        self._is_unsaved = bool(now.added)
        self._to_remove = None
        names = [login.name for login in now.logins]
        self.list.show_rows(now.logins, names.index(now.added.name) if now.added else 0)
        self._remove_button.setEnabled(bool(now.logins))
        self._added_part.setVisible(bool(now.added))
        self.note.hide()
        self.name.clear()
        self.name.setFocus()
        if now.added:
            made = tr(
                "The login {name} is made. Take it to its computer now: it is not offered again.",
                name=quote(now.added.name),
            )
            self._tell(made)

    def _tell(self, words: str, role: str = "good") -> None:
        say(self.note, words, role)
        self.note.show()

    def _remove(self) -> None:
        login = self._logins[self.list.current]
        if login == self._to_remove:
            self.job.run(tr("Calling the hub"), remove_from_hub, self._admin, login.name, done=self._show_logins)
            return
        self._to_remove = login
        self._tell(tr("Press Remove again to end {name}. Its files stay.", name=quote(login.name)), "warning")

    def _save(self) -> None:
        assert self._added
        if path := files.ask_to_save(self, tr("Save the login"), f"{self._added.name}.txt", login_files()):
            require_other_file(path, ())
            write_privately(path, f"{self._added.url}\n".encode())
            self._is_unsaved = False
            self._tell(tr("Saved as {file}. It holds a password, so delete it once it is used.", file=path))

    def _copy(self) -> None:
        assert self._added
        QGuiApplication.clipboard().setText(self._added.url)
        self._is_unsaved = False
        self._tell(tr("The login {name} is copied.", name=quote(self._added.name)))

    def _join_here(self) -> None:
        self.authorise_joining()
        self.link.join(self._added)
        self.joined.emit()
