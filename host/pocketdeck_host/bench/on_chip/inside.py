"""What cannot be seen from the pins: drawing alone, the heap, and the cost of a long game."""

import gc
import json
import sys
import time

import pocketdeck_board

from pocketdeck.games import GAMES
from pocketdeck.hardware.assemble import Handheld
from pocketdeck.hardware.system import System
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B, X, Y
from pocketdeck.shell.loop import Shell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def timed(*actions: "Callable[[], object]") -> float:
    System().collect()  # As the shell does on each new screen.
    began = time.ticks_us()
    for action in actions:
        action()
    return time.ticks_diff(time.ticks_us(), began) / 1000


class Bench:
    def __init__(self) -> None:
        self.handheld = Handheld(pocketdeck_board)
        self.shell = Shell(self.handheld, GAMES)
        self.home: Any = self.shell.screen
        self.figures: dict[str, float] = {}

    def note(self, name: str, figure: float) -> None:
        self.figures[name] = max(figure, self.figures.get(name, figure))

    def resume(self, game: str, saved: str) -> "Any":
        """Continue from one of the host's saves, and return the table screen."""
        shell = self.shell
        shell.go_home()
        with open(saved) as file:
            shell.saves.touch(_Saved(game + "-game", json.load(file)))
        shell.saves.write_all()
        shell.go_home()
        shell.draw()
        index = [name for name, _ in GAMES].index(game)
        self.resume_ms = timed(lambda: self.home.enter(index, "resume"), shell.draw)
        shell.back_to(shell.stack[1])
        shell.draw()
        return shell.screen

    def press(self, *keys: int) -> None:
        for key in keys:
            self.handheld.buttons.add_press(key)
            self.shell.step()
            self.shell.step()

    def drawing(self, game: str) -> None:
        shell = self.shell
        screen = self.resume(game, game + "-start.json")
        shell.redraw()
        self.note(game + " whole", timed(shell.draw))
        for key in (RIGHT, RIGHT, RIGHT, DOWN, LEFT, LEFT, LEFT, UP):
            screen.press(key)
            self.note(game + " cursor", timed(shell.draw))
        for key in (LEFT, UP, RIGHT, DOWN):
            screen.press(key)
            self.note(game + " wrap", timed(shell.draw))

    def idling(self, game: str) -> None:
        """Over a second's ticks, so that SET's clock is redrawn, and short of the next save."""
        shell = self.shell
        shell.step()
        shell.saves.write_all()
        gc.collect()
        before = gc.mem_alloc()
        for _ in range(12):
            self.handheld.clock.rest(shell.step())
        allocated = gc.mem_alloc() - before
        self.note(game + " idle bytes", allocated)

    def heap(self, game: str, keys: tuple[int, ...]) -> None:
        for key in keys:
            self.press(key)
            for _ in range(20):
                gc.collect()
                self.note(game + " heap", gc.mem_alloc() / 1024)
                if not self.shell.screen.is_busy():
                    break
                for _ in range(4):
                    self.handheld.clock.rest(self.shell.step())

    def hinting(self) -> None:
        screen = self.resume("pyramid", "pyramid-astray.json")
        screen.ask_for_hint()
        began = time.ticks_ms()
        while screen.is_busy():
            before = time.ticks_us()
            self.shell.step()
            self.note("hint step", time.ticks_diff(time.ticks_us(), before) / 1000)
        self.note("hint", time.ticks_diff(time.ticks_ms(), began))

    def saving(self, name: str, screen: "Any") -> None:
        self.shell.saves.write_all()
        self.shell.saves.touch(screen.session)
        self.note(name, timed(self.shell.saves.write_all))

    def pyramid_game(self, stage: str) -> None:
        screen = self.resume("pyramid", f"pyramid-{stage}.json")
        self.note("resume " + stage, self.resume_ms)
        self.saving("save " + stage, screen)
        self.note("undo " + stage, timed(screen.undo, self.shell.draw))

    def endless_game(self, stage: str) -> None:
        screen = self.resume("set", f"endless-{stage}.json")
        for _ in range(3):
            for slot in screen.game.open_sets()[0]:
                screen.cursor = slot
                self.shell.draw()
                took = timed(lambda: screen.press(A), self.shell.draw)
            self.note("move " + stage, took)
            screen.press(LEFT)
        self.saving("endless save " + stage, screen)


class _Saved:
    def __init__(self, part: str, data: object) -> None:
        self.part = part
        self.dump = lambda: data


def measure() -> dict[str, float]:
    sys.path[:] = [".frozen"]  # As start-up does.
    bench = Bench()
    for game in ("set", "pyramid"):
        bench.drawing(game)
        bench.idling(game)
    for stage in ("early", "late"):
        bench.pyramid_game(stage)
        bench.endless_game(stage)
    bench.hinting()
    bench.resume("set", "endless-late.json")
    bench.heap("set", (X, Y, DOWN, A))  # 500 SETs in: a hint, the pause menu, a new game.
    bench.shell.go_home()
    bench.home.enter(0, "open_menu")
    bench.heap("set", (DOWN, DOWN, A, DOWN, A, X, B, B, X, X, X, X, X, A))  # A whole Puzzle.
    bench.resume("pyramid", "pyramid-late.json")
    bench.heap("pyramid", (Y, DOWN, A, Y, UP, UP, A, X, Y, DOWN, A))  # Hint, new game, hint.
    return bench.figures
