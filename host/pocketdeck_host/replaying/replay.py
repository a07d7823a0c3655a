"""Runs scripts on the laptop."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from PIL import Image

from pocketdeck.device import Storage
from pocketdeck.games import BUILT_IN, GAMES
from pocketdeck.saving.crash_log import LOG
from pocketdeck_host.boards.board import Board
from pocketdeck_host.portable import script
from pocketdeck_host.portable.errors import UserError, warn
from pocketdeck_host.portable.painter import paint
from pocketdeck_host.portable.player import Player, scripting
from pocketdeck_host.portable.typed import quoted
from pocketdeck_host.replaying.crashes import (
    crash_report,
    is_a_makers_crash,
    makers_traceback,
)
from pocketdeck_host.replaying.devices import device_like
from pocketdeck_host.replaying.edges import watch_the_edges
from pocketdeck_host.replaying.pictures import on_the_glass, picture
from pocketdeck_host.replaying.system import LaptopSystem
from pocketdeck_host.sources.package import Files

LARGEST_SCRIPT_BYTES = 2_000_000

Games = tuple[tuple[str, str], ...]


def new_player(
    board: Board | int,
    storage: Storage | None = None,
    games: Games = GAMES,
    package: Files | None = None,
    language: str = "",
) -> Player:
    player = Player(device_like(board, paint, storage, LaptopSystem(0, package)), games, language)
    if games[BUILT_IN:]:
        watch_the_edges(player.shell.scene, warn)
    return player


def screenshot(player: Player) -> Image.Image:
    """What the glass shows, which in sleep is nothing."""
    display = player.device.display
    whole = picture(display.pixels if display.awake else bytes(len(display.pixels)), display.width)
    return on_the_glass(whole, display.size) if display.size else whole


def check(lines: Iterable[str], source: str, installed: Games = GAMES) -> None:
    for _ in checked(lines, source, installed):
        pass


def checked(lines: Iterable[str], source: str, installed: Games = GAMES) -> Iterator[str]:
    """Each line, once all that can be known of it without playing has been checked."""
    every_game = games = tuple(name for name, _ in installed)
    parse = lru_cache(maxsize=1)(script.parse)  # An endless pipe tends to repeat one line.
    for number, line in enumerate(lines, 1):
        try:
            for verb, arguments in parse(line, installed):
                if verb == "start":
                    games = arguments[:1]
                elif verb in ("pick", "move"):
                    _check_card(arguments[0], games)
                elif verb in ("hold", "choose"):  # Keys can lead to any game.
                    games = every_game
        except Exception as error:
            raise _blame(source, number, error) from None
        yield line


def replay(
    lines: Iterable[str],
    source: str,
    player: Player,
    report: Callable[[dict[str, Any]], object],
    shoot: Callable[[str], object],
) -> None:
    for number, line in enumerate(lines, 1):
        try:
            for command in script.parse(line, player.shell.games) if line else ():
                script.perform(command, player, report, shoot)
                if is_a_makers_crash(player.shell):
                    raise ValueError(crash_report(player.shell))
                if player.shell.screen.name == "crashed":
                    raise ValueError(
                        f"the game crashed ({_crash(player)}); please report this script"
                    )
        except Exception as error:
            raise _blame(source, number, error) from None


@lru_cache(maxsize=512)
def _check_card(word: str, games: tuple[str, ...]) -> None:
    complaints = []
    for game in games:
        module = scripting(game)
        if not hasattr(module, "parse_card"):
            return
        try:
            module.parse_card(word)
            return
        except ValueError as error:
            complaints.append(error)
    if len(complaints) == 1 and word in quoted(word):  # A game repeats the word, however long.
        raise complaints[0]
    raise ValueError(f"{quoted(word)} is not a card in any game; write one like 0121 or Kh")


def _crash(player: Player) -> str:
    """The end of the traceback, on one line."""
    log = None
    with suppress(OSError):
        log = player.device.storage.read(LOG)
    lines = (log or b"its log was not saved").decode(errors="replace").splitlines()
    return " ".join(" ".join(lines[-4:]).split())


def _blame(source: str, number: int, error: Exception) -> Exception:
    if traceback := makers_traceback(error):
        return UserError(f"{source}, line {number}: your game crashed:\n{traceback}")
    return (
        UserError(f"{source}, line {number}: {error}") if isinstance(error, ValueError) else error
    )
