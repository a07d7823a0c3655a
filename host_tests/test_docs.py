"""What the manual shows, works."""

import re

import pytest

from pocketdeck_host.commands.cli import COMMANDS
from pocketdeck_host.toolchain.package import installed, plan_for
from support.games import OUR_GAMES, ROOT, add_folder, first_example, package_with
from support.handheld import Handheld


def test_a_new_game_is_one_folder_and_one_line(tmp_path, monkeypatch):
    (tmp_path / "dice").mkdir()
    (tmp_path / "dice/__init__.py").touch()
    (tmp_path / "dice/cartridge.py").write_text(first_example("architecture.md", "python"))
    add_folder(monkeypatch, tmp_path)
    line = (("dice", "Dice"),)
    handheld = Handheld("choose Dice", "choose New game", "press a a", games=OUR_GAMES + line)
    rolled = handheld.do("wait 3000")["text"]
    handheld = handheld.after_a_power_cut().do("choose Continue")
    assert handheld["text"] == rolled
    assert handheld.do("press a")["screen"] == "result"
    assert handheld.figures("Dice", "Statistics")["Games"] == "1"
    assert (
        "pocketdeck.games.dice.cartridge"
        in plan_for(installed(package_with(tmp_path, line))).bundle_of
    )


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
