"""Golf's lesson: four cards, won step by step."""

from pocketdeck.games.golf.rules import Golf
from pocketdeck.games.golf.screens.play import Columns
from pocketdeck.language import phrase
from pocketdeck.shell.game.table import GameShell
from pocketdeck.solitaire.rules import DEAL
from pocketdeck.solitaire.screens.lesson import Lesson


class GolfLesson(Lesson):
    name = "golf-lesson"
    verb = phrase("Play")
    words_top, words_bottom = 70, 172
    steps = (
        (1, phrase("The waste, below, shows a 5. A card that is one higher fits: play the 6.")),
        (3, phrase("One lower fits too. Play the 5.")),
        (DEAL, phrase("Now nothing fits. Press X for a new card.")),
        (0, phrase("King and ace are neighbours. Play the ace.")),
        (2, phrase("Play the 2 to clear the table.")),
    )

    def __init__(self, shell: GameShell) -> None:
        game = Golf([26, 44, 14, 4] + [0] * 31 + [30, 51])  # Ah 6s 2d 5c, then 5h and Ks.
        game.standing, game.heights = 0b1111, [1, 1, 1, 1, 0, 0, 0]
        super().__init__(shell, game, Columns)
