"""A game's own menu, made from its cartridge."""

from pocketdeck.shell.screen import IDLE_TICK_MS
from pocketdeck.shell.widgets.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketdeck.shell.lifecycle.cartridge import Page
    from pocketdeck.shell.lifecycle.lifecycle import Lifecycle
    from pocketdeck.shell.screen import Screen


class GameMenu(Menu):
    def __init__(self, lifecycle: "Lifecycle") -> None:
        super().__init__(lifecycle.shell, lifecycle.name + "-menu", lifecycle.title, [])
        self._lifecycle = lifecycle
        cartridge = lifecycle.cartridge
        # The lesson is at the top, where a newcomer sees it, but the cursor starts below it.
        self._add("Learn", cartridge.lesson, "New to the game? Start here")
        self.index = len(self.items)
        if lifecycle.is_under_way():
            self.items.append(Item("Continue", lifecycle.resume, "The game under way"))
        self.items += mode_items(lifecycle, lifecycle.ask_to_start)
        self._add(
            "Challenges", cartridge.challenges and _challenges, "100 deals, from easy to hard"
        )
        self._add("High scores", cartridge.high_scores, "For each skill and deck")
        self._add("Options", _options, "Rules, sound and reset")
        self._add("Instructions", cartridge.instructions, "How to play")
        self._add("Statistics", cartridge.statistics or _statistics, "Wins, streaks and records")
        self._add("Play a deal", _deal, "Enter a deal number")

    def tick(self, ms: int) -> bool:
        # One module at a time, so that keys still answer and the first table comes sooner.
        if self._lifecycle.unloaded and not self.shell.is_key_waiting():
            self._lifecycle.load_next()
        return False

    def next_tick_ms(self) -> int:
        return 0 if self._lifecycle.unloaded else IDLE_TICK_MS

    def _add(self, label: str, page: "Page | None", note: str) -> None:
        if page:
            self.items.append(Item(label, lambda: self._open(page), note))

    def _open(self, page: "Page") -> None:
        self._lifecycle.sessions()  # Whatever the page shares with the table then loads unnested.
        self.shell.open(page(self._lifecycle))


def mode_items(lifecycle: "Lifecycle", action: "Callable[[str], object]") -> list[Item]:
    def item(label: str, mode: str, note: str) -> Item:
        return Item(label, lambda: action(mode), note)

    return [item(*row) for row in lifecycle.cartridge.modes]


def _challenges(lifecycle: "Lifecycle") -> "Screen":
    from pocketdeck.shell.lifecycle.challenges import Challenges

    return Challenges(lifecycle)


def _options(lifecycle: "Lifecycle") -> "Screen":
    from pocketdeck.shell.lifecycle.options import OptionsMenu

    return OptionsMenu(lifecycle)


def _statistics(lifecycle: "Lifecycle") -> "Screen":
    from pocketdeck.shell.lifecycle.statistics import Statistics

    return Statistics(lifecycle)


def _deal(lifecycle: "Lifecycle") -> "Screen":
    from pocketdeck.shell.widgets.deal_entry import DealEntry

    shell, modes = lifecycle.shell, lifecycle.cartridge.modes

    def entry(mode: str) -> DealEntry:
        rules = lifecycle.sessions().rules_of(mode, lifecycle.options) or lifecycle.title
        return DealEntry(shell, rules, lambda deal: lifecycle.ask_to_start(mode, deal))

    if len(modes) == 1:
        return entry(modes[0][1])
    items = mode_items(lifecycle, lambda mode: shell.open(entry(mode)))
    return Menu(shell, lifecycle.name + "-deal", "Play a deal", items)
