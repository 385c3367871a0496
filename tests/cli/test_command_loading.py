import subprocess
import sys

import pytest

from tablekeeper_ui.cli.commands import COMMANDS


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_loads_the_module_of_its_name(name):
    assert COMMANDS[name].load().__name__.rstrip("_") == f"tablekeeper_ui.cli.{name.replace('-', '_')}"


def test_a_command_loads_no_other_and_no_qt():
    code = "import sys; from tablekeeper_ui.cli.main import main; main(['roads', 'BP']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert [name for name in COMMANDS if f"tablekeeper_ui.cli.{name.replace('-', '_')}" in loaded] == ["roads"]
    assert "PySide6" not in loaded
