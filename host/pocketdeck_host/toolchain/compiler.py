"""Compiles the firmware package with mpy-cross, for the board or for another interpreter."""

import ast
import os
import re
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path

import mpy_cross

from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.toolchain.constants import fold_constants, unfolded_names
from pocketdeck_host.toolchain.sources import PACKAGE

Files = dict[str, bytes]  # By path from the root, with forward slashes.

BYTECODE = "bytecode"  # In place of an architecture, for an interpreter that runs no native code.
# 1.26.0 to 1.27.0 corrupt a register that indexes a pointer in viper, and the screen stays dark.
OLDEST_COMPILER = (1, 28)

_TYPES_ONLY = ("shell/device.py", "shell/context.py", "hardware/parts.py")
_LAPTOP_ONLY = ("laptop/*.py", "scripting.py", "notation.py")
_PARSING = threading.Lock()  # Folding is not thread-safe, and nor is CPython 3.11's parser.
_WITH_EVERY_CONSTANT = ("rules.py", "cards.py", "rng.py", "keys.py")  # For use at the REPL.
_NATIVE_PAINTER = PACKAGE / "graphics" / "painter.py"


def shipped_sources() -> list[Path]:
    return [path for path in _needed_files() if not any(map(path.match, _LAPTOP_ONLY))]


def laptop_sources() -> list[Path]:
    """What scripts, taps and links need besides, and the board does not."""
    return [path for path in _needed_files() if any(map(path.match, _LAPTOP_ONLY))]


@cache
def compiled_package(architecture: str, for_laptop: bool = False) -> Files:
    """Every module and data file. BYTECODE has no painter, since only viper can step pointers."""

    def convert(path: Path) -> tuple[str, bytes]:
        name = path.relative_to(PACKAGE.parent)
        lean = not (for_laptop or any(map(path.match, _WITH_EVERY_CONSTANT)))
        if path.suffix == ".bin":
            return name.as_posix(), path.read_bytes()
        compiled = compile_module(path, name.as_posix(), architecture, lean)
        return name.with_suffix(".mpy").as_posix(), compiled

    sources = shipped_sources() + laptop_sources() * for_laptop
    if architecture == BYTECODE:
        sources.remove(_NATIVE_PAINTER)
    with ThreadPoolExecutor() as pool:
        return dict(pool.map(convert, sources))


def compile_module(source: Path, name: str, architecture: str, lean: bool = False) -> bytes:
    """`name` is what tracebacks will call the file. A `lean` one drops the constants that no
    module of the package looks up."""
    check_compiler()
    text = source.read_text(encoding="utf-8-sig")
    with _PARSING, suppress(SyntaxError):  # mpy-cross will name the fault.
        text = (
            fold_constants(text, _names_looked_up().__contains__) if lean else fold_constants(text)
        )
    flags = [f"-march={architecture}"]
    if architecture == BYTECODE:
        text, flags = _without_native_code(text), []
    with tempfile.TemporaryDirectory() as folder:
        prepared, output = Path(folder, source.name), Path(folder, "module.mpy")
        prepared.write_text(text, encoding="utf-8")
        result = _mpy_cross(*flags, "-s", name, "-o", str(output), str(prepared))
        if result.returncode or not output.exists():
            cause = " ".join(result.stderr.replace(str(prepared), name).split()[-30:])
            raise UserError(f"mpy-cross cannot compile {name} ({cause}); mend it and try again")
        return output.read_bytes()


@cache
def check_compiler() -> None:
    banner = _mpy_cross("--version").stdout
    found = re.search(r"MicroPython v?((\d+)\.(\d+)[\w.-]*)", banner)
    if not found or (int(found[2]), int(found[3]), "preview" not in found[1]) < (
        *OLDEST_COMPILER,
        True,
    ):
        wanted = "mpy-cross>={}.{},<1.30".format(*OLDEST_COMPILER)
        raise UserError(
            f"mpy-cross {found[1] if found else 'of an unknown version'} may miscompile the "
            f'drawing code, which leaves the screen dark; run `pip install "{wanted}"`'
        )


@cache
def _names_looked_up() -> set[str]:
    names: set[str] = set()
    for path in shipped_sources():
        with suppress(SyntaxError):
            names |= unfolded_names(path.read_text("utf-8-sig")) if path.suffix == ".py" else set()
    return names


def _mpy_cross(*words: str) -> "subprocess.CompletedProcess[str]":
    # A wheel may lose the compiler's permission to run, which the package's own entry restores.
    direct = os.access(mpy_cross.mpy_cross, os.X_OK)
    compiler = [mpy_cross.mpy_cross] if direct else [sys.executable, "-m", "mpy_cross"]
    return subprocess.run([*compiler, *words], capture_output=True, text=True, check=False)


def _without_native_code(text: str) -> str:
    """Every line keeps its number."""
    text = re.sub(r"@micropython\.(viper|native)$", "", text, flags=re.MULTILINE)
    return re.sub(r"^(_STRINGS_ARE_BUFFERS = ).*", r"\1False", text, flags=re.MULTILINE)


def _needed_files() -> list[Path]:
    return [
        path
        for path in sorted(PACKAGE.rglob("*"))
        if path.suffix == ".bin" or (path.suffix == ".py" and _is_needed(path))
    ]


def _is_needed(module: Path) -> bool:
    """MicroPython needs no `__init__` for a package, and each file slows the start."""
    is_empty = module.name == "__init__.py" and not [
        line for line in ast.parse(module.read_bytes()).body if not isinstance(line, ast.Expr)
    ]
    return not (is_empty or any(map(module.match, _TYPES_ONLY)))
