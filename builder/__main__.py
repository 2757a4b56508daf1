"""`python -m builder` is the `rulebinder` command."""

from builder.cli import main

raise SystemExit(main())
