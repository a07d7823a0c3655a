"""A menu row that changes an option."""

from pocketdeck.saving.options import Options
from pocketdeck.shell.widgets.menu import Item


class Choice(Item):
    """A or right gives its next value, and left the one before."""

    turns = True

    def __init__(self, options: Options, label: str, key: str, note: str = "") -> None:
        super().__init__(label, lambda: self.turn(1), note)
        self._options = options
        self._key = key

    def detail(self) -> str:
        return self._options.phrase_for(self._key)

    def turn(self, step: int) -> None:
        self._options.turn(self._key, step)
