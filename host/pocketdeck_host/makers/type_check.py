"""Runs mypy on a game, against MicroPython's stubs."""

import ast
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from pocketdeck_host.game_folders.folder import Game
from pocketdeck_host.game_folders.packaging import package_with
from pocketdeck_host.install.download import cache_folder
from pocketdeck_host.portable.errors import CannotRunError
from pocketdeck_host.toolchain.build import write_tree
from pocketdeck_host.toolchain.imports import board_names

_STUBS = "micropython-rp2-rpi_pico-stubs==1.28.*"
_LONGEST_SECONDS = 300
_SETTINGS = """[mypy]
platform = linux
check_untyped_defs = True
explicit_package_bases = True
no_site_packages = True
follow_imports = silent
mypy_path = {stubs}
custom_typeshed_dir = {stubs}
"""


def type_faults(game: Game) -> list[str]:
    """Each begins with its path in the package."""
    sources = [f"pocketdeck/games/{game.name}/{name}" for name in game.files if name[-3:] == ".py"]
    with tempfile.TemporaryDirectory() as folder:
        settings = {"mypy.ini": _SETTINGS.format(stubs=_stubs()).encode()}
        write_tree(package_with([game]) | settings, Path(folder))
        result = _python(folder, "mypy", "--no-error-summary", "--no-color-output", *sources)
    lines = result.stdout.replace("\\", "/").splitlines()
    errors = [line.replace(": error:", ":") for line in lines if ": error:" in line]
    faults = [
        line for line in errors if line.startswith("pocketdeck/")
    ]  # The stubs have their own.
    if not faults and result.returncode > bool(errors):
        raise CannotRunError(f"mypy failed ({_last_line(result)})")
    return faults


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
