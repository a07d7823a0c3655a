"""The first screen: Continue, the games, and Settings."""

import sys

from pocketdeck.graphics.atlas import ENTRY, SHEET, beside
from pocketdeck.graphics.colours import CREAM, GOLD, INK, WHITE, rgb
from pocketdeck.saving.save_format import checked
from pocketdeck.shell.keys import DOWN, UP, A
from pocketdeck.shell.menu import FREE_SLOT, ROW, Item, Menu
from pocketdeck.shell.screen import FOOTER, HEADER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.graphics.scene import Scene
    from pocketdeck.shell.loop import Shell

_POCKET, _DECK, _STITCHES, _EMBLEMS = range(SHEET, SHEET + 4 * ENTRY, ENTRY)
_DENIM = rgb(0x2C5C9C)
# The cards in the pocket: how far each stands out, and the colour of its emblem.
_HAND = ((12, 0x00963C), (4, 0xE01828), (0, 0x101420), (4, 0x6A28B4), (12, 0xE01828))


class Home(Menu):
    labels = ((UP | DOWN, "Move"), (A, "Choose"))
    sheet = beside(__file__, "home.bin")
    bottom = FOOTER - 4

    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell, "home", "", [])

    def appear(self) -> None:
        shell = self.shell
        self.items = []
        for index, (game, title) in enumerate(shell.games):
            if shell.saves.load(game + "-game", _is_under_way):
                at = 0 if index == shell.settings["latest"] else len(self.items)
                self.items.insert(at, self._item("Continue", index, "resume", title))
        for index, (_, title) in enumerate(shell.games):
            self.items.append(self._item(title, index, "open_menu"))
        self.items.append(Item("Settings", self._open_settings))
        self.index = 0
        self.top = self.bottom - min(len(self.items), 4) * ROW

    def back(self) -> None:
        pass

    def draw(self, scene: "Scene") -> None:
        super().draw(scene)
        if not scene.part(FREE_SLOT, 0):
            return
        middle = scene.width // 2
        top = (HEADER + self.top - 90) // 2
        pitch = 36 if scene.width == 240 else 46
        for index, (drop, colour) in enumerate(_HAND):
            x = middle + (index - 2) * pitch - 17
            scene.box(x, top + drop, 34, 50, WHITE if index % 2 else CREAM, 5)
            scene.sprite(_EMBLEMS + index * ENTRY, x + 5, top + drop + 6, rgb(colour))
        half = 2 * pitch + 30
        scene.box(middle - half, top + 44, 2 * half, 46, INK, 8)
        scene.box(middle - half, top + 46, 2 * half, 44, _DENIM, 8)
        stitches = scene.atlas.width(_STITCHES)
        for x in range(middle - half // stitches * stitches, middle + half - stitches, stitches):
            scene.sprite(_STITCHES, x, top + 50, GOLD)
        x = middle - (scene.atlas.width(_POCKET) + scene.atlas.width(_DECK)) // 2
        scene.sprite(_POCKET, x, top + 56, WHITE)
        scene.sprite(_DECK, x + scene.atlas.width(_POCKET), top + 56, GOLD)

    def enter(self, index: int, function: str) -> None:
        """Load a game's `menu` module, and call its `open_menu` or its `resume`."""
        shell = self.shell
        module = f"pocketdeck.games.{shell.games[index][0]}.menu"
        __import__(module)
        getattr(sys.modules[module], function)(shell)
        if module in shell.device.system.modules():
            shell.device.system.unload(module)  # Its code then goes when its screens do.
        shell.settings["latest"] = index

    def _item(self, label: str, index: int, function: str, detail: str = "") -> Item:
        return Item(label, lambda: self.enter(index, function), detail=detail)

    def _open_settings(self) -> None:
        from pocketdeck.shell.settings import SettingsMenu

        self.shell.open(SettingsMenu(self.shell))


def _is_under_way(data: "Any") -> bool:
    """A finished game is saved as null."""
    return data is not None and bool(checked(data, dict))
