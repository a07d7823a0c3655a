"""Runs the shell in real time, on fake drivers that the window shows and feeds."""

import os
import random
import sys
import time
from collections.abc import Sequence

import pygame

from pocketdeck.device import Storage
from pocketdeck.shell.loop import Shell
from pocketdeck_host.boards.board import Board
from pocketdeck_host.game_folders.folder import Game, listed
from pocketdeck_host.makers.reloading import Reloader
from pocketdeck_host.portable.errors import UserError, warn
from pocketdeck_host.portable.painter import paint
from pocketdeck_host.portable.pointer import Pointer
from pocketdeck_host.portable.reader import start_reading
from pocketdeck_host.replaying.crashes import crash_report
from pocketdeck_host.replaying.devices import device_like
from pocketdeck_host.replaying.edges import watch_the_edges
from pocketdeck_host.replaying.system import LaptopSystem
from pocketdeck_host.sources.package import Files
from pocketdeck_host.window.case import Case
from pocketdeck_host.window.inputs import Inputs
from pocketdeck_host.window.speaker import SquareWave

_LONGEST_STEP_MS = 500  # A laptop's own sleep is not the player's time.


class Window:
    def __init__(
        self,
        board: Board | int,
        storage: Storage,
        games: Sequence[Game] = (),
        package: Files | None = None,
        language: str = "",
    ) -> None:
        if not _open_display():
            raise UserError(
                "there is no display to open a window on; "
                "use a desktop, or play a script without one: `pocketdeck replay SCRIPT`"
            )
        pygame.font.init()
        system = LaptopSystem(random.getrandbits(30), package)
        self.device = device_like(board, paint, storage, system)
        self.shell = Shell(self.device, listed(games))
        start_reading(self.shell)
        if language:
            self.shell.use_language(language)
        self._reloader = Reloader(self.shell, games) if games else None
        self._reported: object = None  # The last crash screen that the terminal was told of.
        if games:
            watch_the_edges(self.shell.scene, warn)
        self._case = Case(self.device.display, self.device.buttons.missing)
        self._pointer = Pointer(self.shell, self.device)
        self._inputs = Inputs(self.device.buttons, self._case, self._pointer)
        self._speaker = SquareWave()
        self._shown: object = None
        across, down = self._case.size
        desktop = pygame.display.get_desktop_sizes()[0]
        scale = max(1, min(3, desktop[0] * 9 // 10 // across, desktop[1] * 3 // 4 // down))
        pygame.display.set_caption("Pocketdeck")
        self.surface = pygame.display.set_mode((across * scale, down * scale), pygame.RESIZABLE)

    def run(self) -> None:
        last = time.monotonic_ns() // 1_000_000
        try:
            rest_ms = self.step(0)
            while True:
                event = pygame.event.wait(rest_ms) if rest_ms else pygame.event.poll()
                if event.type == pygame.QUIT:
                    return
                now = time.monotonic_ns() // 1_000_000
                rest_ms, last = self.step(min(now - last, _LONGEST_STEP_MS), event), now
        finally:
            self.shell.saves.write_all()
            pygame.quit()

    def step(self, elapsed_ms: int, event: pygame.event.Event | None = None) -> int:
        device, display = self.device, self.device.display
        device.clock.rest(elapsed_ms)
        if event:
            self._inputs.handle(event)
        if self._reloader:
            self._reloader.tick(elapsed_ms)
        rest_ms = self._pointer.step()
        if self.shell.screen.name == "crashed" and self.shell.screen is not self._reported:
            self._reported = self.shell.screen
            warn(crash_report(self.shell))
        self._speaker.tone(device.speaker.hertz)
        down = device.buttons.down
        looks = (display.pixels_sent, display.awake, display.brightness, down, self.surface.size)
        if looks != self._shown or (event and event.type == pygame.WINDOWEXPOSED):
            self._shown = looks
            self._case.draw(self.surface, down)
            pygame.display.flip()
        return rest_ms


def _open_display() -> bool:
    is_chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
    has_desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform == "linux" and not (is_chosen or has_desktop):
        return False
    try:
        pygame.display.init()
    except pygame.error:
        return False
    # Left to itself, SDL falls back on a driver that shows nothing.
    return is_chosen or pygame.display.get_driver() not in ("offscreen", "dummy")
