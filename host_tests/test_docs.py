"""What the manual shows, works."""

import re
import shutil
import subprocess
import sys

import pytest

from pocketdeck_host.commands.cli import COMMANDS
from support.games import ROOT, first_example
from support.handheld import Handheld
from support.makers import TRIPEAKS


def test_the_example_of_a_makers_art_makes_a_sheet(tmp_path):
    folder = shutil.copytree(TRIPEAKS, tmp_path / "peaks")
    (folder / "workshop").mkdir()
    (folder / "workshop/art.py").write_text(first_example("your-own-game.md", "python"))
    subprocess.run([sys.executable, "-m", "pocketdeck_host.assets", folder], check=True)
    assert len((folder / "art.bin").read_bytes()) == 8 + 20 * 20 // 2


def test_the_example_script_finds_a_set():
    assert Handheld(*first_example("scripts.md").splitlines())["score"] == 5


def test_the_readme_names_every_command():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [command for command in COMMANDS if f"`{command}" not in readme] == []


@pytest.mark.parametrize(
    "page", [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
