"""Imports point one way."""

import ast
from fnmatch import fnmatch
from graphlib import TopologicalSorter
from importlib import import_module

import pytest

from pocketdeck.games import GAMES
from pocketdeck.shell.lifecycle import lifecycle
from pocketdeck_host.toolchain.compiler import shipped_sources
from pocketdeck_host.toolchain.constants import fold_constants
from pocketdeck_host.toolchain.sources import PACKAGE

RULES = (
    "cards",
    "rules",
    "dealer",
    "numbers",
    "words",
    "duel",
    "practice",
    "bank",
    "coach",
    "retreat",
)
SERVICES = ["", "rng", "saving.*", "graphics.*"]
CORE = [f"shell.{name}" for name in ("keys", "layout", "screen", "sound", "messages", "gauge")]
FOR_GAMES = [*SERVICES, *CORE, "shell.widgets.*", "shell.lifecycle.*"]
# The first pattern that fits a module says what it may import, besides `compat`.
ALLOWED = {
    "start": ["*"],
    "rng": [],
    "solitaire.{rules}": ["rng", "solitaire.{rules}"],
    "games.{game}.{rules}": ["rng", "solitaire.{rules}", "games.{game}.{rules}"],
    "games.*.session": [
        "saving.*",
        "*.session",
        "games.{game}.{rules}",
        "games.{game}.format_1",
        "games.{game}.loading",
    ],
    "games.*": [*FOR_GAMES, "solitaire.*", "games.{game}.*"],
    "solitaire.*": [*FOR_GAMES, "solitaire.*"],
    "shell.widgets.*": [*SERVICES, *CORE, "shell.widgets.*"],
    "shell.lifecycle.*": FOR_GAMES,
    "shell.system.*": [*FOR_GAMES, "shell.system.*"],
    "shell.loop": [*SERVICES, "shell.*"],
    "shell.*": [*SERVICES, *CORE],
    "saving.*": ["saving.*"],
    "graphics.*": ["graphics.*"],
    "hardware.*": ["hardware.*", "graphics.painter"],
    "*": [],
}
BUILT_IN = {
    "hardware.assemble": {"machine", "sys", "time"},
    "hardware.chip": {"machine", "rp2", "time"},
    "hardware.flash": {"os"},
    "hardware.system": {"gc", "io", "os", "sys", "time"},
    "hardware.wires": {"machine", "time"},
    "start": {"gc", "pocketdeck_board", "sys"},
    "compat": {"sys"},
    "shell.lifecycle.lifecycle": {"sys"},
    "games.set.cartridge": {"sys"},
}
EVERYWHERE = {"array", "binascii", "json", "struct"}
MODULES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts)
    .removesuffix("__init__")
    .strip("."): path
    for path in shipped_sources()
    if path.suffix == ".py"
}


def imports(node, at_load=False):
    """All that would run, so not those under TYPE_CHECKING."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        for alias in node.names:
            is_module = f"{node.module}.{alias.name}".removeprefix("pocketdeck.") in MODULES
            yield f"{node.module}.{alias.name}" if is_module else node.module
    elif isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    elif not (at_load and isinstance(node, ast.FunctionDef)):
        for child in ast.iter_child_nodes(node):
            yield from imports(child, at_load)


def tree(module):
    return ast.parse(MODULES[module].read_text(encoding="utf-8"))


def own_imports(module, at_load=False):
    names = [name.partition(".") for name in imports(tree(module), at_load)]
    return {inner for top, _, inner in names if top == "pocketdeck"}


def fits(name, pattern, game):
    return any(fnmatch(name, pattern.format(game=game, rules=rules)) for rules in RULES)


@pytest.mark.parametrize("module", MODULES)
def test_a_module_imports_only_from_the_layers_below_it(module):
    game = [*module.split("."), ""][1]
    allowed = next(may for pattern, may in ALLOWED.items() if fits(module, pattern, game))
    others = {name for name in imports(tree(module)) if not name.startswith("pocketdeck.")}
    assert others - {"pocketdeck"} <= EVERYWHERE | BUILT_IN.get(module, set())
    for name in own_imports(module):
        assert any(fits(name, pattern, game) for pattern in ["compat", *allowed]), name
        assert name in MODULES, f"{name} is not installed"


def test_no_imports_go_in_a_circle_even_inside_functions():
    graph = {module: own_imports(module) for module in MODULES}
    assert set(TopologicalSorter(graph).static_order()) == set(MODULES)


@pytest.mark.parametrize(
    "module", [name for name in MODULES if name.startswith(("games", "solitaire"))]
)
def test_a_game_reaches_past_no_context_and_has_no_speed_tricks(module):
    reached = {node.attr for node in ast.walk(tree(module)) if isinstance(node, ast.Attribute)}
    assert not reached & {"stack", "device", "pending", "viper", "native", "scene"}


@pytest.mark.parametrize("game", dict(GAMES))
def test_a_cartridge_lists_all_that_its_table_loads_each_after_its_imports(game):
    listed = (
        lifecycle.OWN_MODULES
        + import_module(f"pocketdeck.games.{game}.cartridge").CARTRIDGE.modules
    ).split()
    loaded = {"shell.loop"}
    for _ in range(6):  # Deeper than any chain of imports from the loop.
        loaded = loaded.union(*(own_imports(name, at_load=True) for name in loaded))
    for module in listed:
        # The build writes constants in, so a module that gives nothing else is never imported.
        assert {
            name
            for name in own_imports(module, at_load=True) - loaded
            if is_loaded_by(module, name)
        } == set(), module
        loaded.add(module)


def is_loaded_by(module, name):
    return name in {
        each.removeprefix("pocketdeck.")
        for each in imports(ast.parse(fold_constants(MODULES[module].read_text())), True)
    }


def test_every_game_folder_is_listed():
    assert {path.parent.name for path in PACKAGE.glob("games/*/cartridge.py")} == set(dict(GAMES))
