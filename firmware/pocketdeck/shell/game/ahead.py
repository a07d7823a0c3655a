"""Loads a game while the player looks at a menu. Only a large heap has the room."""

from pocketdeck.compat import Iterator
from pocketdeck.shell.game.code import GameCode
from pocketdeck.shell.services import Services


def load_ahead(services: Services, code: GameCode) -> Iterator[None]:
    """All that play will need, a stage at a time. It stays until the return to home."""
    code.sessions()
    yield
    table = code.keep(code.cartridge.modes[0].table)
    if getattr(table, "also_loads", ""):
        services.loader.keep(table.also_loads)
