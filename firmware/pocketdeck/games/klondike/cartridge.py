"""All that Klondike supplies to the shell."""

from pocketdeck.data import beside
from pocketdeck.language import phrase
from pocketdeck.saving.options import ON_OFF
from pocketdeck.shell.game.cartridge import Cartridge, Mode
from pocketdeck.solitaire.options import AUTO_UP_ROW, PILE_TABLE, options_with, rows_with

CARTRIDGE = Cartridge(
    session="session:KlondikeSession",
    modes=(
        Mode(
            phrase("New game"),
            phrase("Build each suit from ace to king"),
            table=PILE_TABLE,
        ),
    ),
    instructions="screens.instructions:how_to_play",
    options=options_with(
        {
            "draw": (1, ((1, "1"), (3, "3"))),
            "vegas": (False, ((False, phrase("Standard")), (True, phrase("Vegas")))),
            "auto-up": (False, ON_OFF),
        },
        0,
    ),
    option_rows=rows_with(
        (phrase("Draw"), "draw", phrase("Starts with the next game")),
        (phrase("Scoring"), "vegas", phrase("Starts with the next game")),
        AUTO_UP_ROW,
    ),
    statistics="screens.statistics:statistics",
    lesson="screens.lesson:KlondikeLesson",
    challenges=("", beside(__file__, "challenges.bin")),
)
