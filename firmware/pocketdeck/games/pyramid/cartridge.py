"""All that Pyramid supplies to the shell."""

from pocketdeck.games.pyramid.screens.instructions import how_to_play
from pocketdeck.games.pyramid.screens.lesson import Lesson
from pocketdeck.games.pyramid.screens.play import PyramidPlay
from pocketdeck.games.pyramid.session import PyramidSession
from pocketdeck.graphics.atlas import beside
from pocketdeck.language import phrase
from pocketdeck.shell.game.cartridge import Cartridge, Mode

_DEALS = (
    (0, phrase("Easy")),
    (1, phrase("Medium")),
    (2, phrase("Hard")),
    (3, phrase("Any shuffle")),
)

CARTRIDGE = Cartridge(
    session=PyramidSession,
    modes=(Mode(phrase("New game"), phrase("Take pairs that add up to 13"), table=PyramidPlay),),
    instructions=how_to_play,
    options={
        "deals": (1, _DEALS),
        "shuffled": (True, ((True, phrase("Shuffled")), (False, phrase("In order")))),
    },
    option_rows=(
        (phrase("Deals"), "deals", phrase("Easy to Hard can all be won")),
        (phrase("Redeal"), "shuffled", phrase("Starts with the next game")),
    ),
    bests=tuple([(label, f"best {grade}") for grade, label in _DEALS]),
    lesson=Lesson,
    challenges=("", beside(__file__, "challenges.bin")),
)
