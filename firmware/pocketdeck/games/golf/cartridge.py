"""All that Golf supplies to the shell."""

from pocketdeck.games.golf.screens.instructions import how_to_play
from pocketdeck.games.golf.screens.play import GolfPlay
from pocketdeck.games.golf.session import GolfSession
from pocketdeck.language import phrase
from pocketdeck.shell.game.cartridge import Cartridge, Mode

CARTRIDGE = Cartridge(
    session=GolfSession,
    modes=(Mode(phrase("New game"), phrase("Go one higher or one lower"), table=GolfPlay),),
    instructions=how_to_play,
    bests=((phrase("High score"), "best all"),),
)
