"""How to play Spider. A page is a heading, groups of example cards, and the text."""

from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.screens.instructions import instructions

PAGES = (
    (
        "The aim",
        ((51, 50, 49),),
        "A suit from king to ace leaves. Clear all eight.",
    ),
    (
        "Columns",
        ((47, 33),),
        "Build down in any suit. Only one suit moves together.",
    ),
    ("Dealing", (), "X deals a card to every column. None of them may be empty."),
)


def how_to_play(shell: GameShell) -> Screen:
    return instructions(shell, PAGES)
