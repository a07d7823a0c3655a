"""Turns a tap on the screen into the keys that it stands for. The board has no need of this."""

from pocketdeck.shell.keys import DOWN, PAD, A
from pocketdeck.shell.menu import ROW, Menu
from pocketdeck.shell.screen import FOOTER, HELD
from pocketdeck_host.portable.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.shell.loop import Shell


def keys_for_tap(shell: "Shell", x: int, y: int) -> list[int]:
    """Tap these in order, and keep the last one down for as long as the finger is."""
    if shell.asleep:
        return [A]
    screen = shell.screen
    if y >= FOOTER:
        ends = dict(Reader(shell).right_ends(FOOTER))
        for keys, words in screen.labels:
            if x <= ends[words] + 3:
                return [keys & DOWN or keys & -keys] if keys & PAD else [keys & ~HELD]
        return []
    if isinstance(screen, Menu) and screen.top <= y < screen.bottom:
        index = screen._first + (y - screen.top) // ROW
        if index < len(screen.items):
            return [DOWN] * ((index - screen.index) % len(screen.items)) + [A]
    return _keys_to_card(shell, x, y)


def _keys_to_card(shell: "Shell", x: int, y: int) -> list[int]:
    from pocketdeck_host.portable.player import route, scripting

    screen = shell.screen
    if screen.name == "set":
        cards = scripting("set").state(screen)["cards"]
        faces = screen.table.faces
        for card, (left, top) in zip(cards, screen.table._places):
            if 0 <= x - left < faces.width and 0 <= y - top < faces.height:
                return route(scripting("set"), screen, card) + [A]
    elif screen.name == "pyramid":
        module, table = scripting("pyramid"), screen.table
        for place in screen.playable:
            if 0 <= x - table._x[place] < table.card_width and 0 <= y - table._y[place] < 44:
                return route(module, screen, module.cards.name(screen.game.card_at(place))) + [A]
    return []
