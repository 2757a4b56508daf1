"""What a command costs, counting every process that it starts."""

import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from typing import NamedTuple

import psutil

from tests.support import ROOT

_SAMPLE_EVERY = 0.2  # seconds


class Cost(NamedTuple):
    """Seconds, seconds and bytes. `peak` adds up the processes' resident memory."""

    wall: float
    cpu: float
    peak: int


def measure(*command, cwd=ROOT):
    """Fails, with the command's own words, if the command does."""
    start, ended, samples = time.perf_counter(), threading.Event(), []
    with psutil.Popen(
        list(map(str, command)), cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        threading.Thread(target=_sample, args=(process, ended, samples), daemon=True).start()
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    ended.set()
    if status:
        raise RuntimeError(f"{command} failed:\n{output.decode(errors='replace')}")
    largest = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(wall, usage.ru_utime + usage.ru_stime, max([largest, *samples]))


def rulebinder(*arguments):
    return measure(sys.executable, "-m", "builder", *arguments)


def _sample(process, ended, samples):
    while not ended.wait(_SAMPLE_EVERY):
        with suppress(psutil.Error):  # one ended as we looked
            family = [process, *process.children(recursive=True)]
            samples.append(sum(member.memory_info().rss for member in family))
