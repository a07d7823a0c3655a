"""All that FreeCell supplies to the shell."""

from pocketdeck.data import beside
from pocketdeck.language import phrase
from pocketdeck.saving.options import ON_OFF
from pocketdeck.shell.game.cartridge import Cartridge, Mode
from pocketdeck.solitaire.options import AUTO_UP_ROW, PILE_TABLE, bests, options_with, rows_with

CARTRIDGE = Cartridge(
    session="session:FreeCellSession",
    modes=(Mode(phrase("New game"), phrase("Every card is face up"), table=PILE_TABLE),),
    instructions="screens.instructions:how_to_play",
    options=options_with({"auto-up": (True, ON_OFF)}, 0),
    option_rows=rows_with(AUTO_UP_ROW),
    bests=bests(),
    lesson="screens.lesson:FreeCellLesson",
    challenges=("", beside(__file__, "challenges.bin")),
)
