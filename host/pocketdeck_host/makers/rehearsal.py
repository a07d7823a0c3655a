"""Plays a game by random keys on the laptop, where each call and each drawing can be watched."""

import inspect
import json
from collections.abc import Iterator
from random import Random

from pocketdeck.shell.keys import B, X, Y
from pocketdeck_host.game_folders.folder import Game, listed
from pocketdeck_host.game_folders.importing import mount
from pocketdeck_host.game_folders.packaging import package_with
from pocketdeck_host.makers.costs import Costs, TooSlowError
from pocketdeck_host.makers.layers import FreshScene
from pocketdeck_host.makers.trial import random_key
from pocketdeck_host.portable.fakes import FakeDevice, MemoryStorage
from pocketdeck_host.portable.player import Player
from pocketdeck_host.replaying.crashes import crash_report
from pocketdeck_host.replaying.edges import watch_the_edges
from pocketdeck_host.replaying.system import LaptopSystem

_KEYS_IN_A_ROW, _KEYS_IN_A_GAME = 20, 300


class StoppedError(Exception):
    """The game crashed. The message has its traceback."""


class Stage:
    """Makes handhelds that hold the game, each with its modules loaded afresh."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._system = LaptopSystem(0, package_with([game]))

    def switch_on(
        self, width: int = 240, saves: dict[str, bytes] | None = None, missing_keys: int = 0
    ) -> Player:
        mount([self.game])
        storage = MemoryStorage()
        storage.files = dict(saves or {})
        device = FakeDevice(width, None, storage, self._system)
        device.buttons.missing = missing_keys
        return Player(device, listed([self.game]))


def stop_at_a_crash(player: Player) -> None:
    """Or at a game that the next save would crash on, with no line of the maker's to show."""
    if player.shell.screen.name == "crashed":
        raise StoppedError(crash_report(player.shell))
    session = player.game()[1] and player.game()[1].session
    for name, value in session.fields().items() if session else ():
        try:
            json.dumps(value)
        except (TypeError, ValueError):
            code = session.fields.__code__
            raise StoppedError(
                f"{code.co_filename}:{code.co_firstlineno}: the field `{name}` cannot be saved. "
                "Make it of whole numbers, text, lists and dicts."
            ) from None


class Rehearsal:
    def __init__(self, stage: Stage) -> None:
        self.crashes: list[str] = []
        self.too_slow: list[str] = []
        self.costs = Costs()
        self.off_the_screen: dict[str, str] = {}  # These two are by their place in the code.
        self.stale: dict[str, str] = {}
        self._stage = stage

    def run(self) -> None:
        try:
            for width in (240, 320):
                self._play(width)
        except TooSlowError as error:
            self.too_slow.append(str(error))
        except StoppedError as error:
            self.crashes.append(str(error))

    def faults_with_six_buttons(self) -> list[str]:
        """With them, B and a direction make X or Y, so neither can be half of a chord."""
        player = self._stage.switch_on(missing_keys=X | Y)
        for _ in self._steps(player, Random(6)):
            stop_at_a_crash(player)
            screen = player.shell.screen
            if any(chord & (B | X | Y) for chord in screen.chords):
                return [
                    f"{inspect.getfile(type(screen))}: {type(screen).__name__} has a chord with B, "
                    "X or Y, which six buttons cannot press. Use other keys, or give its Mode "
                    "`needs=X | Y`."
                ]
        return []

    def _play(self, width: int) -> None:
        player, fresh = self._stage.switch_on(width), FreshScene(width)
        watch_the_edges(player.shell.scene, self._note_an_edge)
        steps = self._steps(player, Random(width))
        while True:
            with self.costs.counted():  # A fresh drawing is not the board's work.
                if not next(steps, False):
                    return
            stop_at_a_crash(player)
            if player.shell.open_game and not (player.shell.asleep or self.stale):
                self.stale |= fresh.stale_layers(player.shell)

    def _steps(self, player: Player, chance: Random) -> Iterator[bool]:
        """It opens each row of the game's menu, and presses keys there. It yields after each."""
        shell, name, row = player.shell, self._stage.game.name, 0
        while True:
            shell.wake()
            shell.do_next(shell.go_home)
            shell.do_next(lambda: shell.lifecycle_of(name).open_menu())
            player.wait(1)
            yield True
            items = getattr(shell.screen, "items", [])
            if row >= len(items):
                return
            player.choose(items[row].words())
            if shell.screen.name == "confirm":
                player.choose("Start a new game")
            yield True
            for _ in range(_KEYS_IN_A_GAME if shell.screen.session else _KEYS_IN_A_ROW):
                if shell.open_game == name:
                    key, ms = random_key(chance)
                    player.hold([key] if key else [], ms)
                    yield True
            row += 1

    def _note_an_edge(self, fault: str) -> None:
        cure = ". Place it by `scene.width`, and above FOOTER."
        self.off_the_screen.setdefault(fault.split(": ")[0], fault + cure)
