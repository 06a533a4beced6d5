"""`python -m cardteller`."""

import sys

from cardteller.cli import main

sys.exit(main())
