"""Imports a game's modules for the laptop's own use. They go when the shell next unloads code."""

import os
import sys

from pocketdeck.compat import Any


def module(name: str) -> Any:
    __import__(name)
    return sys.modules[name]


def module_of(game: str, name: str) -> Any:
    """None if the game's folder has no such module."""
    package = "pocketdeck.games." + game
    path = module(package).__path__
    stem = (path if isinstance(path, str) else path[0]) + "/" + name.replace(".", "/")
    for ending in (".mpy", ".py"):
        try:
            os.stat(stem + ending)
        except OSError:
            continue
        return module(package + "." + name)
    return None
