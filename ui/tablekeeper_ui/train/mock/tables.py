"""The table for a mock coup, whoever enters it."""

from PySide6.QtWidgets import QWidget

from tablekeeper.training.mock.assessed import AssessedCoup
from tablekeeper.training.mock.trainee_coup import TraineeCoup
from tablekeeper_ui.train.mock.assessor import AssessorView
from tablekeeper_ui.train.mock.coup_view import CoupView
from tablekeeper_ui.train.mock.view import MockTableView


def table_for(coup: TraineeCoup, notes: QWidget, *, betting: bool, real: bool) -> CoupView:
    """The assessor's table for an assessed coup, and otherwise the trainee's."""
    if isinstance(coup, AssessedCoup):
        return AssessorView(coup, notes, betting=betting)
    return MockTableView(coup, notes, betting=betting, real=real)
