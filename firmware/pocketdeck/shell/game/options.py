"""A game's options, and its Reset."""

from pocketdeck.shell.game.lifecycle import Lifecycle
from pocketdeck.shell.widgets.confirm import Confirm
from pocketdeck.shell.widgets.menu import Item, Menu


class OptionsMenu(Menu):
    shell: Lifecycle

    def __init__(self, shell: Lifecycle) -> None:
        rows, scores = shell.cartridge.option_rows, shell.cartridge.high_scores
        items: list[Item] = [shell.option_row(key, note) for _, key, note in rows]
        if scores:
            items.append(Item("High scores", lambda: shell.open(scores(shell))))
        items.append(shell.sound_row("For every game"))
        items.append(Item("Reset", self._ask_to_reset, "Asks first"))
        super().__init__(shell, shell.name + "-options", shell.title + " options", items)

    def _ask_to_reset(self) -> None:
        title = self.shell.title
        question = f"Restore {title}'s original options and sound, and clear its high scores?"
        self.shell.open(Confirm(self.shell, "Reset", question, "Reset", self._reset))

    def _reset(self) -> None:
        self.shell.options.reset()
        self.shell.clear_high_scores()
        self.shell.services.settings["sound"] = True
