"""Running `rulebinder serve` in a process of its own. Every wait has a limit."""

import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

TIME_LIMIT = 120  # seconds


@contextmanager
def previewing(root, stop=signal.SIGTERM, ignoring=None):
    """Gives the address. Afterwards the signal `stop` must end the server cleanly."""
    with TemporaryDirectory() as folder:
        log = Path(folder, "log")  # not a pipe, which would block the server once it was full
        with log.open("w") as errors:
            server = subprocess.Popen(
                [sys.executable, "-m", "builder", "serve", "--port", "0"],
                cwd=root,
                stderr=errors,
                preexec_fn=ignoring and partial(signal.signal, ignoring, signal.SIG_IGN),  # noqa: PLW1509
            )
        try:
            yield _address(server, log)
            server.send_signal(stop)
            assert server.wait(TIME_LIMIT) == 0
            assert "Traceback" not in log.read_text()
        finally:
            server.kill()
            server.wait(TIME_LIMIT)


def _address(server, log):
    deadline = time.monotonic() + TIME_LIMIT
    while not (found := re.search(r"Open (http://\S+) ", log.read_text())):
        assert server.poll() is None, log.read_text()
        assert time.monotonic() < deadline, log.read_text()
        time.sleep(0.05)
    return found[1]
