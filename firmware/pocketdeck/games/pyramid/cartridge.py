"""All that Pyramid supplies to the shell."""

from pocketdeck.data import beside
from pocketdeck.language import phrase
from pocketdeck.shell.game.cartridge import Cartridge, Mode
from pocketdeck.solitaire.options import bests, options_with, rows_with

CARTRIDGE = Cartridge(
    session="session:PyramidSession",
    modes=(
        Mode(
            phrase("New game"),
            phrase("Take pairs that add up to 13"),
            table="screens.play:PyramidPlay",
        ),
    ),
    instructions="screens.instructions:how_to_play",
    options=options_with(
        {"shuffled": (True, ((True, phrase("Shuffled")), (False, phrase("In order"))))}, 1
    ),
    option_rows=rows_with((phrase("Redeal"), "shuffled", phrase("Starts with the next game"))),
    bests=bests(),
    lesson="screens.lesson:PyramidLesson",
    challenges=("", beside(__file__, "challenges.bin")),
)
