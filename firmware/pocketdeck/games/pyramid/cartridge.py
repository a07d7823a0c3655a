"""All that Pyramid supplies to the shell."""

from pocketdeck.data import beside
from pocketdeck.games.pyramid.screens.instructions import how_to_play
from pocketdeck.games.pyramid.screens.lesson import PyramidLesson
from pocketdeck.games.pyramid.screens.play import PyramidPlay
from pocketdeck.games.pyramid.session import PyramidSession
from pocketdeck.language import phrase
from pocketdeck.shell.game.cartridge import Cartridge, Mode
from pocketdeck.solitaire.options import bests, options_with, rows_with

CARTRIDGE = Cartridge(
    session=PyramidSession,
    modes=(Mode(phrase("New game"), phrase("Take pairs that add up to 13"), table=PyramidPlay),),
    instructions=how_to_play,
    options=options_with(
        {"shuffled": (True, ((True, phrase("Shuffled")), (False, phrase("In order"))))}, 1
    ),
    option_rows=rows_with((phrase("Redeal"), "shuffled", phrase("Starts with the next game"))),
    bests=bests(),
    lesson=PyramidLesson,
    challenges=("", beside(__file__, "challenges.bin")),
)
