"""Golf's table: seven columns, and the piles below them."""

from pocketdeck.games.golf.rules import COLUMNS, ROWS, Golf
from pocketdeck.games.golf.session import GolfSession
from pocketdeck.language import phrase
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.keys import LEFT, RIGHT
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.rules import INVALID
from pocketdeck.solitaire.screens.faces import FREE, HEIGHT, ROW_PITCH, TUCKED
from pocketdeck.solitaire.screens.helped_play import HelpedPlay
from pocketdeck.solitaire.screens.spread import NOTHING, TOP, Spread

_PILES_TOP = TOP + (ROWS - 1) * ROW_PITCH + HEIGHT + 6


class Columns(Spread):
    rows = ROWS
    first_place = (ROWS - 1) * COLUMNS
    hides_stock = True
    run_y = _PILES_TOP

    def __init__(self, screen: Screen, game: Golf) -> None:
        super().__init__(screen, game)
        layout = screen.shell.layout
        left = (layout.width - COLUMNS * layout.column) // 2 + 1
        self.x = [left + column * layout.column for column in range(COLUMNS)] * ROWS
        self.x += [self.x[0], self.x[COLUMNS // 2]]
        self.y = [TOP + place // COLUMNS * ROW_PITCH for place in range(game.size)]
        self.y += [_PILES_TOP] * 2

    def coverage(self, rows: int) -> list[int]:
        lowest = [min(height, rows) - 1 for height in self.game.heights]
        return [
            TUCKED if row < last else FREE if row == last else NOTHING
            for row in range(ROWS)
            for last in lowest
        ]

    def neighbour(self, playable: list[int], place: int, keys: int) -> int:
        step = 1 if keys == RIGHT else -1 if keys == LEFT else 0
        return playable[(playable.index(place) + step) % len(playable)]

    def move_at(self, picked: int, place: int) -> int:
        return place if self.game.is_legal(place) else INVALID

    def explain(self, picked: int, place: int) -> str:
        return phrase("go 1 up or 1 down")


class GolfPlay(HelpedPlay):
    verb = phrase("Play")

    def __init__(self, shell: GameShell, session: GolfSession) -> None:
        super().__init__(shell, session, Columns)
