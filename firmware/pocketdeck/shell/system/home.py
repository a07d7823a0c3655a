"""The first screen: Continue, the games, and Settings."""

from pocketdeck.compat import Callable, Iterator
from pocketdeck.games import BUILT_IN
from pocketdeck.graphics.colours import CORAL, GOLD, MINT, MUTED, SKY
from pocketdeck.graphics.scene import Scene
from pocketdeck.language import phrase
from pocketdeck.loading import LIFECYCLE
from pocketdeck.shell.keys import DOWN, UP, A
from pocketdeck.shell.layout import HEADER
from pocketdeck.shell.services import Services
from pocketdeck.shell.system.pictures import (
    COG,
    HAND_HEIGHT,
    HOME_SHEET,
    POCKET_HEIGHT,
    draw_logo,
    icon_of,
)
from pocketdeck.shell.under_way import games_under_way
from pocketdeck.shell.widgets.menu import ROW, TIGHTEST_ROW, WITHOUT_NOTES, Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.shell.game.lifecycle import Lifecycle

_GAP = 5
_ICON_COLOURS = (MINT, GOLD, CORAL, SKY)


class _GameRow(Item):
    game = ""


class Home(Menu):
    sheet = HOME_SHEET
    bottom = WITHOUT_NOTES
    shell: Services

    def __init__(self, shell: Services, lifecycle_of: "Callable[[str], Lifecycle]") -> None:
        super().__init__(shell, "home", "", [])
        self._lifecycle_of = lifecycle_of
        self._games = [name for name, _ in shell.games]
        self._loaded_ahead = ""  # The game whose code is in memory already.
        self.actions = ((UP | DOWN, phrase("Move"), self.move), (A, phrase("Choose"), self.choose))
        self._logo_layer = self.reserve()

    def appear(self) -> None:
        shell = self.shell
        self.items = [self._item(title, game) for game, title in shell.games]
        self.items.append(Item(phrase("Settings"), self._open_settings))
        self.items[-1].icon, self.items[-1].icon_colour = COG, MUTED
        shell.under_way = games_under_way(shell)
        # A game that finds no room here can still be continued from its own menu.
        room = max(1, (self.bottom - HEADER - _GAP) // TIGHTEST_ROW - len(self.items))
        titles, games = dict(shell.games), shell.under_way[:room]
        self.items[0:0] = [self._item(phrase("Continue"), game, titles[game]) for game in games]
        last = shell.settings["playing"].split()[:1]
        rows = games + self._games
        self.index = rows.index(last[0]) if last and last[0] in rows else 0
        self.first = self._icons_from = 0
        self._icons: dict[str, int] = {}  # By game, for the rows from `_icons_from` on.
        shell.idle_work = self._load_ahead()
        # The logo gives way to the rows: first its cards, and then its pocket.
        count = len(self.items)
        spare = self.bottom - HEADER - _GAP - count * TIGHTEST_ROW
        fitting = [each for each in (HAND_HEIGHT + POCKET_HEIGHT, POCKET_HEIGHT) if each <= spare]
        self._logo_height = max(fitting + [0])
        self.top = max(self.bottom - count * ROW, HEADER + self._logo_height + _GAP)

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        if self._logo_height and scene.layer(self._logo_layer, 0):
            draw_logo(scene, self.shell.layout.column + 2, self.top, self._logo_height)

    def load_icon(self, item: Item) -> None:
        if self._icons_from != self.first:
            self._icons, self._icons_from = {}, self.first
        if isinstance(item, _GameRow):
            if item.game not in self._icons:
                self._icons[item.game] = icon_of(self.shell, item.game, len(self._icons))
            item.icon = self._icons[item.game]

    def _load_ahead(self) -> Iterator[None]:
        """While the player looks: what every game needs, and then the game that was played last."""
        shell = self.shell
        shell.loader.load(LIFECYCLE)
        yield
        shell.heap.collect()  # Now, and not when a menu is wanted.
        yield
        last = "".join(shell.under_way[:1])
        # A maker's game waits to be chosen, or a fault in it could bar the way to all the others.
        if last in dict(shell.games[:BUILT_IN]) and not shell.heap.is_small:
            from pocketdeck.shell.game.ahead import load_ahead
            from pocketdeck.shell.game.code import GameCode

            self._loaded_ahead = last
            yield from load_ahead(shell, GameCode(shell, last))

    def _enter(self, game: str, resumes: bool) -> None:
        if self._loaded_ahead not in ("", game):
            self.shell.loader.release()
            self.shell.loader.unload_all_but([self])
        if resumes:
            self._lifecycle_of(game).resume()
        else:
            self._lifecycle_of(game).open_menu()

    def _open_settings(self) -> None:
        from pocketdeck.shell.system.settings import SettingsMenu

        self.shell.open(SettingsMenu(self.shell))

    def _item(self, label: str, game: str, title: str = "") -> Item:
        """With a `title`, the row continues that game."""
        item = _GameRow(label, lambda: self._enter(game, bool(title)), detail=title)
        place = self._games.index(game)
        item.game, item.icon_colour = game, _ICON_COLOURS[place % len(_ICON_COLOURS)]
        return item
