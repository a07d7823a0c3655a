from types import SimpleNamespace

import pytest
import serial

from install.fake_board import FakeBoard
from pocketdeck_host.commands import cli
from pocketdeck_host.install import drives, ports


@pytest.fixture(autouse=True)
def nothing_real(monkeypatch, tmp_path):
    """No test finds a real board or its drive, or reaches MicroPython's site or the real cache."""
    monkeypatch.setattr(ports, "comports", list)
    monkeypatch.setattr(drives, "_ROOT", tmp_path / "no drives")
    monkeypatch.setattr(drives, "_LETTERS", "")
    monkeypatch.setenv("POCKETDECK_MICROPYTHON_SITE", (tmp_path / "no site").as_uri())
    monkeypatch.setenv("POCKETDECK_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def board(monkeypatch):
    """A fake board, at whatever port is opened."""
    fake = FakeBoard()
    monkeypatch.setattr(serial, "serial_for_url", lambda *_, **__: fake)
    return fake


@pytest.fixture
def pocketdeck(capsys):
    """Runs the command. A refusal must be one line."""

    def run(*words):
        status = cli.main([str(word) for word in words])
        out, error = capsys.readouterr()
        assert not status or error.count("\n") == 1
        return SimpleNamespace(status=status, out=out, error=error)

    return run
