"""Where the peaks lie, and what the pad and A do."""

from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.keys import LEFT, RIGHT
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.rules import INVALID
from pocketdeck.solitaire.screens.faces import FACE_DOWN, FREE, HEIGHT, ROW_PITCH
from pocketdeck.solitaire.screens.play import Play
from pocketdeck.solitaire.screens.spread import NOTHING, TOP, Spread

from .rules import COVERS, ROWS, SPOTS, TriPeaks
from .session import TriPeaksSession

_PILES_TOP = TOP + (ROWS - 1) * ROW_PITCH + HEIGHT + 20


class Peaks(Spread):
    rows = ROWS
    across = 10
    first_place = SPOTS.index((ROWS - 1, 0))
    hides_stock = True
    run_y = _PILES_TOP

    def __init__(self, screen: Screen, game: TriPeaks) -> None:
        super().__init__(screen, game)
        pitch = self.faces.width + 2
        left = (screen.shell.layout.width - self.across * pitch) // 2 + 1
        self.x = [left + column * pitch // 2 for _, column in SPOTS]
        self.x += [left + pitch, left + 5 * pitch]
        self.y = [TOP + 6 + row * ROW_PITCH for row, _ in SPOTS] + [_PILES_TOP] * 2

    def coverage(self, rows: int) -> list[int]:
        standing = self.game.standing
        looks = [FACE_DOWN if standing & covers else FREE for covers in COVERS]
        return [
            look if standing >> place & 1 and SPOTS[place][0] < rows else NOTHING
            for place, look in enumerate(looks)
        ]

    def neighbour(self, playable: list[int], place: int, keys: int) -> int:
        step = 1 if keys == RIGHT else -1 if keys == LEFT else 0
        return playable[(playable.index(place) + step) % len(playable)]

    def move_at(self, picked: int, place: int) -> int:
        return place if self.game.is_legal(place) else INVALID

    def explain(self, picked: int, place: int) -> str:
        return "go one up or down"


class TriPeaksPlay(Play):
    verb = "Play"

    def __init__(self, shell: GameShell, session: TriPeaksSession) -> None:
        super().__init__(shell, session, Peaks)
