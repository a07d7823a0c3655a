"""How to play Golf. A page is a heading, groups of example cards, and the text."""

from pocketdeck.language import phrase
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.screens.instructions import instructions

PAGES = (
    (phrase("Up or down"), ((5, 19, 33, 6),), phrase(
        "Clear the seven columns. Play a column's lowest card onto the waste if it is one higher "
        "or one lower. Suits do not matter.")),
    (phrase("Round the corner"), ((24, 12, 26, 40),), phrase(
        "King and ace are neighbours, so a run can go queen, king, ace, two.")),
    (phrase("Dealing"), (), phrase(
        "X turns a card of the stock onto the waste. There are 16, and each comes once.\n\nYou "
        "lose when no card fits and the stock is empty.")),
    (phrase("Points"), (), phrase(
        "A card is 10 points. Each next card in a run earns 10 more than the last. Dealing or an "
        "INVALID card ends the run. A win is 200.")),
    (phrase("Buttons"), (), phrase(
        "Left and right choose a column, and A plays its card. B undoes move after move.\n\nY "
        "opens the menu. Hold Y for a new game.")),
)  # fmt: skip


def how_to_play(shell: GameShell) -> Screen:
    return instructions(shell, PAGES)
