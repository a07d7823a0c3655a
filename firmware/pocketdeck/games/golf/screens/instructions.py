"""How to play Golf. A page is a heading, groups of example cards, and the text."""

from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.screens.instructions import instructions

PAGES = (
    ("Up or down", ((5, 19, 33, 6),), "Clear the seven columns. A column's lowest card plays onto "
     "the waste if it is one rank above or below the card there. Suits do not matter."),
    ("Round the corner", ((24, 12, 26, 40),), "King and ace are neighbours, so a run can go queen, "
     "king, ace, two."),
    ("Dealing", (), "X turns a card of the stock onto the waste. There are 16, and one pass.\n\n"
     "You lose when nothing plays and the stock is empty."),
    ("Points", (), "A card is 10 points. Each further card in a run earns 10 more than the last. "
     "Dealing or an INVALID card ends the run. A win is 200."),
    ("Buttons", (), "Left and right choose a column, and A plays its card. B undoes move after "
     "move.\n\nY opens the menu. Hold Y for a new game."),
)  # fmt: skip


def how_to_play(shell: GameShell) -> Screen:
    return instructions(shell, PAGES)
