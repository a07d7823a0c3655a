"""How to play Pyramid. A page is a heading, groups of example cards, and the text."""

from pocketdeck.language import phrase
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.screens.instructions import instructions

PAGES = (
    (phrase("Make 13"), ((30, 7), (39, 24), (38,)), phrase(
        "Clear the pyramid by taking pairs that add to 13. An ace is 1, a jack 11 and a queen "
        "12. A king goes alone. Suits do not matter.")),
    (phrase("Free cards"), (), phrase(
        "A card is free when no card lies on it. So are the top cards of the stock, on the left, "
        "and the waste, on the right.\n\nPress A on each card of a pair.")),
    (phrase("Dealing"), (), phrase(
        "X turns the stock's top card onto the waste. When the stock is empty, X makes a new one "
        "from the waste, once.\n\nYou lose when nothing matches and X can do no more.")),
    (phrase("Points"), ((10, 14), (47, 29)), phrase(
        "A match is 10 points. Each next match in a run earns 10 more than the last. Dealing or "
        "an INVALID pair ends the run. A win is 200.")),
    (phrase("Buttons"), (), phrase(
        "Left and right visit the free cards. Up and down go to the piles and back.\n\nUp with "
        "right jumps to the piles; down with left, to the corner.")),
    (phrase("More buttons"), (), phrase(
        "B puts back a pick, then undoes move after move.\n\nY opens the menu, which has a hint. "
        "Hold Y for a new game. The menu can bring the old one back.")),
    (phrase("Challenges"), (), phrase(
        "The same 100 deals are on every handheld, from easy to hard, and each can be won.\n\nA "
        "win turns its square green and keeps your best score. A helped win gets only a blue "
        "tick.")),
)  # fmt: skip


def how_to_play(shell: GameShell) -> Screen:
    return instructions(shell, PAGES)
