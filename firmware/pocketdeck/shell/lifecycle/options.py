"""A game's options, and its Reset."""

from pocketdeck.shell.widgets.choice import Choice
from pocketdeck.shell.widgets.confirm import Confirm
from pocketdeck.shell.widgets.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.shell.lifecycle.lifecycle import Lifecycle


class OptionsMenu(Menu):
    def __init__(self, lifecycle: "Lifecycle") -> None:
        shell, cartridge, scores = (
            lifecycle.shell,
            lifecycle.cartridge,
            lifecycle.cartridge.high_scores,
        )
        items: list[Item] = [Choice(lifecycle.options, *row) for row in cartridge.option_rows]
        if scores:
            items.append(Item("High scores", lambda: shell.open(scores(lifecycle))))
        items.append(Choice(lifecycle.settings, "Sound", "sound", "For every game"))
        items.append(Item("Reset", self._ask_to_reset, "Asks first"))
        super().__init__(shell, lifecycle.name + "-options", lifecycle.title + " options", items)
        self._lifecycle = lifecycle

    def _ask_to_reset(self) -> None:
        title = self._lifecycle.title
        question = f"Restore {title}'s original options and sound, and clear its high scores?"
        self.shell.open(Confirm(self.shell, "Reset", question, "Reset", self._reset))

    def _reset(self) -> None:
        self._lifecycle.options.reset()
        self._lifecycle.records.clear("best ")
        self._lifecycle.settings["sound"] = True
