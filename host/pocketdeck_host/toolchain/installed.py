"""Decides which of the package's files are installed."""

import ast
from pathlib import PurePosixPath

from pocketdeck_host.sources.package import Files, is_a_makers
from pocketdeck_host.toolchain.syntax import parsed

_TYPES_ONLY = ("pocketdeck/device.py", "hardware/parts.py")
_LAPTOP_ONLY = ("laptop/*.py", "shell/game/scripting.py")


def installed(files: Files, for_laptop: bool = False) -> Files:
    """`for_laptop` adds what scripts, taps and links need, and the board does not."""
    left_out = _TYPES_ONLY if for_laptop else _TYPES_ONLY + _LAPTOP_ONLY
    return {
        path: data
        for path, data in files.items()
        if not (any(map(PurePosixPath(path).match, left_out)) or _is_our_empty_package(path, data))
    }


def _is_our_empty_package(path: str, data: bytes) -> bool:
    """MicroPython needs no `__init__` for a package, and each file slows the start."""
    if not path.endswith("/__init__.py") or is_a_makers(path):
        return False
    return all(isinstance(line, ast.Expr) for line in parsed(data, path).body)
