"""Games that are not ours, for the laptop's handheld and for a build."""

import re
from pathlib import Path

from pocketdeck import games
from pocketdeck_host.toolchain.package import package_files

ROOT = Path(__file__).parents[2]
# A maker's game in GAMES must not change what these tests see.
OUR_GAMES = (("set", "SET"), ("pyramid", "Pyramid"), ("golf", "Golf"), ("klondike", "Klondike"))
OLD_FOLDER = ROOT / "host_tests" / "old_games"
OLD_GAMES = (("old_dice", "Old dice"), ("counter", "Counter"), ("fairway", "Fairway"))


def first_example(page, language=""):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(f"\n\n```{language}\n(.*?)```", text, re.DOTALL)[1]


def add_folder(monkeypatch, folder):
    """The laptop then finds the games in it."""
    monkeypatch.setattr(games, "__path__", [str(folder), *games.__path__])


def package_with(folder, more_games):
    """The firmware's sources, with the games in this folder and their lines in GAMES."""
    files = package_files()
    for path in folder.rglob("*.py"):
        files["pocketdeck/games/" + path.relative_to(folder).as_posix()] = path.read_bytes()
    files["pocketdeck/games/__init__.py"] += f"GAMES = {OUR_GAMES + more_games}".encode()
    return files
