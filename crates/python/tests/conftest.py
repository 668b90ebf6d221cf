import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def queens():
    """Runs the command that the package installed."""

    def run(arguments):
        command = [Path(sys.executable).with_name("queens"), *arguments.split()]
        return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)

    return run
