"""Pyramid's lesson: a pyramid of six cards, won step by step."""

from pocketdeck.games.pyramid.rules import STOCK, WASTE, Pyramid, match, places_of
from pocketdeck.games.pyramid.screens.spread import PyramidSpread
from pocketdeck.language import phrase
from pocketdeck.shell.game.table import GameShell
from pocketdeck.solitaire.rules import DEAL
from pocketdeck.solitaire.screens.lesson import Lesson

_PYRAMID = [30, 8, 24, 44, 38, 19]  # 5h, 9c Qd, 6s Kh 7d
_STOCK = [29, 7, 39]  # 4h 8c As
_STEPS = (
    (
        match(4, 4),
        phrase("Cards go when they make 13. A king is 13 and goes alone: move to it and press A."),
    ),
    (
        match(3, 5),
        phrase("Bright cards are free. Two that add to 13 go together: pick the 6, then the 7."),
    ),
    (
        match(1, STOCK),
        phrase("The stock, top left, is free too. Up goes to it. Pair its 4 with the 9."),
    ),
    (DEAL, phrase("The queen is 12 and has no partner yet. Press X to deal a card to the waste.")),
    (match(2, STOCK), phrase("An ace is 1. Pair it with the queen.")),
    (
        match(0, WASTE),
        phrase("The top of the waste is free as well. Pair its 8 with the 5 to win."),
    ),
)


class PyramidLesson(Lesson):
    name = "pyramid-lesson"
    steps = _STEPS

    def __init__(self, shell: GameShell) -> None:
        game = Pyramid(_PYRAMID + [0] * (STOCK - len(_PYRAMID)) + _STOCK, False)
        game.standing = (1 << len(_PYRAMID)) - 1
        super().__init__(shell, game, PyramidSpread)

    def is_the_same(self, move: int, wanted: int) -> bool:
        return sorted(places_of(move)) == sorted(places_of(wanted))
