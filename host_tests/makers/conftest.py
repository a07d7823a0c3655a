import pytest

from pocketdeck_host.commands.cli import main


@pytest.fixture
def snap(tmp_path, capsys):
    """The folder of a fresh game."""
    folder = tmp_path.resolve() / "my games" / "snap"
    assert main(["new", str(folder)]) == 0
    capsys.readouterr()
    return folder


@pytest.fixture
def run(capsys):
    """Runs a command. Returns its status, and all that it printed."""

    def run_command(*words):
        status = main([str(word) for word in words])
        return status, "".join(capsys.readouterr())

    return run_command
