"""All that TriPeaks supplies to the handheld."""

from pocketdeck.shell.game.cartridge import Cartridge, Mode
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.screens.instructions import instructions

from .session import TriPeaksSession
from .table import TriPeaksPlay

PAGES = (
    ("Three peaks", ((5, 19, 33, 6),), "Play a free card that is one above or below the waste's."),
    (
        "Turning up",
        ((24, 12, 26),),
        "A free card turns up. King and ace are neighbours.",
    ),
    ("Dealing", (), "X turns a card of the stock onto the waste. There is one pass. B undoes."),
)


def how_to_play(shell: GameShell) -> Screen:
    return instructions(shell, PAGES)


CARTRIDGE = Cartridge(
    session=TriPeaksSession,
    modes=(Mode("New game", "Clear the three peaks", table=TriPeaksPlay),),
    instructions=how_to_play,
    bests=(("High score", "best all"),),
)
