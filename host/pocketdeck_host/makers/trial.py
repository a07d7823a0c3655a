"""Plays a game by seeded random keys, on real MicroPython."""

import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B, X, Y
from pocketdeck_host.bench import gauge
from pocketdeck_host.game_folders.folder import Game
from pocketdeck_host.game_folders.packaging import package_with
from pocketdeck_host.portable.errors import CannotRunError
from pocketdeck_host.sources.package import GAMES_FILE, Files
from pocketdeck_host.toolchain.build import write_tree

_ROWS, _GAMES = 10, 4  # It opens each row of the game's menu, and plays the first this often.
_KEYS_IN_A_ROW, _KEYS_IN_A_GAME = 40, 500
_WEIGHTS = {A: 30, RIGHT: 20, LEFT: 10, UP: 6, DOWN: 6, X: 12, B: 4, Y: 1, 0: 6}  # 0 is a wait.
_TAP_MS, _WAIT_MS = 30, 900
_ON_THE_UNIX_PORT = """
import json
from pocketdeck_host.portable.fakes import MemoryStorage
from pocketdeck_host.portable.gauged import Gauged
for key, ms in json.load(open("keys.json")):
    if key < 0:
        handheld = Gauged(0, MemoryStorage())
    elif handheld.hold(key, ms) or handheld.hold(0, 30):
        handheld = Gauged(0, handheld.storage)
"""


def random_keys() -> list[tuple[int, int]]:
    return list(_random_keys(Random(0)))


def _random_keys(chance: Random) -> Iterator[tuple[int, int]]:
    for row in [*[0] * _GAMES, *range(1, _ROWS)]:
        yield gauge.AFRESH, 0
        yield from ((key, _TAP_MS) for key in [A, *[DOWN] * row, A])
        yield from (random_key(chance) for _ in range(_KEYS_IN_A_ROW if row else _KEYS_IN_A_GAME))


def random_key(chance: Random) -> tuple[int, int]:
    """With how long it is held."""
    (key,) = chance.choices(list(_WEIGHTS), list(_WEIGHTS.values()))
    return key, _WAIT_MS if not key or chance.random() < 0.02 else _TAP_MS


def least_free_bytes(game: Game) -> int:
    """On the WebAssembly build. Raises `gauge.CrashError` with the game's traceback."""
    if not (shutil.which("node") and shutil.which("npm")):
        raise CannotRunError("it needs Node.js, from nodejs.org")
    return min(each.free for each in gauge.free_after_each(random_keys(), _alone(game), {}))


def play_on_the_unix_port(game: Game) -> None:
    """Its objects are twice a board's size, so it says nothing of memory."""
    program = os.environ.get("MICROPYTHON") or shutil.which("micropython")
    if not program:
        raise CannotRunError("it needs Node.js, or `micropython` on the path")
    with tempfile.TemporaryDirectory() as folder:
        keys = {"keys.json": json.dumps(random_keys()).encode()}
        write_tree(gauge.compiled(_alone(game)) | keys, Path(folder))
        command = [program, "-c", _ON_THE_UNIX_PORT]
        gauge.output_of(command, folder, os.environ | {"MICROPYPATH": folder})


def _alone(game: Game) -> Files:
    """With no other game, random keys cannot stray far from it."""
    listing = f"GAMES = {((game.name, game.title),)!r}\nBUILT_IN = 0\n"
    return package_with([game]) | {GAMES_FILE: listing.encode()}
