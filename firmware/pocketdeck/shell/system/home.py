"""The first screen: Continue, the games, and Settings. It loads none of any game's code."""

from pocketdeck.graphics.atlas import ENTRY, SHEET, beside
from pocketdeck.graphics.colours import CREAM, GOLD, INK, WHITE, rgb
from pocketdeck.graphics.scene import Scene
from pocketdeck.shell.game.menu import open_game
from pocketdeck.shell.keys import DOWN, UP, A
from pocketdeck.shell.layout import HEADER
from pocketdeck.shell.services import Services
from pocketdeck.shell.system.settings import SettingsMenu
from pocketdeck.shell.widgets.menu import ROW, TIGHTEST_ROW, WITHOUT_NOTES, Item, Menu

_POCKET, _DECK, _STITCHES, _EMBLEMS = range(SHEET, SHEET + 4 * ENTRY, ENTRY)
_DENIM = rgb(0x2C5C9C)
# The cards in the pocket: how far each stands out, and the colour of its emblem.
_HAND = ((12, 0x00963C), (4, 0xE01828), (0, 0x101420), (4, 0x6A28B4), (12, 0xE01828))
_HAND_HEIGHT, _POCKET_HEIGHT = 44, 46
_GAP = 5


class Home(Menu):
    sheet = beside(__file__, "home.bin")
    bottom = WITHOUT_NOTES
    shell: Services

    def __init__(self, shell: Services) -> None:
        super().__init__(shell, "home", "", [])
        self.actions = ((UP | DOWN, "Move", self.move), (A, "Choose", self.choose))
        self._logo_layer = self.reserve()

    def appear(self) -> None:
        shell = self.shell
        self.items = [self._item(title, game) for game, title in shell.games]
        self.items.append(Item("Settings", lambda: shell.open(SettingsMenu(shell))))
        shell.under_way.refresh()
        # A game that finds no room here can still be continued from its own menu.
        room = max(1, (self.bottom - HEADER - _GAP) // TIGHTEST_ROW - len(self.items))
        titles, games = dict(shell.games), shell.under_way.games[:room]
        self.items[0:0] = [self._item("Continue", game, titles[game]) for game in games]
        self.index = self.first = 0
        # The logo gives way to the rows: first its cards, and then its pocket.
        count = len(self.items)
        for self._logo_height in (_HAND_HEIGHT + _POCKET_HEIGHT, _POCKET_HEIGHT, 0):
            self.top = max(self.bottom - count * ROW, HEADER + self._logo_height + _GAP)
            if self.bottom - self.top >= count * TIGHTEST_ROW:
                break

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        height = self._logo_height
        if not (height and scene.layer(self._logo_layer, 0)):
            return
        middle, pitch = scene.width // 2, self.shell.layout.column + 2
        top = (HEADER + self.top + height) // 2 - _POCKET_HEIGHT
        for index, (drop, colour) in enumerate(_HAND if height > _POCKET_HEIGHT else ()):
            x, y = middle + (index - 2) * pitch - 17, top - _HAND_HEIGHT + drop
            scene.box(x, y, 34, 50, WHITE if index % 2 else CREAM, 5)
            scene.sprite(_EMBLEMS + index * ENTRY, x + 5, y + 6, rgb(colour))
        half = 2 * pitch + 30
        scene.box(middle - half, top, 2 * half, _POCKET_HEIGHT, INK, 8)
        scene.box(middle - half, top + 2, 2 * half, _POCKET_HEIGHT - 2, _DENIM, 8)
        stitches = scene.atlas.width(_STITCHES)
        for x in range(middle - half // stitches * stitches, middle + half - stitches, stitches):
            scene.sprite(_STITCHES, x, top + 6, GOLD)
        x = middle - (scene.atlas.width(_POCKET) + scene.atlas.width(_DECK)) // 2
        scene.sprite(_POCKET, x, top + 12, WHITE)
        scene.sprite(_DECK, x + scene.atlas.width(_POCKET), top + 12, GOLD)

    def _item(self, label: str, game: str, title: str = "") -> Item:
        def enter() -> None:
            self.items = []  # Or every game that is installed would cost the one in play.
            self.shell.do_next(open_game, self.shell, game, bool(title))

        return Item(label, enter, detail=title)
