"""The `rulebinder` command as a process of its own, which is also `python -m builder`."""

import gc

from builder.cli import main


def run() -> int:
    status = main()
    gc.freeze()  # which spares Python a slow sweep of everything as it exits
    return status


if __name__ == "__main__":
    raise SystemExit(run())
