"""All that Pyramid supplies to the shell."""

from pocketdeck.graphics.atlas import beside
from pocketdeck.shell.lifecycle.cartridge import Cartridge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.games.pyramid.session import PyramidSession
    from pocketdeck.shell.lifecycle.lifecycle import Lifecycle
    from pocketdeck.shell.lifecycle.table import Table
    from pocketdeck.shell.screen import Screen

_DEALS = ((0, "Easy"), (1, "Medium"), (2, "Hard"), (3, "Any shuffle"))


def _sessions() -> "type[PyramidSession]":
    from pocketdeck.games.pyramid.session import PyramidSession

    return PyramidSession


def _table(lifecycle: "Lifecycle", session: "PyramidSession") -> "Table":
    from pocketdeck.games.pyramid.screens.play import PyramidPlay

    return PyramidPlay(lifecycle, session)


def _instructions(lifecycle: "Lifecycle") -> "Screen":
    from pocketdeck.games.pyramid.screens.instructions import PAGES
    from pocketdeck.solitaire.screens.instructions import instructions

    return instructions(lifecycle, PAGES)


def _lesson(lifecycle: "Lifecycle") -> "Screen":
    from pocketdeck.games.pyramid.screens.lesson import Lesson

    return Lesson(lifecycle)


CARTRIDGE = Cartridge(
    modes=(("New game", "", "Take pairs that add up to 13"),),
    sessions=_sessions,
    table=_table,
    modules="solitaire.cards solitaire.rules solitaire.session solitaire.screens.faces "
    "solitaire.screens.spread solitaire.screens.card_screen solitaire.screens.play "
    "games.pyramid.cards games.pyramid.rules games.pyramid.session "
    "games.pyramid.screens.spread games.pyramid.screens.play",
    instructions=_instructions,
    options={
        "deals": (1, _DEALS),
        "shuffled": (True, ((True, "Shuffled"), (False, "In order"))),
    },
    option_rows=(
        ("Deals", "deals", "Graded deals can all be won"),
        ("Redeal", "shuffled", "Applies from the next game"),
    ),
    bests=tuple([(label, f"best {grade}") for grade, label in _DEALS]),
    lesson=_lesson,
    challenges=("", beside(__file__, "challenges.bin")),
)
