"""Imports point one way."""

import ast
from fnmatch import fnmatch

import pytest

from pocketdeck.games import GAMES
from pocketdeck_host.compiler import shipped_sources
from pocketdeck_host.sources import PACKAGE

RULES = ("cards", "rules", "dealer", "numbers")
# The first pattern that fits a module says what it may import, besides `compat`.
ALLOWED = {
    "start": ["*"],
    "rng": [],
    "games.*.{rules}": ["rng", "games.{game}.{rules}"],
    "games.*": ["rng", "games.{game}*", "saving*", "shell*", "graphics*"],
    "shell*": ["", "rng", "saving*", "shell*", "graphics*"],
    "saving*": ["saving*"],
    "graphics*": ["graphics*"],
    "hardware*": ["hardware*", "graphics.painter"],
    "*": [],
}
BUILT_IN = {
    "hardware.assemble": {"machine", "sys", "time"},
    "hardware.chip": {"machine", "rp2", "time"},
    "hardware.flash": {"os"},
    "hardware.system": {"gc", "io", "os", "sys", "time"},
    "start": {"pocketdeck_board", "sys"},
    "compat": {"sys"},
    "shell.home": {"sys"},
}
EVERYWHERE = {"array", "binascii", "json", "struct"}
MODULES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts): path
    for path in shipped_sources()
    if path.suffix == ".py"
}


def imports(node):
    """All that would run, so not those under TYPE_CHECKING."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        for alias in node.names:
            is_module = f"{node.module}.{alias.name}".removeprefix("pocketdeck.") in MODULES
            yield f"{node.module}.{alias.name}" if is_module else node.module
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imports(child)


def fits(name, pattern, game):
    return any(fnmatch(name, pattern.format(game=game, rules=rules)) for rules in RULES)


@pytest.mark.parametrize("module", MODULES)
def test_a_module_imports_only_from_the_layers_below_it(module):
    game = [*module.split("."), ""][1]
    allowed = next(may for pattern, may in ALLOWED.items() if fits(module, pattern, game))
    for name in imports(ast.parse(MODULES[module].read_text())):
        top, _, inner = name.partition(".")
        if top != "pocketdeck":
            assert name in EVERYWHERE | BUILT_IN.get(module, set())
        else:
            assert any(fits(inner, pattern, game) for pattern in ["compat", *allowed]), name
            assert any(other.startswith(inner) for other in MODULES), f"{name} is not installed"


def test_every_game_folder_is_listed():
    assert {path.parent.name for path in PACKAGE.glob("games/*/menu.py")} == set(dict(GAMES))
