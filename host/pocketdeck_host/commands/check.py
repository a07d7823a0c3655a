"""`pocketdeck check`: finds on the laptop what would fail on a board."""

import argparse
from collections.abc import Callable
from pathlib import Path

from pocketdeck_host.bench.gauge import CrashError
from pocketdeck_host.bench.visit import PICO_W_HEAP
from pocketdeck_host.game_folders.folder import Game, read_games
from pocketdeck_host.game_folders.importing import as_on_the_laptop
from pocketdeck_host.game_folders.packaging import faults_in, package_with, what_is_left_out
from pocketdeck_host.makers import trial
from pocketdeck_host.makers.power_cuts import power_cut_faults
from pocketdeck_host.makers.rehearsal import Rehearsal, Stage, StoppedError
from pocketdeck_host.makers.type_check import type_faults
from pocketdeck_host.portable.errors import CannotRunError, UserError
from pocketdeck_host.replaying.watchdog import loops_ended
from pocketdeck_host.toolchain.compiler import compiled_package

_LEAST_FREE = 8 * 1024  # Saving and loading need this much, even for a moment.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="the game's folder")


@loops_ended()
def run(arguments: argparse.Namespace) -> None:
    (game,) = read_games([arguments.folder])
    if left_out := what_is_left_out(game):
        print(left_out)
    check = _Check(game)
    can_be_built = check.step("Imports", lambda: faults_in([game])) and check.step(
        "Compiling", check.compile
    )
    check.step("Types", lambda: type_faults(game) if can_be_built else check.none())
    if can_be_built:
        check.rehearse()
    check.step("Speed and stack", check.judge_the_costs)
    check.step("Drawing", check.judge_the_drawing)
    check.step("Six buttons", check.play_with_six_buttons)
    check.step("Power cuts", check.cut_the_power)
    check.step("Random keys", check.play)
    check.step("Memory", check.judge_the_memory)
    if check.failed:
        raise UserError(f"{game.title} has faults in: {', '.join(check.failed)}")
    print(f"No faults found in {game.title}.", *(f"{name} not run." for name in check.not_run))


class _Check:
    def __init__(self, game: Game) -> None:
        self.failed: list[str] = []
        self.not_run: list[str] = []
        self._game = game
        self._free: int | None = None
        self._remark = ""
        self._stage = Stage(game)
        self._rehearsal = Rehearsal(self._stage)
        self._has_played_through = False

    def step(self, name: str, find_faults: Callable[[], list[str]]) -> bool:
        self._remark = ""
        try:
            faults = find_faults()
        except CannotRunError as reason:
            print(f"{name}: NOT RUN, as {reason}", flush=True)
            self.not_run.append(name)
            return False
        heading = f"{name}: {'FAILED' if faults else 'passed'}{self._remark}"
        print(as_on_the_laptop("\n".join([heading, *faults]), [self._game]), flush=True)
        self.failed += [name.lower()] * bool(faults)
        return not faults

    def compile(self) -> list[str]:
        try:
            compiled_package("armv6m", package_with([self._game]))
        except UserError as error:
            return [str(error)]
        return []

    def rehearse(self) -> None:
        self._rehearsal.run()
        self._has_played_through = not (self._rehearsal.crashes or self._rehearsal.too_slow)

    def judge_the_costs(self) -> list[str]:
        return self._rehearsal.too_slow + self._rehearsal.costs.too_deep or self.none()

    def judge_the_drawing(self) -> list[str]:
        faults = [*self._rehearsal.off_the_screen.values(), *self._rehearsal.stale.values()]
        return faults or self.none()

    def play_with_six_buttons(self) -> list[str]:
        try:
            return self.none() or self._rehearsal.faults_with_six_buttons()
        except StoppedError as crash:
            return [str(crash)]

    def cut_the_power(self) -> list[str]:
        self.none()
        if self._rehearsal.stale:
            raise CannotRunError("it compares screens, and those are stale")
        try:
            return power_cut_faults(self._stage)
        except StoppedError as crash:
            return [str(crash)]

    def none(self) -> list[str]:
        """That is known only of a game that could be played."""
        if not self._has_played_through:
            raise CannotRunError("its other faults must be mended first")
        return []

    def play(self) -> list[str]:
        if faults := self._rehearsal.crashes or self.none():
            return faults
        self._remark = f", {len(trial.random_keys()):,} on MicroPython's WebAssembly build"
        try:
            try:
                self._free = trial.least_free_bytes(self._game)
            except (CannotRunError, UserError):  # It lacks Node.js, or npm lacks the network.
                self._remark = self._remark.replace("WebAssembly build", "Unix port")
                trial.play_on_the_unix_port(self._game)
        except CrashError as crash:
            return [str(crash)]
        return []

    def judge_the_memory(self) -> list[str]:
        if self._free is None:
            raise CannotRunError("it is measured as the random keys play on the WebAssembly build")
        used, heap = (PICO_W_HEAP - self._free) // 1024, PICO_W_HEAP // 1024
        self._remark = f", about {used} KB of a Pico W's {heap} KB, with the firmware"
        short = (_LEAST_FREE - self._free + 1023) // 1024
        return [f"A Pico W would run out; use {short} KB less"] if short > 0 else []
