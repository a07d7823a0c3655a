"""How to play Klondike. A page is a heading, groups of example cards, and the text."""

from pocketdeck.language import phrase
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.screens.instructions import instructions

PAGES = (
    (phrase("The aim"), ((26, 27, 28),), phrase(
        "Put every card on the four piles at the top. Each takes one suit, from ace to king.")),
    (phrase("Columns"), ((47, 33, 6),), phrase(
        "Build down, red on black and black on red. A card moves with those on it. Only a king "
        "starts an empty column.")),
    (phrase("Dealing"), (), phrase(
        "X turns one card, or three, onto the waste. You may go through the stock as often as "
        "you like.")),
    (phrase("Points"), (), phrase(
        "A card that goes up is 10, and one that comes back costs 15. A card from the waste to a "
        "column is 5, and so is a card turned over.")),
    (phrase("Vegas"), (), phrase(
        "With this scoring you start at -52, and each card that goes up is 5.\n\nYou get one pass "
        "through the stock, or three if you draw three.")),
    (phrase("Buttons"), (), phrase(
        "Left and right choose a pile. Up and down choose a card, or the top row.\n\nA makes the "
        "move. Hold A to choose where it goes. B undoes.")),
)  # fmt: skip


def how_to_play(shell: GameShell) -> Screen:
    return instructions(shell, PAGES)
