"""Pages of instructions, with playing cards as their examples."""

from pocketdeck.compat import Any
from pocketdeck.graphics.scene import Scene
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.layout import Layout
from pocketdeck.shell.widgets.pages import Page, Pages
from pocketdeck.solitaire.screens.faces import CARDS, FREE, HEIGHT, Faces

_BETWEEN_GROUPS = 16


def instructions(shell: GameShell, pages: tuple[tuple[str, Any, str], ...]) -> Pages:
    """Each page is a heading, groups of example cards, and its text."""
    return Pages(shell, shell.title, [_page(*words) for words in pages], CARDS)


def _page(heading: str, groups: tuple[tuple[int, ...], ...], text: str) -> Page:
    def picture(scene: Scene, y: int) -> int:
        pitch = Layout().column
        faces, width = Faces(pitch), sum(pitch * len(group) + _BETWEEN_GROUPS for group in groups)
        x = (scene.width - width + _BETWEEN_GROUPS + pitch - faces.width) // 2
        for group in groups:
            for card in group:
                scene.card(faces.designs[FREE], card, x, y)
                x += pitch
            x += _BETWEEN_GROUPS
        return HEIGHT

    return heading, text, picture if groups else None
