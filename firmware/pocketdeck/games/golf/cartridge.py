"""All that Golf supplies to the shell."""

from pocketdeck.data import beside
from pocketdeck.language import phrase
from pocketdeck.shell.game.cartridge import Cartridge, Mode
from pocketdeck.solitaire.options import bests, options_with, rows_with

CARTRIDGE = Cartridge(
    session="session:GolfSession",
    modes=(
        Mode(
            phrase("New game"), phrase("Go one higher or one lower"), table="screens.play:GolfPlay"
        ),
    ),
    instructions="screens.instructions:how_to_play",
    options=options_with({}, 0),
    option_rows=rows_with(),
    bests=bests("best all"),
    lesson="screens.lesson:GolfLesson",
    challenges=("", beside(__file__, "challenges.bin")),
)
