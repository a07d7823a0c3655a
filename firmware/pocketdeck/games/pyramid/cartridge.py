"""All that Pyramid supplies to the shell."""

from pocketdeck.games.pyramid.screens.instructions import how_to_play
from pocketdeck.games.pyramid.screens.lesson import Lesson
from pocketdeck.games.pyramid.screens.play import PyramidPlay
from pocketdeck.games.pyramid.session import PyramidSession
from pocketdeck.graphics.atlas import beside
from pocketdeck.shell.game.cartridge import Cartridge, Mode

_DEALS = ((0, "Easy"), (1, "Medium"), (2, "Hard"), (3, "Any shuffle"))

CARTRIDGE = Cartridge(
    session=PyramidSession,
    modes=(Mode("New game", "Take pairs that add up to 13", table=PyramidPlay),),
    instructions=how_to_play,
    options={
        "deals": (1, _DEALS),
        "shuffled": (True, ((True, "Shuffled"), (False, "In order"))),
    },
    option_rows=(
        ("Deals", "deals", "Graded deals can all be won"),
        ("Redeal", "shuffled", "Applies from the next game"),
    ),
    bests=tuple([(label, f"best {grade}") for grade, label in _DEALS]),
    lesson=Lesson,
    challenges=("", beside(__file__, "challenges.bin")),
)
