from pocketdeck.shell.game.cartridge import Cartridge, Mode

from . import (
    LOADED,
    extras,  # noqa: F401 - it is imported only for what it registers.
    settings,
)

settings.LEVEL = 3
LOADED.append("cartridge")

from .table import IdiomsSession, IdiomsTable  # noqa: E402 - it must see the new level.


def instructions(shell):
    from . import help_page

    return help_page.opened(shell)


CARTRIDGE = Cartridge(
    session=IdiomsSession,
    modes=(Mode("New game", "Count to five", table=IdiomsTable),),
    instructions=instructions,
    lesson="help_page:opened",
)
