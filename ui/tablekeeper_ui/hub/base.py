"""What the hub's dialogs share."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.hub.membership import HUB_VARIABLE, is_set_by_variable
from tablekeeper.text import tr
from tablekeeper.training.guard import prove_instructor
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.hub.link import HubLink
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.job_bar import JobBar
from tablekeeper_ui.kit.signing import Signing

_WIDTH = 820


def login_files() -> str:
    """The filter for a file that holds one login's address."""
    return f"{tr('Hub logins')} (*.txt)"


class HubForm(Dialog):
    """A dialog whose visits to the hub are jobs, and whose changes take a PIN once there are supervisors."""

    def __init__(self, over: QWidget, controller: Controller, title: str) -> None:
        super().__init__(over, title, _WIDTH)
        self.controller = controller
        self.link = HubLink.of(controller)
        self.signing = Signing(controller.supervisors)
        self.job = JobBar()
        self.job.failed.connect(self.say)
        self.closed.connect(self.job.cancel)

    def attempting(self, act: Callable[[], object]) -> Callable[[], None]:
        """For a button: do this unless a job is running, and show any refusal."""

        def attempt() -> None:
            if self.job.busy:
                return
            self.say(None)
            try:
                act()
            except TablekeeperError as error:
                self.say(error)

        return attempt

    def authorise(self) -> str:
        """Who allows a change, or a `Refusal`."""
        if self.controller.supervisors:
            self.signing.pin.setFocus()
        return prove_instructor(self.controller.keeper, self.signing.take())

    def authorise_joining(self) -> None:
        if is_set_by_variable():
            raise Refusal(tr("On this computer, the variable {variable} names the hub.", variable=HUB_VARIABLE))
        self.authorise()
