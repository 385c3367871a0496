"""Opening the table's dialogs. Each is imported when first asked for, so that the table opens at once.

Any of these raises a `Refusal` if its dialog has nothing to work on.
"""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tablekeeper.betting.settlement import Payout
from tablekeeper.table.commands import DealCard, NameCard, ReplaceCard
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.live_table import actions


def accept(over: QWidget, controller: Controller, refused: DealCard | NameCard | ReplaceCard) -> Dialog:
    from tablekeeper_ui.live_table.dialogs.accept import AcceptDialog

    return AcceptDialog(over, controller, refused)


def paid(over: QWidget, controller: Controller, touched: Payout | None = None) -> Dialog:
    from tablekeeper_ui.live_table.dialogs.paid import PaidDialog

    return PaidDialog(over, controller, touched)


def amend(over: QWidget, controller: Controller) -> Dialog:
    from tablekeeper_ui.live_table.dialogs.amend import AmendDialog

    return AmendDialog(over, controller)


def commission(over: QWidget, controller: Controller) -> Dialog:
    from tablekeeper_ui.live_table.dialogs.commission import CommissionDialog

    return CommissionDialog(over, controller)


def face_up(over: QWidget, controller: Controller) -> Dialog:
    from tablekeeper_ui.live_table.dialogs.face_up import FaceUpDialog

    return FaceUpDialog(over, controller)


def misdeal(over: QWidget, controller: Controller) -> Dialog:
    from tablekeeper_ui.live_table.dialogs.misdeal import MisdealDialog

    return MisdealDialog(over, controller)


def money_owed(over: QWidget, controller: Controller) -> Dialog:
    from tablekeeper_ui.live_table.dialogs.owed import OwedDialog

    return OwedDialog(over, controller)


def sign_late_wagers(over: QWidget, controller: Controller) -> Dialog:
    from tablekeeper_ui.live_table.dialogs.late import LateWagersDialog

    return LateWagersDialog(over, controller)


def new_shoe(over: QWidget, controller: Controller) -> Dialog:
    from tablekeeper_ui.live_table.dialogs.new_shoe import NewShoeDialog

    return NewShoeDialog(over, controller)


def staff(over: QWidget, controller: Controller) -> Dialog:
    from tablekeeper_ui.live_table.dialogs.staff import StaffDialog

    return StaffDialog(over, controller)


def tray(over: QWidget, controller: Controller) -> Dialog:
    from tablekeeper_ui.live_table.dialogs.tray import TrayDialog

    return TrayDialog(over, controller)


def void(over: QWidget, controller: Controller) -> Dialog:
    from tablekeeper_ui.live_table.dialogs.void import VoidDialog

    return VoidDialog(over, controller)


DIALOGS: dict[actions.TableAction, Callable[[QWidget, Controller], Dialog]] = {
    actions.AMEND: amend,
    actions.COMMISSION: commission,
    actions.FACE_UP: face_up,
    actions.MISDEAL: misdeal,
    actions.NEW_SHOE: new_shoe,
    actions.OWED: money_owed,
    actions.PAID: paid,
    actions.SIGN_LATE: sign_late_wagers,
    actions.STAFF: staff,
    actions.TRAY: tray,
    actions.VOID: void,
}
