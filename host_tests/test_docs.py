"""What the manual shows, works."""

import re
import sys
from pathlib import Path

import pytest

from pocketdeck import games
from pocketdeck_host.commands.cli import COMMANDS
from pocketdeck_host.portable.player import Player
from support.handheld import Handheld

ROOT = Path(__file__).parents[1]


def first_example(page, language=""):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(f"\n\n```{language}\n(.*?)```", text, re.DOTALL)[1]


def test_a_third_game_is_one_folder_and_one_line(tmp_path, monkeypatch):
    (tmp_path / "dice").mkdir()
    (tmp_path / "dice/__init__.py").touch()
    (tmp_path / "dice/menu.py").write_text(first_example("architecture.md", "python"))
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path)])
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    handheld = Handheld()
    handheld.player = Player(handheld.device, (*games.GAMES, ("dice", "Dice")))
    handheld.shell = handheld.player.shell
    handheld.choose("Dice")
    assert any(word.startswith("You rolled") for word in handheld.do("press a").words())
    assert handheld.do("press b")["screen"] == "home"


def test_the_example_script_finds_a_set():
    assert Handheld(*first_example("scripts.md").splitlines())["score"] == 5


def test_the_readme_names_every_command():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [command for command in COMMANDS if f"`{command}" not in readme] == []


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
