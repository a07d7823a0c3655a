"""How to play Pyramid."""

from pocketdeck.games.pyramid.table import CARDS, HEIGHT, Table
from pocketdeck.shell.pages import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.graphics.scene import Scene
    from pocketdeck.shell.loop import Shell
    from pocketdeck.shell.pages import Page

# A heading, groups of example cards, and the text.
_PAGES = (
    ("Make 13", ((30, 7), (39, 24), (38,)), "Clear the pyramid by taking pairs that add to 13. "
     "An ace is 1, a jack 11 and a queen 12. A king goes alone. Suits do not matter."),
    ("Free cards", (), "A card is free when no card lies on it. So are the top cards of the "
     "stock, on the left, and the waste, on the right.\n\nPress A on each card of a pair."),
    ("Dealing", (), "X turns the stock's top card onto the waste. When the stock is empty, X makes "
     "a new one from the waste, once.\n\nYou lose when nothing matches and X can do no more."),
    ("Points", ((10, 14), (47, 29)), "A match is 10 points. Each further match in a run earns 10 "
     "more than the last. Dealing or an INVALID pair ends the run. A win is 200."),
    ("Buttons", (), "Left and right visit the free cards. Up and down go to the piles and back.\n\n"
     "Up with right jumps to the piles; down with left, to the corner."),
    ("More buttons", (), "B puts back a pick, then undoes move after move.\n\nY opens the menu, "
     "which has a hint. Hold Y for a new game."),
)  # fmt: skip


def instructions(shell: "Shell") -> Pages:
    return Pages(shell, "Pyramid", [_page(*words) for words in _PAGES], CARDS)


def _page(heading: str, groups: tuple[tuple[int, ...], ...], text: str) -> "Page":
    def picture(scene: "Scene", y: int) -> int:
        x = (scene.width - sum(34 * len(group) + 16 for group in groups) + 18) // 2
        for group in groups:
            for card in group:
                Table(240).draw_card(scene, card, x, y)
                x += 34
            x += 16
        return HEIGHT

    return heading, text, picture if groups else None
