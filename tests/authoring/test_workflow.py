"""The starter's workflow installs Rulebinder from where its user did, or from nowhere."""

import json
import os
import subprocess
import sys

import pytest
from ruamel.yaml import YAML

from tests.support import ROOT, succeed
from tests.tools import tool

WORKFLOW = ".github/workflows/publish.yml"
GIT = {"vcs": "git", "commit_id": "abc123"}


def new_project(tmp_path, record):
    """Runs `new` as if pip had left that record of the install. Gives the workflow and advice."""
    installed = tmp_path / "rulebinder-0.1.0.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: rulebinder\nVersion: 0.1.0\n")
    if record:
        (installed / "direct_url.json").write_text(json.dumps(record))
    environment = os.environ | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}"}
    command = [sys.executable, "-m", "builder", "new", "game"]
    done = subprocess.run(
        command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True
    )
    return YAML().load(tmp_path / "game" / WORKFLOW), done.stderr


def install(workflow):
    """Runs the step, with a `pip` that only prints what it is asked."""
    [step] = [one for one in workflow["jobs"]["publish"]["steps"] if "pip" in one.get("run", "")]
    command = ["bash", "-ec", f'pip() {{ echo "$@"; }}\n{step["run"]}']
    environment = os.environ | workflow["env"]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    ("record", "source"),
    [
        (
            {"url": "https://me:word@example.org/r.git", "vcs_info": GIT},
            "git+https://example.org/r.git@abc123",
        ),
        (
            {"url": "https://example.org/r.whl", "archive_info": {"hashes": {"sha256": "ff"}}},
            "https://example.org/r.whl#sha256=ff",
        ),
    ],
)
def test_it_installs_from_the_same_address(tmp_path, record, source):
    workflow, advice = new_project(tmp_path, record)
    assert install(workflow).stdout == f"install {source}\n"
    assert "RULEBINDER_SOURCE" not in advice


@pytest.mark.parametrize("record", [None, {"url": "file:///home/me/r", "dir_info": {}}])
def test_with_no_address_it_stops_and_says_what_to_set(tmp_path, record):
    workflow, advice = new_project(tmp_path, record)
    stopped = install(workflow)
    assert stopped.returncode == 1
    assert stopped.stdout.startswith("::error::Set RULEBINDER_SOURCE")
    assert "RULEBINDER_SOURCE" in advice


@pytest.mark.slow
def test_actionlint_finds_nothing(tmp_path):
    succeed("new", tmp_path)
    command = [tool("actionlint"), tmp_path / WORKFLOW]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, "")
