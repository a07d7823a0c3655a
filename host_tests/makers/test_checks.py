"""The laptop finds what would fail on a board."""

import os
import shutil

import pytest

from pocketdeck_host.game_folders.folder import read_games
from pocketdeck_host.makers.rehearsal import Rehearsal, Stage
from pocketdeck_host.sources.package import package_files
from pocketdeck_host.toolchain.imports import board_faults
from support.makers import TRIPEAKS, edit

FIRST = "HAND = 5\n"
IN_A_MOVE = "        self.score += 1\n"
BAD_IMPORTS = {
    "from pocketdeck.games.pyramid.rules import NO_CARD": "rules has no NO_CARD",
    "from pocketdeck.graphics.atlas import beside": "atlas has no beside",
    "from dataclasses import dataclass": "a board has no module dataclasses",
    "from __future__ import annotations": "a board has no module __future__",
    "import random; random.shuffle([])": "on a board, random has no shuffle",
    "from random import shuffle": "on a board, random has no shuffle",
    "from pocketdeck.graphics.colors import GOLD": "did you mean pocketdeck.graphics.colours?",
    "from pocketdeck.graphics.colours import GOLDD": "has no GOLDD; did you mean GOLD?",
    "from .tabel import GameTable": "did you mean pocketdeck.games.snap.table?",
    "from pocketdeck.saving.options import OptionList": "has no OptionList",
    "from pocketdeck.solitaire.laptop import notation": "has no module pocketdeck.solitaire.laptop",
    "def later(): import typing": "a board has no module typing",
}


@pytest.fixture
def node():
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the check needs Node.js and npm")


@pytest.mark.parametrize("slip", BAD_IMPORTS)
def test_a_build_refuses_an_import_that_a_board_lacks(slip, snap, tmp_path, run):
    line = edit(snap / "rules.py", FIRST, slip + "\n" + FIRST)
    status, printed = run("build", "--game", snap, "--out", tmp_path / "out")
    assert f"{snap / 'rules.py'}:{line}: " in printed
    assert BAD_IMPORTS[slip] in printed
    assert (status, (tmp_path / "out").exists()) == (1, False)


@pytest.mark.parametrize("command", [["flash"], ["web", "--serve"]])
def test_so_do_the_other_builds(command, snap, run):
    edit(snap / "rules.py", FIRST, "import dataclasses\n" + FIRST)
    assert "no module dataclasses" in run(*command, "--game", snap)[1]


def test_a_makers_own_module_may_hand_a_name_on():
    game = {"a.py": b"from math import sqrt\n", "b.py": b"from .a import sqrt\n"}
    files = {f"pocketdeck/games/x/{name}": source for name, source in game.items()}
    assert board_faults(package_files() | files) == []


def test_imports_that_never_run_on_a_board_are_allowed():
    source = b"TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import typing\n"
    source += b"try:\n    import numpy\nexcept ImportError:\n    import math\nmath.sqrt(4)\n"
    assert list(board_faults(package_files() | {"pocketdeck/games/x/y.py": source})) == []


@pytest.mark.slow
@pytest.mark.browser
@pytest.mark.parametrize("slip", ['print("ace".title())', "print(self.scroe)", "print(scroe)"])
def test_check_finds_a_slip_both_by_its_type_and_by_playing(slip, snap, run, node):
    line = edit(snap / "rules.py", IN_A_MOVE, f"        {slip}\n{IN_A_MOVE}")
    status, printed = run("check", snap)
    assert f"Types: FAILED\n{snap / 'rules.py'}:{line}: " in printed
    assert f'File "{snap / "rules.py"}", line {line}, in play' in printed
    assert (status, "Memory: NOT RUN" in printed) == (1, True)


@pytest.mark.slow
@pytest.mark.browser
def test_check_passes_the_example_and_fails_a_game_that_outgrows_a_pico_w(snap, run, node):
    status, printed = run("check", TRIPEAKS)
    assert (status, printed.count(": passed"), "KB of a Pico W's 188" in printed) == (0, 9, True)
    edit(snap / "rules.py", FIRST, "BALLAST = bytearray(90_000)\n" + FIRST)
    assert "Memory: FAILED" in run("check", snap)[1]


def test_check_says_what_it_could_not_run(snap, run, unix_port, monkeypatch, tmp_path):
    monkeypatch.setenv("POCKETDECK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("MICROPYTHON", unix_port)
    monkeypatch.setenv("PATH", "")
    status, printed = run("check", snap)
    assert "Types: NOT RUN, as pip could not" in printed
    assert "on MicroPython's Unix port" in printed
    assert (status, printed.endswith("Types not run. Memory not run.\n")) == (0, True)
    line = edit(snap / "rules.py", IN_A_MOVE, '        "ace".title()\n')
    assert f'File "{snap / "rules.py"}", line {line}, in play' in run("check", snap)[1]
    monkeypatch.delenv("MICROPYTHON")
    assert "Random keys: NOT RUN" in run("check", snap)[1]


def test_a_chord_that_six_buttons_cannot_press_is_found_unless_its_mode_says_so(snap):
    def faults():
        return Rehearsal(Stage(*read_games([snap]))).faults_with_six_buttons()

    assert faults() == []
    actions = "        self.actions = ("
    edit(snap / "table.py", actions, "        self.chords = (16 | 64,)\n" + actions)
    assert "GameTable has a chord with B, X or Y" in faults()[0]
    edit(snap / "cartridge.py", "table=GameTable", "table=GameTable, needs=64")
    assert faults() == []
