"""The real program, from its own entry point to its first picture."""

import sys

from bare import leave_once_painted

from tablekeeper_ui.cli.main import main
from tablekeeper_ui.felt.felt import Felt

build = Felt.__init__
Felt.__init__ = lambda felt, scene: (build(felt, scene), leave_once_painted(felt))[0]
main(sys.argv[1:])
