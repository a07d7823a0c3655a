"""Installed outside the checkout. These need the package index, so they are slow."""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# Plays for a moment, as someone who then closes the window would.
PLAY = """
import sys, threading, pygame
from pocketdeck_host.cli import main
def later():
    for kind in (pygame.KEYDOWN, pygame.KEYUP) * 2:
        pygame.event.post(pygame.event.Event(kind, key=pygame.K_a))
    pygame.event.post(pygame.event.Event(pygame.QUIT))
threading.Timer(3, later).start()
sys.exit(main(["play", "--saves", "saves"]))
"""


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_play_replay_and_build_work_when_installed_from_a(source, tmp_path):
    def run(*words, **more):
        environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        return subprocess.check_output(words, cwd=tmp_path, env=environment, text=True, **more)

    target = "git+" + ROOT.as_uri()
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
        (target,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "pip", "install", "--quiet", target)

    state = json.loads(run(programs / "pocketdeck", "replay", "-", input="press down a a\nstate"))
    assert state["screen"] == "pyramid"
    run(programs / "pocketdeck", "build", "--board", "picopad", "--out", "root")
    assert {"main.py", "start.mpy", "bank.bin"} <= {
        path.name for path in tmp_path.glob("root/**/*")
    }
    run(programs / "python", "-c", PLAY)
    assert (tmp_path / "saves/set-game/a").exists()
