import shutil

import pytest

from pocketdeck_host.commands.cli import main
from support.makers import COUNTING


@pytest.fixture
def snap(tmp_path, capsys):
    """The folder of a fresh game."""
    folder = tmp_path.resolve() / "my games" / "snap"
    assert main(["new", str(folder)]) == 0
    capsys.readouterr()
    return folder


@pytest.fixture
def counting(tmp_path):
    """The one file of a copy of that game."""
    return shutil.copytree(COUNTING, tmp_path.resolve() / "counting") / "cartridge.py"


@pytest.fixture
def run(capsys):
    """Runs a command. Returns its status, and all that it printed."""

    def run_command(*words):
        status = main([str(word) for word in words])
        return status, "".join(capsys.readouterr())

    return run_command
