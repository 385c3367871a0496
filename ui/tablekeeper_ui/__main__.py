import sys

from tablekeeper_ui.cli.main import main

sys.exit(main())
