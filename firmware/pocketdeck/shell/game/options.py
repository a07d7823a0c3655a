"""A game's options, and its Reset."""

from pocketdeck.language import phrase, tr
from pocketdeck.shell.game.lifecycle import Lifecycle
from pocketdeck.shell.widgets.confirm import Confirm
from pocketdeck.shell.widgets.menu import Item, Menu


class OptionsMenu(Menu):
    shell: Lifecycle

    def __init__(self, shell: Lifecycle) -> None:
        rows, scores = shell.cartridge.option_rows, shell.cartridge.high_scores
        items: list[Item] = [shell.option_row(key, note) for _, key, note in rows]
        if scores:
            items.append(Item(phrase("High scores"), lambda: shell.open_page(scores)))
        items.append(shell.sound_row(phrase("For every game")))
        items.append(Item(phrase("Reset"), self._ask_to_reset, phrase("Asks first")))
        super().__init__(
            shell, shell.name + "-options", tr("{game} options").format(game=tr(shell.title)), items
        )

    def _ask_to_reset(self) -> None:
        question = tr(
            "Put the sound and {game}'s options back as they were, and clear its high scores?"
        )
        question = question.format(game=tr(self.shell.title))
        self.shell.open(
            Confirm(self.shell, phrase("Reset"), question, phrase("Reset"), self._reset)
        )

    def _reset(self) -> None:
        self.shell.options.reset()
        self.shell.clear_high_scores()
        self.shell.services.settings["sound"] = True
