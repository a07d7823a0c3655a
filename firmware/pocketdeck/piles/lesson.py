"""A lesson in a pile game."""

from pocketdeck.compat import Any
from pocketdeck.language import phrase
from pocketdeck.piles.spread import PileSpread
from pocketdeck.shell.game.table import GameShell
from pocketdeck.solitaire.screens.lesson import Lesson


class PileLesson(Lesson):
    """A lesson in a pile game. Set its `steps`."""

    verb = phrase("Play")
    words_top = 156

    def __init__(self, shell: GameShell, game: Any, columns: tuple[list[int], ...]) -> None:
        """These `columns` take the place of the game's own. They have room for three cards each."""
        for column, cards in zip(game.columns, columns):
            column[:] = cards
        super().__init__(shell, game, PileSpread)
