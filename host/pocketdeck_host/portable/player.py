"""Fingers and a clock for a handheld on fake drivers. Keys take no time; only waiting does."""

from pocketdeck.games import GAMES
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B
from pocketdeck.shell.loop import Shell
from pocketdeck_host.portable.default_scripting import DefaultScripting
from pocketdeck_host.portable.english import in_english
from pocketdeck_host.portable.game_modules import module_of
from pocketdeck_host.portable.reader import start_reading, words_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketdeck_host.portable.fakes import FakeDevice

_LONGEST_ANIMATION_MS = 60_000
_DOZE_MS = 60_000


def scripting(game: str) -> "Any":
    """The game's own script words and taps, or else those that its cartridge implies."""
    own = module_of(game, "laptop.scripting")
    return own or DefaultScripting(game, module_of(game, "cartridge").CARTRIDGE)


def open_scripting(shell: "Shell") -> "Any":
    """That of the game whose screens are open, or None."""
    return scripting(shell.open_game) if shell.open_game else None


def table_scripting(shell: "Shell") -> "Any":
    """That of the game whose table is on top, or None."""
    module = open_scripting(shell)
    return module if module and shell.screen.name in module.TABLES else None


class Player:
    def __init__(
        self, device: "FakeDevice", games: tuple[tuple[str, str], ...] = GAMES, language: str = ""
    ) -> None:
        """A `language` takes the place of any that is saved, for this run."""
        self.device = device
        self.shell = Shell(device, games)
        start_reading(self.shell)
        if language:
            self.shell.use_language(language)
        self._rest_ms = self.shell.step()

    def push(self, keys: list[int]) -> None:
        for key in self._buttons_for(keys):
            self.device.buttons.push(key)
            self._rest_ms = self.shell.step()

    def release(self, keys: list[int]) -> None:
        self.device.buttons.release(sum(set(self._buttons_for(keys))))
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
        scripting(game).start(shell, kind, settings, deal)
        self._rest_ms = shell.step()
        self.settle()

    def pick(self, card: str) -> None:
        wait_to_pick = getattr(table_scripting(self.shell), "wait_to_pick", None)
        if wait_to_pick:
            wait_to_pick(self.shell.screen, self.settle)
        screen, module = self._settled_screen(), table_scripting(self.shell)
        if not module:
            raise ValueError(
                f"the screen is '{screen.name}', not a table; start or resume a game first"
            )
        for key in route(module, screen, card) + [A]:
            self.hold([key])

    def move(self, card: str, place: str) -> None:
        screen, module = self._settled_screen(), table_scripting(self.shell)
        if not hasattr(module, "move"):
            raise ValueError(f"the screen is '{screen.name}', which has no columns to move to")

        def steer(goal: int) -> None:
            for key in route_to(module, screen, goal):
                self.hold([key])

        module.move(screen, card, place, steer, self.hold)

    def choose(self, label: str) -> None:
        """Steer to the first menu row with these words, in English or as shown, and press A."""
        screen = self._settled_screen()
        items = getattr(screen, "items", ())
        labels = [in_english(item.label) for item in items]
        if not labels:
            raise ValueError(f"the screen is '{screen.name}', which has no menu")
        rows = [row for row, words in enumerate(labels) if words.lower() == label.lower()]
        rows += [row for row, item in enumerate(items) if item.words().lower() == label.lower()]
        if not rows:
            raise ValueError(f"no row says {label!r}; the rows are {', '.join(labels)}")
        for key in keys_to_row(screen, rows[0]) + [A]:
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
            if state.get("hint") and screen is not shell.screen:
                state["hint"] = None  # Its line cannot be played from here.
        state["message"] = shell.messages.text.replace("\n", ". ")
        state["text"] = words_on(shell)
        return state

    def _buttons_for(self, keys: list[int]) -> list[int]:
        """A key that the board lacks is pressed as its owner would press it."""
        buttons: list[int] = []
        for key in keys:
            if not key & self.device.buttons.missing:
                buttons.append(key)
            else:
                from pocketdeck.shell.shifting import WITH_B  # The page starts without it.

                buttons += [B] if self.shell.asleep else [B, WITH_B[key]]
        return buttons

    def _settled_screen(self) -> "Any":
        self.settle()
        if self.shell.asleep:
            raise ValueError("the handheld is asleep; press a key to wake it")
        return self.shell.screen

    def _rest(self, ms: int) -> int:
        ms = max(1, ms)
        self.device.clock.rest(ms)
        self._rest_ms = self.shell.step()
        return ms


def keys_to_row(menu: "Any", row: int) -> list[int]:
    return [DOWN if row > menu.index else UP] * abs(row - menu.index)


def route(module: "Any", screen: "Any", card: str) -> list[int]:
    """The fewest presses of the pad that take the cursor to a card."""
    return route_to(module, screen, module.place_of(screen, card))


def route_to(module: "Any", screen: "Any", goal: int) -> list[int]:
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
