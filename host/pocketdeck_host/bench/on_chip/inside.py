"""What cannot be seen from the pins: drawing alone, idle ticks, and the cost of a long game."""

import gc
import json
import sys
import time

import pocketdeck_board

from pocketdeck import FIRST_LANGUAGE
from pocketdeck.games import GAMES
from pocketdeck.hardware.assemble import assemble

HANDHELD = assemble(pocketdeck_board)  # Before the shell takes its room, as at start-up.

from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP  # noqa: E402
from pocketdeck.shell.loop import Shell  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_FRAME_MS = 17


def timed(*actions: "Callable[[], object]") -> float:
    gc.collect()  # As the shell does on each new screen.
    began = time.ticks_us()
    for action in actions:
        action()
    return time.ticks_diff(time.ticks_us(), began) / 1000


class Bench:
    def __init__(self) -> None:
        self.shell = Shell(HANDHELD, GAMES, FIRST_LANGUAGE)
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
        shell.note_as_played_last(game)
        shell.go_home()
        shell.step()  # It draws, and collects.
        self.resume_ms = timed(lambda: shell.lifecycle_of(game).resume(), shell.draw)
        shell.back_to(shell.stack[0])
        shell.draw()
        return shell.screen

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
            HANDHELD.clock.rest(shell.step())
        allocated = gc.mem_alloc() - before
        self.note(game + " idle bytes", allocated)

    def moving(self, game: str) -> None:
        screen = self.resume(game, game + "-start.json")
        for _ in range(12):
            screen.cursor = screen.spread.point_at(screen.game.choices()[0], 0)
            self.shell.draw()
            self.note(game + " move", timed(screen.enter, self.shell.draw))
            screen.end_animation()

    def sliding(self, game: str) -> None:
        """The frames of twelve moves, from the one in which each card sets off until it lands."""
        shell, screen = self.shell, self.resume(game, game + "-start.json")
        screen.refresh()
        shell.draw()  # This loads the slide's code, as the first move on a screen does.
        for _ in range(12):
            screen.make(screen.game.choices()[0])
            frames = [self._frame(screen, 0)]
            count = len(screen.slide.cards)  # That first frame also has the row of a move.
            while screen.slide:
                frames.append(self._frame(screen, _FRAME_MS))
            self.note(game + " frame", max([ms for ms, _ in frames[1:]]))
            self.note(game + " frame bytes", frames[2][1])
            if count == 1:
                self.note(game + " slide", sum([ms for ms, _ in frames]) / len(frames))

    def _frame(self, screen: "Any", ms: int) -> tuple[float, int]:
        """Its time, and the bytes that it allocates."""
        shell = self.shell
        shell.heap.collect()
        shell.heap.between_steps()
        before, began = gc.mem_alloc(), time.ticks_us()
        screen.tick(ms)
        shell.draw()
        return time.ticks_diff(time.ticks_us(), began) / 1000, gc.mem_alloc() - before

    def hinting(self, game: str, saved: str) -> None:
        screen = self.resume(game, saved)
        screen.ask_for_hint()
        began = time.ticks_ms()
        self.shell.draw()  # The closing of the pause menu does this, in a step of its own.
        while screen.is_busy():
            before = time.ticks_us()
            self.shell.step()
            self.shell.heap.between_steps()
            self.note(game + " hint step", time.ticks_diff(time.ticks_us(), before) / 1000)
        self.note(game + " hint", time.ticks_diff(time.ticks_ms(), began))

    def saving(self, name: str, screen: "Any") -> None:
        self.shell.saves.write_all()
        self.shell.saves.touch(screen.session)
        self.note(name, timed(self.shell.saves.write_all))

    def long_pyramid_game(self) -> None:
        screen = self.resume("pyramid", "pyramid-late.json")
        self.note("resume late", self.resume_ms)
        self.saving("save late", screen)
        self.note("undo late", timed(screen.undo, self.shell.draw))

    def long_endless_game(self) -> None:
        screen = self.resume("set", "endless-late.json")
        for _ in range(3):
            for slot in screen.game.open_sets()[0]:
                screen.cursor = slot
                self.shell.draw()
                took = timed(screen.pick, self.shell.draw)
            self.note("move late", took)
            screen.press(LEFT)
        self.saving("endless save late", screen)


class _Saved:
    def __init__(self, part: str, data: object) -> None:
        self.part = part
        self.dump = lambda: data


def measure() -> dict[str, float]:
    sys.path[:] = [".frozen"]  # As start-up does.
    bench = Bench()
    with open("task") as file:
        task, subject = file.read().split()
    if task == "sliding":
        bench.sliding(subject)
    elif task == "drawing":
        bench.drawing(subject)
        (bench.idling if subject in ("set", "pyramid") else bench.moving)(subject)
    elif task == "hinting":
        bench.hinting(subject.split("-")[0], subject + ".json")
    elif subject == "pyramid":
        bench.long_pyramid_game()
    else:
        bench.long_endless_game()
    return bench.figures
