"""Installed outside the checkout. These need the package index, so they are slow."""

import json
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from pocketdeck_host.portable.file_names import INSTALLED

ROOT = Path(__file__).parents[1]
# Plays for a moment, as someone who then closes the window would.
PLAY = """
import sys, threading, pygame
from pocketdeck_host.commands.cli import main
def later():
    for kind in (pygame.KEYDOWN, pygame.KEYUP) * 2:
        pygame.event.post(pygame.event.Event(kind, key=pygame.K_a))
    pygame.event.post(pygame.event.Event(pygame.QUIT))
threading.Timer(3, later).start()
sys.exit(main(["play", "--saves", "saves"]))
"""


def run(folder, *words, **more):
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    environment.pop("CI", None)  # The outer run is the one that insists on the Unix port.
    result = subprocess.run(
        words, cwd=folder, env=environment, text=True, stdout=subprocess.PIPE, check=False, **more
    )
    assert result.returncode == 0, result.stdout[-4000:]
    return result.stdout


def new_environment(folder):
    """Returns where its programs are."""
    venv.create(folder / "venv", with_pip=True)
    return folder / "venv" / ("Scripts" if os.name == "nt" else "bin")


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_play_replay_and_build_work_when_installed_from_a(source, tmp_path):
    target = "git+" + ROOT.as_uri()
    if source == "wheel":
        run(tmp_path, sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
        (target,) = tmp_path.glob("*.whl")
    programs = new_environment(tmp_path)
    run(tmp_path, programs / "pip", "install", "--quiet", target)

    state = json.loads(
        run(tmp_path, programs / "pocketdeck", "replay", "-", input="press down a a\nstate")
    )
    assert state["screen"] == "pyramid"
    run(tmp_path, programs / "pocketdeck", "build", "--board", "picopad", "--out", "root")
    assert {path.name for path in tmp_path.glob("root/*")} == set(INSTALLED)
    if shutil.which("npm"):
        run(tmp_path, programs / "pocketdeck", "web", "--out", "site")
        needed = {"index.html", "install.html", "python.bin", "micropython.wasm", "build.html"}
        assert needed <= {path.name for path in tmp_path.glob("site/**/*")}
    run(tmp_path, programs / "python", "-c", PLAY)
    assert (tmp_path / "saves/set-game/a").exists()


@pytest.mark.slow
def test_a_maker_with_only_the_wheel_checks_tests_and_builds_a_new_game_and_tripeaks(tmp_path):
    run(tmp_path, sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT)
    programs = new_environment(tmp_path)
    run(tmp_path, programs / "pip", "install", "--quiet", *tmp_path.glob("*.whl"), "pytest")
    shutil.copytree(ROOT / "docs/examples/tripeaks", tmp_path / "my games/tripeaks")
    run(tmp_path, programs / "pocketdeck", "new", "my games/snap")
    for folder in (tmp_path / "my games").iterdir():
        checked = run(folder, programs / "pocketdeck", "check", ".")
        assert checked.count(": passed") == (9 if shutil.which("npm") else 7)
        assert " passed" in run(folder, programs / "pytest")
        run(folder, programs / "pocketdeck", "build", "--game", ".", "--out", "root")
        assert folder.name.encode() in (folder / "root/main.py").read_bytes().lower()


@pytest.mark.slow
def test_the_oldest_versions_that_are_declared_work(tmp_path):
    text = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    floors = dict(re.findall(r'^    "([\w-]+)>=([\d.]+)', text, re.MULTILINE))
    for_users = re.findall(r'"([\w-]+)>=', text.partition("dependencies = [")[2].partition("]")[0])
    # mpy-cross has only post-releases, which `==1.28` would not match.
    oldest = [
        f"{name}=={floors[name]}{'.0.*' * (name == 'mpy-cross')}"
        for name in (*for_users, "pytest", "hypothesis")
    ]
    programs = new_environment(tmp_path)
    run(tmp_path, programs / "pip", "install", "--quiet", ROOT, *oldest)
    # These use every one of the libraries: the installer, the window, the pictures and text files.
    areas = ["install", "window", "test_replay.py", "inputs/test_textfiles.py"]
    emulated = ROOT / "host_tests/install/test_on_the_emulator.py"
    words = ["-q", "--tb=short", "-p", "no:cacheprovider", "--ignore", emulated, "-m", "not slow"]
    run(tmp_path, programs / "pytest", *words, *(ROOT / "host_tests" / area for area in areas))


@pytest.mark.slow
def test_the_compilers_that_miscompile_viper_are_refused_when_really_installed(tmp_path):
    for version in ("1.26.0", "1.26.1", "1.27.0"):
        folder = tmp_path / version
        wanted = f"mpy-cross=={version}.*"
        run(tmp_path, sys.executable, "-m", "pip", "install", "-q", "--target", folder, wanted)
        result = subprocess.run(
            [sys.executable, "-m", "pocketdeck_host", "build", "--out", tmp_path / "root"],
            env=os.environ | {"PYTHONPATH": str(folder)},
            capture_output=True,
            text=True,
            check=False,
        )
        assert re.fullmatch(r"pocketdeck: mpy-cross 1\.2[67].* may miscompile.*\n", result.stderr)
        assert not (tmp_path / "root").exists()
