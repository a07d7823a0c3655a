"""What the manual shows, works."""

import re
import shutil
import subprocess
import sys

import pytest

from pocketdeck_host.commands.cli import COMMANDS
from pocketdeck_host.commands.new import TEMPLATE
from pocketdeck_host.makers import reference
from pocketdeck_host.sources.places import PACKAGE
from support.games import ROOT, first_example
from support.handheld import Handheld
from support.makers import TRIPEAKS, with_games
from support.public import listed_in


def examples_in_the_guide():
    guide = (ROOT / "docs" / "your-own-game.md").read_text(encoding="utf-8")
    return re.findall(r"```python\n(.*?)```", guide, re.DOTALL)


def test_the_guides_undo_and_clock_outlive_the_power(tmp_path):
    folder = shutil.copytree(TEMPLATE, tmp_path / "snap")
    undo, clock = (each for each in examples_in_the_guide() if "(GameSession)" in each)
    with (folder / "session.py").open("a") as file:
        file.write(f"{undo}GameSession = WithUndo\n{clock}GameSession = WithAClock\n")
    handheld = with_games(folder).do("start snap deal=1", "press x x")
    handheld.screen.shell.play(-1)
    handheld.screen.shell.let_pass(1234)
    later = handheld.do("wait 3000").after_a_power_cut().do("choose Continue").screen.session
    assert (len(later.game.stock), later.ms) == (52 - 5 - 1 - 1, 1234)


def test_the_example_of_a_makers_art_makes_a_sheet(tmp_path):
    folder = shutil.copytree(TRIPEAKS, tmp_path / "peaks")
    (folder / "workshop").mkdir()
    (art,) = (each for each in examples_in_the_guide() if "def sheets" in each)
    (folder / "workshop/art.py").write_text(art)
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


def test_the_reference_is_as_the_source_has_it_and_gives_every_public_name_a_sentence():
    page = reference.PAGE.read_text(encoding="utf-8")
    assert page == reference.reference(), "run `make reference`"
    for module, names in listed_in(PACKAGE / "public.txt").items():
        section = page.split(f"### `{module}`")[1].split("\n#")[0]
        signatures = " ".join(re.findall(r"^- `([^`]+)`: \S.*[.\"]$", section, re.MULTILINE))
        assert names <= set(re.findall(r"\w+", signatures)), module


def test_a_public_name_with_no_sentence_is_refused(monkeypatch, tmp_path):
    (tmp_path / "public.txt").write_text("#\n\n# Heading.\npocketdeck.graphics.atlas: ENTRY BODY")
    monkeypatch.setattr(reference, "PACKAGE", tmp_path)
    with pytest.raises(ValueError, match=r"no docstring or comment for BODY$"):
        reference.reference()
