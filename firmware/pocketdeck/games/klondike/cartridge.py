"""All that Klondike supplies to the shell."""

from pocketdeck.data import beside
from pocketdeck.language import phrase
from pocketdeck.shell.game.cartridge import Cartridge, Mode
from pocketdeck.solitaire.options import bests, options_with, rows_with

CARTRIDGE = Cartridge(
    session="session:KlondikeSession",
    modes=(
        Mode(
            phrase("New game"),
            phrase("Build each suit from ace to king"),
            table="screens.play:KlondikePlay",
        ),
    ),
    instructions="screens.instructions:how_to_play",
    options=options_with({"draw": (1, ((1, "1"), (3, "3")))}, 0),
    option_rows=rows_with((phrase("Draw"), "draw", phrase("Starts with the next game"))),
    bests=bests(),
    lesson="screens.lesson:KlondikeLesson",
    challenges=("", beside(__file__, "challenges.bin")),
)
