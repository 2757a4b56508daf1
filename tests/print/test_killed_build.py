"""A build that is killed leaves nothing behind for good."""

import subprocess
import sys
import time

import psutil
import pytest
from filelock import FileLock


@pytest.mark.slow
def test_its_workers_end_and_the_next_build_clears_its_folder(lantern):
    command = [sys.executable, "-m", "builder", "build", "--project", lantern.root]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as build:
        while not list(lantern.root.glob(".site-*/new")):
            assert build.poll() is None
            time.sleep(0.05)
        workers = psutil.Process(build.pid).children()
        build.kill()
    assert workers
    while any(map(is_working, workers)):  # the test's time limit ends a wait in vain
        time.sleep(0.05)

    (in_use := lantern.root / ".site-other/new").mkdir(parents=True)
    (own := lantern.root / ".site-notes/mine").mkdir(parents=True)
    with FileLock(in_use.with_name("lock")):
        lantern.build()
    assert set(lantern.root.glob(".site-*")) == {in_use.parent, own.parent}


def is_working(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
