"""All that Spider supplies to the handheld. Each part is loaded only when it is needed."""

from pocketdeck.shell.game.cartridge import Cartridge, Mode
from pocketdeck.solitaire.options import PILE_TABLE

CARTRIDGE = Cartridge(
    session="session:SpiderSession",
    modes=(Mode("New game", "Build runs from king to ace", table=PILE_TABLE),),
    instructions="instructions:how_to_play",
    options={"suits": (1, ((1, "1"), (2, "2")))},
    option_rows=(("Suits", "suits", "Starts with the next game"),),
    bests=(("One suit", "best 1"), ("Two suits", "best 2")),
)
