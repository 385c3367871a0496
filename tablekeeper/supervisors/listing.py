"""The computer's list of supervisors as a value. Its field names are the stored format."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from tablekeeper.table import events as e
from tablekeeper.table.pit import Pit, Supervisor
from tablekeeper.text import tr


class FormerPin(Struct, frozen=True):
    """A PIN that was withdrawn. `reset` is the reason given for the first reset of all PINs since it was enrolled."""

    supervisor: Supervisor
    reset: str = ""


class SupervisorList(Struct, frozen=True):
    """Who may rule on this computer, the PINs that no longer count, and the present run of wrong tries."""

    supervisors: tuple[Supervisor, ...] = ()
    former: tuple[FormerPin, ...] = ()
    wrong_pins: int = 0
    wrong_pin_second: int = 0

    @property
    def pit(self) -> Pit:
        """The list as a table holds it."""
        return Pit(supervisors=self.supervisors, wrong_pins=self.wrong_pins, wrong_pin_second=self.wrong_pin_second)

    def joined_by(self, pits: Iterable[Pit]) -> Self:
        """With the supervisors of some journals. The first to hold a name decides its PIN.

        Nobody joins a list that has a supervisor, or a journal made elsewhere would enrol its maker without a PIN.
        Nobody joins under a name that was removed, or an old journal would bring them back.
        """
        if self.supervisors:
            return self
        taken = {former.supervisor.name.casefold() for former in self.former}
        joined = self
        for pit in pits:
            newcomers = tuple(supervisor for supervisor in pit.supervisors if supervisor.name.casefold() not in taken)
            taken |= {supervisor.name.casefold() for supervisor in newcomers}
            joined = replace(joined, supervisors=joined.supervisors + newcomers)
            if newcomers and pit.wrong_pins > joined.wrong_pins:
                joined = replace(joined, wrong_pins=pit.wrong_pins, wrong_pin_second=pit.wrong_pin_second)
        return joined

    def holding(self, supervisors: tuple[Supervisor, ...]) -> Self:
        """With exactly these supervisors."""
        withdrawn = [supervisor for supervisor in self.supervisors if supervisor not in supervisors]
        return replace(self, supervisors=supervisors).remembering(withdrawn)

    def remembering(self, withdrawn: Iterable[Supervisor]) -> Self:
        """With more PINs that no longer count."""
        remembered = {former.supervisor for former in self.former}
        added = tuple(FormerPin(supervisor) for supervisor in withdrawn if supervisor not in remembered)
        return replace(self, former=self.former + added)

    def after_reset(self, reason: str, others: Iterable[Supervisor]) -> "SupervisorList":
        """With nobody. `others` are PINs that only a journal holds, which are withdrawn too."""
        reasons = {former.supervisor: former.reset or reason for former in self.former}
        for supervisor in (*self.supervisors, *others):
            reasons.setdefault(supervisor, reason)
        return SupervisorList(former=tuple(FormerPin(supervisor, why) for supervisor, why in reasons.items()))

    def after_wrong_pin(self, second: int) -> Self:
        return replace(self, wrong_pins=self.wrong_pins + 1, wrong_pin_second=second)

    def after_right_pin(self) -> Self:
        return replace(self, wrong_pins=0)

    def events_for(self, pit: Pit) -> list[e.Event]:
        """What a journal must record to have these supervisors, any reset that it has missed included."""
        by = tr("this computer’s list")
        events: list[e.Event] = []
        held = pit.supervisors
        resets = [former.reset for former in self.former if former.reset and former.supervisor in held]
        if resets:
            events.append(e.SupervisorsReset(resets[0]))
            held = ()
        events += [e.SupervisorRemoved(old.name, by) for old in held if not self.pit.supervisor(old.name)]
        events += [e.SupervisorEnrolled(new, by) for new in self.supervisors if new not in held]
        return events

    def strangers_in(self, pit: Pit) -> list[str]:
        """The names that have a PIN in a journal which this computer does not accept."""
        return [supervisor.name for supervisor in pit.supervisors if supervisor not in self.supervisors]
