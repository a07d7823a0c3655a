"""All that Crazy Eights supplies to the handheld."""

from pocketdeck.shell.game.cartridge import Cartridge, Mode
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.screens.instructions import instructions

from .session import EightsSession
from .table import EightsTable

PAGES = (
    ("Your turn", ((4, 9), (9, 35)), "Play a card of the pile's suit or rank, or X draws one."),
    ("Eights", ((7, 20, 33, 46),), "An eight goes on any card, and you choose the next suit."),
    ("Winning", (), "Empty your hand first. If neither can play, the fewer points in hand win."),
)


def how_to_play(shell: GameShell) -> Screen:
    return instructions(shell, PAGES)


CARTRIDGE = Cartridge(
    session=EightsSession,
    modes=(Mode("New game", "Beat the computer", table=EightsTable),),
    instructions=how_to_play,
    options={"pace": (900, ((1500, "Slow"), (900, "Steady"), (400, "Quick")))},
    option_rows=(("Pace", "pace", "How long the computer waits"),),
    bests=(("Best win", "best all"),),
)
