"""Fingers and a clock for a handheld on fake drivers. Keys take no time; only waiting does."""

import sys

from pocketdeck.games import GAMES
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A
from pocketdeck.shell.loop import Shell
from pocketdeck_host.portable.reader import words_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketdeck_host.portable.fakes import FakeDevice

_LONGEST_ANIMATION_MS = 60_000
_DOZE_MS = 60_000


def scripting(game: str) -> "Any":
    name = "pocketdeck.games." + game + ".scripting"
    try:
        __import__(name)
    except ImportError:
        raise ValueError(f"{game} has no scripting.py; play it with `press`")
    return sys.modules[name]


class Player:
    def __init__(self, device: "FakeDevice", games: tuple[tuple[str, str], ...] = GAMES) -> None:
        self.device = device
        self.shell = Shell(device, games)
        self._rest_ms = self.shell.step()

    def push(self, keys: list[int]) -> None:
        for key in keys:
            self.device.buttons.push(key)
            self._rest_ms = self.shell.step()

    def release(self, keys: list[int]) -> None:
        self.device.buttons.release(sum(keys))
        self._rest_ms = self.shell.step()

    def hold(self, keys: list[int], ms: int = 0) -> None:
        self.push(keys)
        self.wait(ms)
        self.release(keys)

    def wait(self, ms: int) -> None:
        while ms > 0:
            ms -= self._rest(min(ms, _DOZE_MS if self.shell.asleep else self._rest_ms))

    def settle(self) -> None:
        """Wait until keys are taken."""
        waited = 0
        while self.shell.screen.is_busy() and waited < _LONGEST_ANIMATION_MS:
            waited += self._rest(self._rest_ms)

    def start(self, game: str, kind: str, settings: "dict[str, Any]", deal: int) -> None:
        shell = self.shell
        if shell.asleep:
            self.hold([A])
        shell.go_home()
        shell.settings["latest"] = [name for name, _ in shell.games].index(game)
        scripting(game).start(shell, kind, settings, deal)
        self._rest_ms = shell.step()
        self.settle()

    def pick(self, card: str) -> None:
        self.settle()
        if self.shell.asleep:
            raise ValueError("the handheld is asleep; press a key to wake it")
        screen = self.shell.screen
        for game, _ in self.shell.games:
            if screen.name in scripting(game).TABLES:
                for key in route(scripting(game), screen, card) + [A]:
                    self.hold([key])
                return
        raise ValueError(
            f"the screen is '{screen.name}', not a table; start or resume a game first"
        )

    def choose(self, label: str) -> None:
        """Steer to the first menu row with these words, and press A."""
        self.settle()
        if self.shell.asleep:
            raise ValueError("the handheld is asleep; press a key to wake it")
        screen: Any = self.shell.screen
        labels = [item.label for item in getattr(screen, "items", ())]
        if not labels:
            raise ValueError(f"the screen is '{screen.name}', which has no menu")
        rows = [row for row, words in enumerate(labels) if words.lower() == label.lower()]
        if not rows:
            raise ValueError(f"no row says {label!r}; the rows are {', '.join(labels)}")
        for key in [DOWN] * ((rows[0] - screen.index) % len(labels)) + [A]:
            self.hold([key])

    def game(self) -> "tuple[str, Any]":
        """The name and the table screen of the game that is open, if one is."""
        for screen in self.shell.stack:
            if screen.session:
                return screen.session.part.rsplit("-", 1)[0], screen
        return "", None

    def state(self) -> "dict[str, Any]":
        shell = self.shell
        state: dict[str, Any] = {"screen": "asleep" if shell.asleep else shell.screen.name}
        game, screen = self.game()
        if game:
            state["game"] = game
            state.update(scripting(game).state(screen))
        state["message"] = shell.messages.text
        state["text"] = words_on(shell)
        return state

    def _rest(self, ms: int) -> int:
        ms = max(1, ms)
        self.device.clock.rest(ms)
        self._rest_ms = self.shell.step()
        return ms


def route(module: "Any", screen: "Any", card: str) -> list[int]:
    """The fewest presses of the pad that take the cursor to a card."""
    goal = module.place_of(screen, card)
    routes: dict[int, list[int]] = {screen.cursor: []}
    queue = [screen.cursor]
    while goal not in routes:
        place = queue.pop(0)
        for key in (RIGHT, LEFT, DOWN, UP):
            reached = module.step(screen, place, key)
            if reached not in routes:
                routes[reached] = routes[place] + [key]
                queue.append(reached)
    return routes[goal]
