"""The source keeps the conventions in docs/architecture.md that ruff cannot check."""

import conventions


def test_no_line_breaks_a_convention():
    assert conventions.breaches() == []
