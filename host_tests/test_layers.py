"""Imports point one way, and only one module thinks of loading."""

import ast
from fnmatch import fnmatch
from graphlib import TopologicalSorter

import pytest

from pocketdeck.games import BUILT_IN as OURS
from pocketdeck.games import GAMES
from pocketdeck_host.sources.package import module_name, package_files
from pocketdeck_host.sources.places import HOST, PACKAGE
from support.games import OUR_GAMES

RULES = ["cards", "rules", "dealer", "numbers", "words", "duel", "practice"]
RULES += ["bank", "strides", "coach", "retreat", "search"]
RULES += ["kinds", "packing", "position", "game", "outlook", "choices", "long_games", "hints"]
SERVICES = ["", "rng", "language", "saving.*", "graphics.*"]
FOR_ALL = ["compat", "data"]
CORE = [f"shell.{name}" for name in ("keys", "layout", "screen", "sound", "messages", "gauge")]
CONTRACT = [
    f"shell.game.{name}"
    for name in ("cartridge", "table", "session", "pause", "scripting", "statistics")
]
FOR_GAMES = [*SERVICES, *CORE, "shell.widgets.*", *CONTRACT]
FOR_THE_LIFECYCLE = [*FOR_GAMES, "games", "shell.services", "shell.under_way", "shell.game.*"]
# The first pattern that fits a module says what it may import to run, besides FOR_ALL.
ALLOWED = {
    "start": ["", "games", "hardware.*", "graphics.scene", "saving.saves", "shell.loop"],
    "games.set.words": ["language", "games.set.cards"],
    "solitaire.{rules}": ["rng", "solitaire.{rules}"],
    "piles.retreat": ["solitaire.{rules}", "piles.{rules}", "piles.session"],
    "piles.{rules}": ["solitaire.{rules}", "piles.{rules}"],
    "games.{game}.{rules}": ["rng", "solitaire.{rules}", "piles.{rules}", "games.{game}.{rules}"],
    "games.*.session": [
        *(
            "language",
            "saving.*",
            "*.session",
            "solitaire.bank",
            "solitaire.graded",
            "games.{game}.{rules}",
        ),
        *("games.{game}.format_1", "games.{game}.restoring", "games.{game}.side_parts"),
    ],
    "games.*": [*FOR_GAMES, "solitaire.*", "piles.*", "games.{game}.*"],
    "piles.*": [*FOR_GAMES, "solitaire.*", "piles.*"],
    "solitaire.*": [*FOR_GAMES, "solitaire.*"],
    "shell.widgets.*": [*SERVICES, *CORE, "shell.widgets.*"],
    "shell.game.scripting": [*SERVICES, "shell.loop"],
    "shell.game.*": FOR_THE_LIFECYCLE,
    "shell.system.*": [
        *FOR_GAMES,
        "games",
        "shell.services",
        "loading",
        "shell.game.code",
        "shell.game.ahead",
        "shell.under_way",
        "shell.system.*",
    ],
    "shell.loop": [
        *SERVICES,
        *CORE,
        "loading",
        "shell.services",
        "shell.system.*",
        "shell.game.menu",
    ],
    "shell.services": [*SERVICES, *CORE, "loading", "shell.heap", "shell.shifting"],
    "shell.under_way": [*SERVICES, "shell.services"],
    "shell.*": [*SERVICES, *CORE],
    "saving.*": ["language", "saving.*"],
    "graphics.*": ["language", "graphics.*"],
    "hardware.*": ["hardware.*", "graphics.painter"],
    "*": [],
}
BUILT_IN = {
    "hardware.assemble": {"machine", "rp2", "sys", "time"},
    "hardware.chip": {"io", "machine", "select", "time"},
    "hardware.ctrl_c": {"micropython", "select", "sys"},
    "hardware.flash": {"os"},
    "hardware.power_on": {"machine", "sys", "time"},
    "hardware.system": {"gc", "io", "os", "sys", "time", "uctypes"},
    "hardware.wires": {"machine", "time"},
    "start": {"__main__", "pocketdeck_board", "pocketdeck_loader", "sys"},
    "compat": {"sys", "typing", "collections.abc"},  # The last two on CPython alone.
    "loading": {"sys"},
}
EVERYWHERE = {"array", "binascii", "json", "struct"}
HOST_LAYERS = [
    *("portable", "files", "sources", "pyramid", "challenges", "assets", "languages", "boards"),
    *("toolchain", "game_folders", "install", "replaying", "emulation", "gallery", "web", "bench"),
    *("makers", "window", "commands"),
]
TYPES_ONLY = ("device", "hardware.parts")


def is_ours(path):
    words = path.split("/")
    return words[1] != "games" or len(words) == 3 or words[2] in dict(OUR_GAMES)


SOURCES = {
    module_name(path).partition(".")[2]: data.decode()
    for path, data in package_files().items()
    if path.endswith(".py") and is_ours(path)
}
TREES = {name: ast.parse(text) for name, text in SOURCES.items()}
OF_GAMES = [name for name in TREES if name.startswith(("games.", "solitaire", "piles"))]


def imports(node, with_types=False):
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        for alias in node.names:
            is_module = f"{node.module}.{alias.name}".removeprefix("pocketdeck.") in TREES
            yield f"{node.module}.{alias.name}" if is_module else node.module
    elif with_types or not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imports(child, with_types)


def own_imports(module, with_types=False):
    names = [name.partition(".") for name in imports(TREES[module], with_types)]
    return {inner for top, _, inner in names if top == "pocketdeck"}


def fits(name, pattern, game):
    return any(fnmatch(name, pattern.format(game=game, rules=rules)) for rules in RULES)


@pytest.mark.parametrize("module", [name for name in TREES if name not in TYPES_ONLY])
def test_a_module_imports_only_from_the_layers_below_it(module):
    game = [*module.split("."), ""][1]
    allowed = next(may for pattern, may in ALLOWED.items() if fits(module, pattern, game))
    others = {name for name in imports(TREES[module]) if not name.startswith("pocketdeck.")}
    assert others - {"pocketdeck"} <= EVERYWHERE | BUILT_IN.get(module, set())
    for name in own_imports(module):
        assert any(fits(name, pattern, game) for pattern in [*FOR_ALL, *allowed]), name
        assert name in TREES, f"{name} is not there"


@pytest.mark.parametrize("folder", ["graphics", "saving", "loading", "hardware"])
def test_what_lies_under_the_shell_takes_not_even_a_type_from_it(folder):
    modules = [name for name in TREES if name.partition(".")[0] == folder]
    used = {name for module in modules for name in own_imports(module, with_types=True)}
    assert modules
    assert [name for name in used if name.startswith("shell")] == []


def test_no_imports_go_in_a_circle_even_those_for_types_or_inside_functions():
    graph = {module: own_imports(module, with_types=True) for module in TREES}
    assert set(TopologicalSorter(graph).static_order()) == set(TREES)


@pytest.mark.parametrize("module", OF_GAMES)
def test_a_game_reaches_past_no_contract_and_has_no_tricks_for_speed_or_memory(module):
    reached = {node.attr for node in ast.walk(TREES[module]) if isinstance(node, ast.Attribute)}
    assert not reached & {"stack", "device", "services", "saves", "records", "touch"}
    assert not reached & {"viper", "native", "scene", "do_next", "heap", "loader", "collect"}


def test_only_one_module_loads_and_unloads():
    words = ("sys.modules", "__import__")
    assert [name for name, text in SOURCES.items() if any(word in text for word in words)] == [
        "loading"
    ]


def test_every_game_folder_is_listed():
    folders = {path.parent.name for path in PACKAGE.glob("games/*/__init__.py")}
    assert folders == set(dict(GAMES))
    assert GAMES[:OURS] == OUR_GAMES


def test_only_the_benchmark_and_the_solver_import_a_game():
    paths = [path for path in HOST.rglob("*.py") if b"from pocketdeck.games." in path.read_bytes()]
    places = {path.relative_to(HOST).as_posix() for path in paths}
    others = {place for place in places if not place.startswith(("bench/", "pyramid/"))}
    others.remove("makers/template/tests/test_game.py")  # It imports the maker's own.
    assert others == {"commands/solve.py", "commands/deal.py"}


@pytest.mark.parametrize("folder", HOST_LAYERS)
def test_a_folder_of_the_host_imports_only_from_those_before_it(folder):
    """A folder's `__main__` is a command, which nothing imports."""
    paths = [path for path in (HOST / folder).rglob("*.py") if path.name != "__main__.py"]
    names = {name for path in paths for name in imports(ast.parse(path.read_bytes()), True)}
    used = {name.split(".")[1] for name in names if name.startswith(HOST.name + ".")}
    assert used - {folder} <= set(HOST_LAYERS[: HOST_LAYERS.index(folder)])


def test_every_folder_of_the_host_has_its_layer():
    assert {path.parent.name for path in HOST.glob("*/__init__.py")} == set(HOST_LAYERS)


def test_the_host_has_no_loose_modules_and_only_play_needs_the_window():
    assert {path.name for path in HOST.glob("*.py")} == {"__init__.py", "__main__.py"}
    users = [path for path in HOST.rglob("*.py") if b"host.window" in path.read_bytes()]
    assert "replay.py" not in {path.name for path in users}
    assert "play.py" in {path.name for path in users}
