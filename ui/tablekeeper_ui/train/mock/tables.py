"""The table for a mock coup, whoever enters it."""

from PySide6.QtWidgets import QWidget

from tablekeeper.training.mock.assessed import AssessedCoup
from tablekeeper.training.mock.trainee_coup import TraineeCoup
from tablekeeper_ui.camera_feed.switch import CameraSwitch
from tablekeeper_ui.train.mock.assessor import AssessorView
from tablekeeper_ui.train.mock.coup_view import CoupView
from tablekeeper_ui.train.mock.view import MockTableView


def table_for(coup: TraineeCoup, notes: QWidget, camera: CameraSwitch | None, *, betting: bool, real: bool) -> CoupView:
    """The assessor's table for an assessed coup, and otherwise the trainee's. A virtual shoe is given no `camera`."""
    assessed = isinstance(coup, AssessedCoup)
    view: CoupView
    if isinstance(coup, AssessedCoup):
        view = AssessorView(coup, notes, betting=betting)
    else:
        view = MockTableView(coup, notes, betting=betting, real=real)
    # An assessor with a stacking list enters no card.
    if camera and not (assessed and coup.packet):
        view.use_camera(camera)
    return view
