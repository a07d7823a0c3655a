"""All that Golf supplies to the shell."""

from pocketdeck.data import beside
from pocketdeck.games.golf.screens.instructions import how_to_play
from pocketdeck.games.golf.screens.lesson import GolfLesson
from pocketdeck.games.golf.screens.play import GolfPlay
from pocketdeck.games.golf.session import GolfSession
from pocketdeck.language import phrase
from pocketdeck.shell.game.cartridge import Cartridge, Mode
from pocketdeck.solitaire.options import bests, options_with, rows_with

CARTRIDGE = Cartridge(
    session=GolfSession,
    modes=(Mode(phrase("New game"), phrase("Go one higher or one lower"), table=GolfPlay),),
    instructions=how_to_play,
    options=options_with({}, 0),
    option_rows=rows_with(),
    bests=bests("best all"),
    lesson=GolfLesson,
    challenges=("", beside(__file__, "challenges.bin")),
)
