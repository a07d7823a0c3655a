"""Klondike's lesson: one move of each kind."""

from pocketdeck.games.klondike.rules import Klondike
from pocketdeck.language import phrase
from pocketdeck.piles.lesson import PileLesson
from pocketdeck.piles.packing import UP, move_of
from pocketdeck.shell.game.table import GameShell
from pocketdeck.solitaire.rules import DEAL

_COLUMNS = ([26], [48, 31], [3, 6], [20], [1], [9], [42])  # Ah, Ts 6h, 4c 7c, 8d, 2c, Tc, 4s.


class KlondikeLesson(PileLesson):
    name = "klondike-lesson"
    steps = (
        (move_of(26, UP), phrase("Each suit goes up to the top, ace first. Press A on the ace.")),
        (move_of(31, 2), phrase("Columns go down, red on black. Play the 6 onto the 7.")),
        (
            move_of(6, 3),
            phrase("Cards move together. Press A on that column, and they go to the 8."),
        ),
        (DEAL, phrase("Now nothing fits. Press X for a new card.")),
        (move_of(38, 0), phrase("Only a king starts an empty column. Press A.")),
    )

    def __init__(self, shell: GameShell) -> None:
        game = Klondike([0] * 28 + [38, 7], 1)
        game.hidden = [len(cards) - 1 for cards in _COLUMNS]
        super().__init__(shell, game, _COLUMNS)
