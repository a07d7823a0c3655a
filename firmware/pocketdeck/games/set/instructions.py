"""How to play SET: the general pages, and those of each game."""

from pocketdeck.games.set.faces import Faces
from pocketdeck.shell.menu import Item, Menu
from pocketdeck.shell.pages import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.saving.options import Options
    from pocketdeck.shell.loop import Shell
    from pocketdeck.shell.pages import Page

# A heading, example cards by their four digits, and the text. {0} to {2} are the colours.
_TOPICS = (
    (
        "General",
        ("Four features", "0000 1111 2222", "Number: one, two, three.\nColour: {0}, {1}, {2}.\n"
         "Shading: solid, striped, outlined.\nShape: oval, squiggle, diamond."),
        ("This is a SET", "0012 1012 2012", "Three cards are a SET when each feature is all the "
         "same or all different. Here only the number differs."),
        ("So is this", "0201 1012 2120", "Every feature is different on all three cards."),
        ("This is not", "1010 1110 1200", "Two are striped and one is solid. Two of a kind and "
         "one odd always spoils it."),
        ("Buttons", "", "The pad moves. A picks a card or puts it back, and the third pick calls "
         "the SET. B clears your picks.\n\nX takes a SET for you, at a price. Y pauses."),
        ("No Match", "", "At Advanced and Expert, one table in 50 has no SET.\n\nIf you think so, "
         "hold B, or press up and down together. It counts as a SET if you are right, and as a "
         "wrong one if not."),
    ),
    (
        "Classic",
        ("You or the computer", "0100 0111 0122", "Find a SET before the bar runs out, or the "
         "computer takes one. Most points at the end of the deck wins."),
        ("Points", "", "A SET wins 5 points and a wrong one loses 5.\n\nThe computer waits 30, "
         "15, 9 or 6 seconds, by skill. A hint costs 1, 2, 3 or 4 points."),
    ),
    (
        "Timed",
        ("Against the clock", "2001 2101 2201", "Get through one deck as fast as you can.\n\n"
         "A wrong SET is free. A hint adds 15 seconds."),
    ),
    (
        "Puzzle",
        ("Find them all", "0020 1121 2222", "One table hides six SETs, or four with 3 features. "
         "The cards stay, and one card can be in several SETs."),
        ("The clock", "", "The quickest time is best. B shows the SETs that you have found, "
         "while the clock runs on.\n\nA wrong SET is free. A hint adds 30 seconds."),
    ),
    (
        "Arcade",
        ("Beat the countdown", "1002 1112 1222", "Find all the SETs that you can. Every second "
         "one passes a level and wins time, a little less with each level."),
        ("The end", "", "It ends with the clock or the deck. The option Arcade deck: Endless "
         "reshuffles instead.\n\nA wrong SET is free. A hint costs 5, 10, 15 or 20 seconds, by "
         "skill."),
    ),
)  # fmt: skip


def contents(shell: "Shell", options: "Options") -> Menu:
    faces = Faces("small" if shell.scene.width == 240 else "medium", options)

    def page(heading: str, names: str, text: str) -> "Page":
        cards = tuple(int(name, 3) for name in names.split())
        text = text.format(*faces.colour_names())
        if not cards:
            return heading, text, None
        return heading, text, lambda scene, y: faces.draw_row(scene, cards, scene.width // 2, y)

    def item(title: str, pages: "list[Page]") -> Item:
        return Item(title, lambda: shell.open(Pages(shell, title, pages, faces.sheet)))

    items = [item(topic[0], [page(*words) for words in topic[1:]]) for topic in _TOPICS]
    return Menu(shell, "set-instructions", "Instructions", items)
