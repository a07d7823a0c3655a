"""All that Golf supplies to the shell."""

from pocketdeck.shell.lifecycle.cartridge import Cartridge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.games.fairway.session import GolfSession
    from pocketdeck.shell.lifecycle.lifecycle import Lifecycle
    from pocketdeck.shell.lifecycle.table import Table

    from pocketdeck.shell.screen import Screen


def _sessions() -> "type[GolfSession]":
    from pocketdeck.games.fairway.session import GolfSession

    return GolfSession


def _table(lifecycle: "Lifecycle", session: "GolfSession") -> "Table":
    from pocketdeck.games.fairway.screens.play import Columns, GolfPlay

    return GolfPlay(lifecycle, session, Columns)


def _instructions(lifecycle: "Lifecycle") -> "Screen":
    from pocketdeck.games.fairway.screens.instructions import PAGES

    from pocketdeck.solitaire.screens.instructions import instructions

    return instructions(lifecycle, PAGES)


CARTRIDGE = Cartridge(
    modes=(("New game", "", "Play a rank up or down"),),
    sessions=_sessions,
    table=_table,
    modules="solitaire.cards solitaire.rules solitaire.session solitaire.screens.faces "
    "solitaire.screens.spread solitaire.screens.card_screen solitaire.screens.play "
    "games.fairway.rules games.fairway.session games.fairway.screens.play",
    instructions=_instructions,
    bests=(("High score", "best all"),),
)
