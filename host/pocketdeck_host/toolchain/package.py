"""Decides which of the package's files are installed, and which of its modules are linked."""

import ast
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from pathlib import PurePosixPath

from pocketdeck.games import BUILT_IN, GAMES
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import Files, is_a_makers, module_name
from pocketdeck_host.sources.places import PACKAGE
from pocketdeck_host.toolchain.linker import Linker
from pocketdeck_host.toolchain.plan import Plan, is_cartridge, owner
from pocketdeck_host.toolchain.program import CannotJoinError, Module, Program
from pocketdeck_host.toolchain.shortening import Shortener

FIRST_LINES = "pocketdeck/shell/system/first-lines.bin"
PAINTER = "pocketdeck/graphics/painter.py"

_PUBLIC = (PACKAGE / "public.txt").read_text(encoding="utf-8")
_TYPES_ONLY = ("pocketdeck/device.py", "hardware/parts.py")
_LAPTOP_ONLY = ("laptop/*.py", "shell/*/scripting.py")
_NEVER_LINKED = ("__init__.py", "pocketdeck/compat.py", "pocketdeck/loading.py", *_LAPTOP_ONLY)
# Another interpreter has no pins, and so must be able to import these one at a time.
_LINKED_ONLY_FOR_A_BOARD = ("pocketdeck/start.py", "pocketdeck/hardware/*.py", PAINTER)


def installed(files: Files, for_laptop: bool = False) -> Files:
    """`for_laptop` adds what scripts, taps and links need, and the board does not."""
    left_out = _TYPES_ONLY + _LAPTOP_ONLY * (not for_laptop)
    return {
        path: data
        for path, data in files.items()
        if not (_matches(path, left_out) or _is_empty_package(path, data))
    }


def plan_for(files: Files, for_board: bool = True) -> Plan:
    """A game that cannot be linked is left out of it, and is compiled file by file."""
    apart = _NEVER_LINKED + _LINKED_ONLY_FOR_A_BOARD * (not for_board)
    paths = {module_name(path): path for path in files if path.endswith(".py")}
    groups: dict[str, list[str]] = {"": []}
    for name, path in paths.items():
        if not _matches(path, apart):
            groups.setdefault(owner(name) if ".games." in name else "", []).append(name)

    def read(names: list[str]) -> list[Module]:
        return [Module(name, paths[name], files[paths[name]].decode("utf-8-sig")) for name in names]

    try:
        modules = read(groups.pop(""))
        for names in groups.values():
            with suppress(CannotJoinError, CycleError, SyntaxError):
                game = read(names)
                if _can_be_linked(game, Program(modules + game, set(paths))):
                    modules += game
        return Plan(Program(modules, set(paths)))
    except (CannotJoinError, CycleError, SyntaxError) as error:
        raise UserError(f"the firmware cannot be linked ({error}); mend it and try again") from None


def linked(files: Files, for_board: bool) -> tuple[dict[str, str], bytes]:
    """The source of each bundle and stand-in by its name, and the table for tracebacks.

    A stand-in that is left out, to spare the flash, has no source.
    """
    plan = plan_for(files, for_board)
    ours = {name for name, module in plan.program.modules.items() if not is_a_makers(module.path)}
    code = [data.decode("utf-8-sig") for path, data in files.items() if path.endswith(".py")]
    public = {line.partition(":")[0] for line in _PUBLIC.splitlines()}
    linker = Linker(plan, Shortener(code, ours, public))
    sources = linker.sources()
    if for_board:
        sources = {name: text if _is_wanted(name) else "" for name, text in sources.items()}
    rows = [
        f"{bundle.rpartition('.')[2]} {first} {path.removeprefix('pocketdeck/')}".encode()
        for bundle, first, path in linker.first_lines
    ]
    return sources, b"".join(bytes([len(row)]) + row for row in rows)


def _is_wanted(name: str) -> bool:
    """Of our own games, a board's REPL can import only what is public, and the cartridges."""
    is_of_our_games = owner(name).removeprefix("games.") in dict(GAMES[:BUILT_IN])
    return not is_of_our_games or is_cartridge(name) or f"\n{name}:" in _PUBLIC


def _can_be_linked(game: list[Module], program: Program) -> bool:
    """Raises if its imports go in a circle, or if it treats a module as an object."""
    imports = {}
    for module in game:
        program.inner_imports(module.name)
        imports[module.name] = {use.symbol.module for use in program.uses(module.name)} - {
            module.name
        }
    TopologicalSorter(imports).prepare()
    return any(is_cartridge(module.name) for module in game)


def _matches(path: str, patterns: tuple[str, ...]) -> bool:
    return any(map(PurePosixPath(path).match, patterns))


def _is_empty_package(path: str, data: bytes) -> bool:
    """MicroPython needs no `__init__` for a package, and each file slows the start."""
    with suppress(SyntaxError):  # The build will name the fault.
        return path.endswith("/__init__.py") and all(
            isinstance(line, ast.Expr) for line in ast.parse(data).body
        )
    return False
