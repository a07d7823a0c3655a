"""Finds misspelt names and miscounted arguments in a game, by mypy with MicroPython's stubs.

Whatever else mypy says may be said of sound code, above all if it has no annotations.
"""

import ast
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from pocketdeck_host.game_folders.folder import Game
from pocketdeck_host.game_folders.packaging import package_with
from pocketdeck_host.install.download import cache_folder
from pocketdeck_host.portable.errors import CannotRunError
from pocketdeck_host.sources.places import PACKAGE
from pocketdeck_host.toolchain.build import write_tree
from pocketdeck_host.toolchain.imports import board_names
from pocketdeck_host.toolchain.syntax import parsed

_STUBS = "micropython-rp2-rpi_pico-stubs==1.28.*"
_LONGEST_SECONDS = 300
_WORD = re.compile(r"\w+")
_SETTINGS = """[mypy]
platform = linux
check_untyped_defs = True
explicit_package_bases = True
no_site_packages = True
follow_imports = silent
allow_redefinition = True
mypy_path = {stubs}
custom_typeshed_dir = {stubs}
"""


def type_faults(game: Game) -> list[str]:
    """Each begins with its path in the package."""
    sources = [f"pocketdeck/games/{game.name}/{name}" for name in game.files if name[-3:] == ".py"]
    package = package_with([game])
    with tempfile.TemporaryDirectory() as folder:
        settings = {"mypy.ini": _SETTINGS.format(stubs=_stubs()).encode()}
        write_tree(package | settings, Path(folder))
        result = _python(folder, "mypy", "--no-error-summary", "--no-color-output", *sources)
    lines = result.stdout.replace("\\", "/").splitlines()
    errors = [line.replace(": error:", ":") for line in lines if ": error:" in line]
    if result.returncode > bool(errors):
        raise CannotRunError(f"mypy failed ({_last_line(result)})")
    trees = {path: parsed(package[path], path) for path in sources}
    own = {name for tree in trees.values() for name in _names_given(tree)}
    faults = [line for line in errors if line.startswith(tuple(sources)) and _is_a_slip(line, own)]
    places = [fault.split(": ")[0] for fault in faults]
    return faults + [each for each in _unheard_of(trees, own) if each.split(": ")[0] not in places]


def _is_a_slip(error: str, own: set[str]) -> bool:
    """Not if a board has the name, or the maker gives it to anything, as mypy guesses types."""
    on_a_board = set[str]().union(*board_names().values())
    if found := re.search(r'Name "(\w+)" is not defined', error):
        return found[1] not in board_names()["builtins"]
    if found := re.search(r': (.*) has no attribute "(\w+)"', error):
        return not (re.search(r'"(None|object)"', found[1]) or found[2] in own | on_a_board)
    found = re.search(r'(?:for|to) "(\w+)"(?: of "(\w+)")?.*\[call-arg\]', error)
    return bool(found and (found[2] or found[1]) not in on_a_board)


def _names_given(tree: ast.Module) -> Iterator[str]:
    """A string counts, as `setattr` and `namedtuple` make names of them."""
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(attr=name, ctx=ast.Store()) | ast.Name(name, ast.Store()):
                yield name
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.alias(name):
                yield name
            case ast.Constant(str(text)):
                yield from _WORD.findall(text)


def _unheard_of(trees: dict[str, ast.Module], own: set[str]) -> Iterator[str]:
    """Attributes that nothing at all has. mypy passes any, on what it knows no type for."""
    known = own.union(*board_names().values())
    for path in [*PACKAGE.rglob("*.py"), *_stubs().rglob("*.pyi")]:
        known.update(_WORD.findall(path.read_text(encoding="utf-8")))
    for source, tree in trees.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and node.attr not in known:
                close = get_close_matches(node.attr, own, 1)
                cure = f'; maybe "{close[0]}"?' if close else ""
                yield f'{source}:{node.lineno}: nothing has the attribute "{node.attr}"{cure}'


def _stubs() -> Path:
    """They replace CPython's own, so they are kept apart from the environment."""
    kept = cache_folder() / "stubs-1.28"
    if not kept.is_dir():
        kept.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=kept.parent) as folder:
            result = _python(folder, "pip", "install", "--no-compile", "--target", "stubs", _STUBS)
            if result.returncode:
                raise CannotRunError(f"pip could not fetch the stubs ({_last_line(result)})")
            _hide_missing_methods(Path(folder, "stubs", "stdlib", "builtins.pyi"))
            if not kept.is_dir():
                Path(folder, "stubs").rename(kept)
    return kept


def _hide_missing_methods(builtins: Path) -> None:
    """The stubs give the built-in types CPython's methods, such as `str.title`."""
    text = builtins.read_text(encoding="utf-8")
    lines = text.split("\n")
    for kind in ast.parse(text).body:
        if isinstance(kind, ast.ClassDef) and (real := board_names().get("builtins." + kind.name)):
            for method in ast.walk(kind):
                if isinstance(method, ast.FunctionDef) and method.name not in real:
                    at = method.lineno - 1
                    lines[at] = re.sub("def (?!_)", "def _not_on_a_board_", lines[at])
    builtins.write_text("\n".join(lines), encoding="utf-8")


def _python(folder: str, *words: str) -> "subprocess.CompletedProcess[str]":
    command = [sys.executable, "-X", "utf8", "-m", *words]
    try:
        return subprocess.run(
            command,
            cwd=folder,
            capture_output=True,
            encoding="utf-8",
            timeout=_LONGEST_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise CannotRunError(f"{words[0]} gave no answer in {_LONGEST_SECONDS} s") from None


def _last_line(result: "subprocess.CompletedProcess[str]") -> str:
    return (result.stdout + result.stderr).strip().rpartition("\n")[2]
