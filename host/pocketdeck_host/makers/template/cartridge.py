"""All that the game supplies to the handheld."""

from pocketdeck.shell.game.cartridge import Cartridge, Mode
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.screens.instructions import instructions

from .session import GameSession
from .table import GameTable

# Each is a heading, groups of example cards, and the text.
PAGES = (
    ("Follow on", ((4, 9), (9, 35)), "Play a card of the pile's suit or rank, and score a point."),
    ("The stock", (), "It fills your hand, and X turns a new pile from it. An empty hand wins."),
)


def how_to_play(shell: GameShell) -> Screen:
    return instructions(shell, PAGES)


CARTRIDGE = Cartridge(
    session=GameSession,
    modes=(Mode("New game", "Follow the suit or the rank", table=GameTable),),
    instructions=how_to_play,
    bests=(("High score", "best all"),),
)
