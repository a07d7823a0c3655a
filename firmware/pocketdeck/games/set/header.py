"""The strip of scores and clocks above the table."""

from pocketdeck.games.set import numbers
from pocketdeck.games.set.rules import level
from pocketdeck.graphics.colours import BAR, CORAL, GOLD, MUTED, SKY, WHITE
from pocketdeck.graphics.scene import END
from pocketdeck.shell.screen import FIRST_SLOT, HEADER, TITLE_SLOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.games.set.rules import Game
    from pocketdeck.graphics.scene import Scene

_CLOCK_SLOT = FIRST_SLOT
_FUSE_SLOT = FIRST_SLOT + 1
FREE_SLOT = FIRST_SLOT + 2
_URGENT_SECONDS = {"classic": 3, "arcade": 10}


def seconds_shown(game: "Game") -> int:
    """A clock that counts down shows 0 only when it has run out."""
    return (game.clock_ms + (999 if game.mode in _URGENT_SECONDS else 0)) // 1000


def draw_scores(scene: "Scene", game: "Game", version: int) -> None:
    if not scene.part(TITLE_SLOT, version):
        return
    width = scene.width
    left = 4 if width == 240 else 8
    scene.box(0, 0, width, HEADER, BAR)
    if game.mode == "classic":
        _figure(scene, "You ", game.score, left)
        _figure(scene, "CPU " if width == 240 else "Computer ", game.computer, width * 9 // 32)
    elif game.mode == "puzzle":
        x = _figure(scene, "Found ", len(game.listed), left)
        _figure(scene, " of ", numbers.PUZZLE_SETS[game.features], x)
        return
    else:
        _figure(scene, "SETs ", game.score, left)
    if game.mode == "arcade":
        words = f"Level {level(game)}"
        if width > 240 and not game.endless:
            words += f", {len(game.dealer.deck)} left"
    else:
        words = f"{len(game.dealer.deck)} left"
    scene.text(words, width // 2, 1, width // 2 - left, MUTED, END)


def draw_clock(scene: "Scene", game: "Game", seconds: int) -> None:
    """Runs with no key pressed, so it must not allocate."""
    if not scene.part(_CLOCK_SLOT, seconds):
        return
    width, mode = scene.width, game.mode
    colour = CORAL if seconds <= _URGENT_SECONDS.get(mode, -1) else GOLD
    if mode == "classic":
        x = scene.number(seconds, width * 19 // 32, 1, 30, colour, END)
        scene.text("s", x, 1, 10, colour)
        scene.part(_FUSE_SLOT, seconds)
        length = width * seconds // numbers.COMPUTER_SECONDS[game.skill]
        scene.box(0, HEADER - 2, length, 2, SKY if colour == GOLD else colour)
    elif mode == "puzzle":
        scene.number(seconds, width - 88, 1, 80, colour, END, clock=True)
    else:
        scene.number(seconds, width // 2 - 22, 1, 66, colour, clock=True)


def _figure(scene: "Scene", name: str, number: int, x: int) -> int:
    return scene.number(number, scene.text(name, x, 1, 80, MUTED), 1, 44, WHITE)
