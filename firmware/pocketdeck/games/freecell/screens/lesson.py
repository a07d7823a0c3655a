"""FreeCell's lesson: one move of each kind."""

from pocketdeck.games.freecell.rules import FreeCell
from pocketdeck.language import phrase
from pocketdeck.piles.lesson import PileLesson
from pocketdeck.piles.packing import TO_A_CELL, UP, move_of
from pocketdeck.shell.game.table import GameShell

# Ah Qs, Kc 6h, 4c 7c, 8d, 3c, Ts, 5d, 3s.
_COLUMNS = ([26, 50], [12, 31], [3, 6], [20], [2], [48], [17], [41])


class FreeCellLesson(PileLesson):
    name = "freecell-lesson"
    steps = (
        (move_of(31, 2), phrase("Columns go down, red on black. Play the 6 onto the 7.")),
        (move_of(50, TO_A_CELL), phrase("A cell holds any one card. Press A on the queen.")),
        (move_of(26, UP), phrase("Each suit goes up to the top, ace first. Press A on the ace.")),
        (move_of(6, 3), phrase("Free cells let cards move together. Press A on the 7.")),
        (
            move_of(50, 0),
            phrase("Any card starts an empty column. Go up and play the queen."),
        ),
    )

    def __init__(self, shell: GameShell) -> None:
        super().__init__(shell, FreeCell([card for cards in _COLUMNS for card in cards]), _COLUMNS)
