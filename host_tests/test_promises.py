"""The public names are where the list says, and are enough for the games that makers copy."""

import ast
from importlib import import_module

import pytest

from install.releases import source_of
from pocketdeck_host.commands.new import EXAMPLES, TEMPLATE
from pocketdeck_host.sources.places import PACKAGE
from support.makers import with_games
from support.public import listed_in

PUBLIC = listed_in(PACKAGE / "public.txt")
TO_COPY = [PACKAGE / "games" / "golf", TEMPLATE, *EXAMPLES.values()]


@pytest.mark.parametrize("module", sorted(PUBLIC))
def test_a_public_name_is_in_its_place(module):
    assert PUBLIC[module] <= set(dir(import_module(module)))


@pytest.mark.parametrize("folder", TO_COPY, ids=lambda folder: folder.name)
def test_the_games_to_copy_run_on_public_names_alone(folder):
    paths = [path for path in folder.rglob("*.py") if path.parent.name != "workshop"]
    statements = [line for path in paths for line in ast.parse(path.read_bytes()).body]
    imports = [line for line in statements if isinstance(line, ast.ImportFrom) and not line.level]
    assert imports
    for line in imports:
        for name in [each.name for each in line.names if folder.name not in line.module]:
            assert name in PUBLIC.get(line.module, ()) or f"{line.module}.{name}" in PUBLIC


def private_members(folder):
    trees = [ast.parse(path.read_bytes()) for path in folder.rglob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    methods = [each for node in nodes if isinstance(node, ast.ClassDef) for each in node.body]
    names = {getattr(node, "attr", "") for node in nodes}
    names |= {getattr(method, "name", "") for method in methods}
    return {name for name in map(str, names) if name[:1] == "_" and name[1:2] != "_"}


@pytest.mark.parametrize("folder", TO_COPY, ids=lambda folder: folder.name)
def test_nor_do_they_use_or_override_a_private_member(folder):
    kits = [private_members(PACKAGE / kit) for kit in ("shell", "solitaire", "piles", "graphics")]
    assert "_history" in kits[1]
    assert private_members(folder) & set().union(*kits) == set()


@pytest.mark.parametrize("game", ["docs/examples/tripeaks", "host/pocketdeck_host/makers/template"])
def test_a_game_of_release_3_runs_unchanged(game, tmp_path):
    folder = source_of(3, tmp_path) / game
    handheld = with_games(folder).do(f"start {folder.name} deal=2", "press" + " a right" * 10)
    score = handheld.do("wait 3000")["score"]
    assert handheld.after_a_power_cut().do("choose Continue")["score"] == score > 0
    if folder.name == "tripeaks":
        assert handheld.do("press" + " b" * 10)["score"] == 0
