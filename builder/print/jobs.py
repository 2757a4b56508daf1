"""Printing every PDF of a project, on all of the machine's cores if it has several games."""

import os
import signal
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

from builder.html.templates import Templates
from builder.model import Game, Printing, Project
from builder.print.downloads import Download, downloads_of
from builder.print.press import Press
from builder.problems import tell

_MOST_PROCESSES = 4  # a long book takes most of a gigabyte


class _Job(NamedTuple):
    project: Path
    site: Path
    game: Game
    printing: Printing
    download: Download

    @property
    def address(self) -> str:
        return f"{self.game.id}/{self.download.path}"


def print_all(project: Project, printing: Printing, site: Path) -> None:
    jobs = _jobs(project, printing, site)
    if len(project.games) == 1:
        for job in jobs:
            _print(job)
        return
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES)
    # Ctrl+C is left to the parent, which then ends its workers.
    with Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        list(pool.imap_unordered(_print, jobs))


def print_one(project: Project, printing: Printing, site: Path, address: str) -> Path | None:
    for job in _jobs(project, printing, site):
        if job.address == address:
            _print(job)
            return site / address
    return None


def _jobs(project: Project, printing: Printing, site: Path) -> list[_Job]:
    games = sorted(project.games, key=lambda game: -len(game.things))  # the longest starts first
    return [
        _Job(project.root, site, game, printing, one)
        for game in games
        for one in downloads_of(game)
    ]


def _print(job: _Job) -> None:
    tell(f"Printing {job.address}")
    press = Press(
        job.game, Templates(job.project), job.printing, lambda news: tell(f"{job.address}: {news}")
    )
    (job.site / job.address).parent.mkdir(parents=True, exist_ok=True)
    job.download.write(press, job.site / job.address)
