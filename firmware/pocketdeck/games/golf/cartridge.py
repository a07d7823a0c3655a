"""All that Golf supplies to the shell."""

from pocketdeck.games.golf.screens.instructions import how_to_play
from pocketdeck.games.golf.screens.play import GolfPlay
from pocketdeck.games.golf.session import GolfSession
from pocketdeck.shell.game.cartridge import Cartridge, Mode

CARTRIDGE = Cartridge(
    session=GolfSession,
    modes=(Mode("New game", "Play a rank up or down", table=GolfPlay),),
    instructions=how_to_play,
    bests=(("High score", "best all"),),
)
