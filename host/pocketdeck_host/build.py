"""Turns the firmware and a board into the files of the board's filesystem."""

import ast
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path, PurePosixPath

import mpy_cross

from pocketdeck_host.boards.board import Board
from pocketdeck_host.boards.firmware import firmware_module
from pocketdeck_host.errors import UserError
from pocketdeck_host.sources import PACKAGE, START_UP

Files = dict[str, bytes]  # By path from the root, with forward slashes.

MAIN_MARK = b"# Pocketdeck's main.py."
# These stay as source, so that they can speak up on a MicroPython that cannot load the rest.
START_UP_FILES = ("main.py", "pocketdeck_rescue.py")
BOARD_FILE = "pocketdeck_board.py"
_LAPTOP_ONLY = ("shell/device.py", "hardware/parts.py", "*/scripting.py", "*/notation.py")


def build(board: Board) -> Files:
    files = {name: (START_UP / name).read_bytes() for name in START_UP_FILES}
    return files | {BOARD_FILE: firmware_module(board).encode()} | compiled_package("armv6m")


def is_ours(path: str) -> bool:
    """Whether a path on the board is one that an install may replace or remove, `main.py` apart."""
    return path.startswith("pocketdeck/") or path in (BOARD_FILE, *START_UP_FILES[1:])


def shipped_sources() -> list[Path]:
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
    return not (is_empty or any(map(module.match, _LAPTOP_ONLY)))


@cache
def compiled_package(architecture: str) -> Files:
    def convert(path: Path) -> tuple[str, bytes]:
        name = PurePosixPath(path.relative_to(PACKAGE.parent).as_posix())
        if path.suffix == ".bin":
            return str(name), path.read_bytes()
        return str(name.with_suffix(".mpy")), compile_module(path, str(name), architecture)

    with ThreadPoolExecutor() as pool:
        return dict(pool.map(convert, shipped_sources()))


def compile_module(source: Path, name: str, architecture: str) -> bytes:
    """`name` is what tracebacks will call the file."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "module.mpy")
        words = [f"-march={architecture}", "-s", name, "-o", str(output), str(source)]
        # A wheel may lose the compiler's permission to run, which the package's own entry restores.
        direct = os.access(mpy_cross.mpy_cross, os.X_OK)
        compiler = [mpy_cross.mpy_cross] if direct else [sys.executable, "-m", "mpy_cross"]
        result = subprocess.run(compiler + words, capture_output=True, text=True, check=False)
        if result.returncode or not output.exists():
            cause = " ".join(result.stderr.split()[-30:])
            raise UserError(f"mpy-cross cannot compile {name} ({cause}); mend it and try again")
        return output.read_bytes()


def write_tree(files: Files, root: Path) -> None:
    for name, data in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
