"""A game's `workshop/` folder has what makes its art, its challenges and its pictures."""

from collections.abc import Iterable, Iterator
from typing import Any

from pocketdeck.games import GAMES
from pocketdeck_host.portable.game_modules import module_of


def workshop(game: str, name: str) -> Any:
    """That module of the game's workshop, or None."""
    return module_of(game, "workshop." + name)


def workshops(name: str, games: Iterable[tuple[str, str]] = GAMES) -> Iterator[tuple[str, Any]]:
    """Each game that has such a module, with the module."""
    for game, _ in games:
        if module := workshop(game, name):
            yield game, module
