"""The public names are where the list says, and are enough for the games that makers copy."""

import ast
from importlib import import_module

import pytest

from pocketdeck_host.commands.new import TEMPLATE
from pocketdeck_host.sources.places import PACKAGE
from support.makers import TRIPEAKS
from support.public import listed_in

PUBLIC = listed_in(PACKAGE / "public.txt")


@pytest.mark.parametrize("module", sorted(PUBLIC))
def test_a_public_name_is_in_its_place(module):
    assert PUBLIC[module] <= set(dir(import_module(module)))


@pytest.mark.parametrize(
    "folder", [PACKAGE / "games" / "golf", TRIPEAKS, TEMPLATE], ids=lambda folder: folder.name
)
def test_the_games_to_copy_run_on_public_names_alone(folder):
    paths = [path for path in folder.rglob("*.py") if path.parent.name != "workshop"]
    statements = [line for path in paths for line in ast.parse(path.read_bytes()).body]
    imports = [line for line in statements if isinstance(line, ast.ImportFrom) and not line.level]
    assert imports
    for line in imports:
        for name in [each.name for each in line.names if folder.name not in line.module]:
            assert name in PUBLIC.get(line.module, ()) or f"{line.module}.{name}" in PUBLIC
