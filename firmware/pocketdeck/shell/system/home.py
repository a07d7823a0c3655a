"""The first screen: Continue, the games, and Settings. It loads none of any game's code."""

from pocketdeck.graphics.colours import CORAL, GOLD, MINT, MUTED, SKY
from pocketdeck.graphics.scene import Scene
from pocketdeck.language import phrase
from pocketdeck.shell.game.opening import open_game
from pocketdeck.shell.keys import DOWN, UP, A
from pocketdeck.shell.layout import HEADER
from pocketdeck.shell.services import Services
from pocketdeck.shell.system import sprites
from pocketdeck.shell.system.logo import HAND_HEIGHT, POCKET_HEIGHT, draw_logo, icon_of
from pocketdeck.shell.system.settings import SettingsMenu
from pocketdeck.shell.widgets.menu import ROW, TIGHTEST_ROW, WITHOUT_NOTES, Item, Menu

_GAP = 5
_ICON_COLOURS = (MINT, GOLD, CORAL, SKY)


class _GameRow(Item):
    game = ""


class Home(Menu):
    sheet = sprites.HOME_SHEET
    bottom = WITHOUT_NOTES
    shell: Services

    def __init__(self, shell: Services) -> None:
        super().__init__(shell, "home", "", [])
        self.actions = ((UP | DOWN, phrase("Move"), self.move), (A, phrase("Choose"), self.choose))
        self._logo_layer = self.reserve()

    def appear(self) -> None:
        shell = self.shell
        self.items = [self._item(title, game) for game, title in shell.games]
        self.items.append(Item(phrase("Settings"), lambda: shell.open(SettingsMenu(shell))))
        self.items[-1].icon, self.items[-1].icon_colour = sprites.COG, MUTED
        shell.under_way.refresh()
        # A game that finds no room here can still be continued from its own menu.
        room = max(1, (self.bottom - HEADER - _GAP) // TIGHTEST_ROW - len(self.items))
        titles, games = dict(shell.games), shell.under_way.games[:room]
        self.items[0:0] = [self._item(phrase("Continue"), game, titles[game]) for game in games]
        self.index = self.first = 0
        # The logo gives way to the rows: first its cards, and then its pocket.
        count = len(self.items)
        for self._logo_height in (HAND_HEIGHT + POCKET_HEIGHT, POCKET_HEIGHT, 0):
            self.top = max(self.bottom - count * ROW, HEADER + self._logo_height + _GAP)
            if self.bottom - self.top >= count * TIGHTEST_ROW:
                break

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        if self._logo_height and scene.layer(self._logo_layer, 0):
            draw_logo(scene, self.shell.layout.column + 2, self.top, self._logo_height)

    def load_icon(self, item: Item, row: int) -> None:
        if isinstance(item, _GameRow):
            item.icon = icon_of(self.shell, item.game, row)

    def _item(self, label: str, game: str, title: str = "") -> Item:
        def enter() -> None:
            self.items = []  # Or every game that is installed would cost the one in play.
            self.shell.do_next(open_game, self.shell, game, bool(title))

        item = _GameRow(label, enter, detail=title)
        place = [name for name, _ in self.shell.games].index(game)
        item.game, item.icon_colour = game, _ICON_COLOURS[place % len(_ICON_COLOURS)]
        return item
