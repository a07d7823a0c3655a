"""The list of languages, each by its own name."""

import json

from pocketdeck.language import LANGUAGE, LIST, phrase
from pocketdeck.shell.services import Services
from pocketdeck.shell.widgets.menu import WITHOUT_NOTES, Item, Menu


class LanguageMenu(Menu):
    bottom = WITHOUT_NOTES
    shell: Services

    def __init__(self, shell: Services) -> None:
        with shell.device.system.open_data(LIST) as file:
            listed = json.loads(file.read())
        super().__init__(
            shell, "language", phrase("Language"), [self._row(*each) for each in listed]
        )
        self.index = [code for code, _, _ in listed].index(LANGUAGE.code)

    def _row(self, code: str, english: str, own: str) -> Item:
        def choose() -> None:
            self.shell.settings["language"] = code
            self.shell.use_language(code)
            self.shell.close()

        item = Item(english, choose)
        item.shown = own
        return item
