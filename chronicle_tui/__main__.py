import sys

from chronicle_tui.cli import main

sys.exit(main())
