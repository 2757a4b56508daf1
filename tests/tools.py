"""Programs that only `make test-all` needs."""

import shutil

from tests.support import ROOT


def tool(name):
    path = shutil.which(name) or shutil.which(name, path=ROOT / ".venv" / "tools" / name / "bin")
    assert path, f"{name} is missing. Run: .ci/install-system {name}"
    return path
