"""How to play FreeCell. A page is a heading, groups of example cards, and the text."""

from pocketdeck.language import phrase
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.screens.instructions import instructions

PAGES = (
    (phrase("The aim"), ((26, 27, 28),), phrase(
        "Put every card on the four piles at the top. Each takes one suit, from ace to king.")),
    (phrase("Columns"), ((47, 33, 6),), phrase(
        "Build down, red on black and black on red. Any card starts an empty column.")),
    (phrase("Cells"), (), phrase(
        "Each of the four cells holds one card.\n\nA run can have one card more than there are "
        "free cells. Each other empty column doubles that.")),
    (phrase("Points"), (), phrase(
        "A card that goes up is 10, and any other move costs 1.\n\nA card goes up by itself once "
        "no column could need it.")),
    (phrase("Buttons"), (), phrase(
        "Left and right choose a pile. Up and down choose a card, or the top row.\n\nA makes the "
        "move. Hold A to choose where it goes. B undoes.")),
)  # fmt: skip


def how_to_play(shell: GameShell) -> Screen:
    return instructions(shell, PAGES)
