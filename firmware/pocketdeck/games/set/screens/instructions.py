"""How to play SET: the general pages, and those of each game."""

from pocketdeck.compat import Any
from pocketdeck.games.set.screens.faces import Faces
from pocketdeck.language import phrase
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.widgets.menu import Item, Menu
from pocketdeck.shell.widgets.pages import Page, Pages

_FEATURES = (  # By palette.
    phrase("Number: one, two, three.\nColour: red, green, purple.\nShading: solid, striped, "
           "outlined.\nShape: oval, squiggle, diamond."),
    phrase("Number: one, two, three.\nColour: orange, blue, black.\nShading: solid, striped, "
           "outlined.\nShape: oval, squiggle, diamond."),
)  # fmt: skip
# A heading, example cards by their four digits, and the text.
_TOPICS = (
    (
        phrase("General"),
        (phrase("Four features"), "0000 1111 2222", ""),
        (phrase("This is a SET"), "0012 1012 2012", phrase(
            "Three cards are a SET when each feature is all the same or all different. Here only "
            "the number differs.")),
        (phrase("So is this"), "0201 1012 2120", phrase(
            "Every feature is different on all three cards.")),
        (phrase("This is not"), "1010 1110 1200", phrase(
            "Two are striped and one is solid. Two of a kind and one odd is never a SET.")),
        (phrase("Buttons"), "", phrase(
            "The pad moves. A picks a card or puts it back, and the third pick calls the SET. B "
            "clears your picks.\n\nX takes a SET for you, at a price. Y pauses.")),
        (phrase("No Match"), "", phrase(
            "At Advanced and Expert, one table in 50 has no SET.\n\nIf you think so, hold B, or "
            "press up and down together. It counts as a SET if you are right, and as a wrong one "
            "if not.")),
    ),
    (
        phrase("Classic"),
        (phrase("You or the computer"), "0100 0111 0122", phrase(
            "Find a SET before the bar runs out, or the computer takes one. Most points at the "
            "end of the deck wins.")),
        (phrase("Points"), "", phrase(
            "A SET wins 5 points and a wrong one loses 5.\n\nThe computer waits 30, 15, 9 or 6 "
            "seconds, by skill. A hint costs 1, 2, 3 or 4 points.")),
    ),
    (
        phrase("Timed"),
        (phrase("Against the clock"), "2001 2101 2201", phrase(
            "Get through one deck as fast as you can.\n\nA wrong SET is free. A hint adds 15 "
            "seconds.")),
    ),
    (
        phrase("Puzzle"),
        (phrase("Find them all"), "0020 1121 2222", phrase(
            "One table hides six SETs, or four with 3 features. The cards stay, and one card can "
            "be in several SETs.")),
        (phrase("The clock"), "", phrase(
            "The quickest time is best. B shows the SETs that you have found, while the clock "
            "runs on.\n\nA wrong SET is free. A hint adds 30 seconds.")),
    ),
    (
        phrase("Arcade"),
        (phrase("Beat the countdown"), "1002 1112 1222", phrase(
            "Find all the SETs that you can. Every second one passes a level and wins time, a "
            "little less with each level.")),
        (phrase("The end"), "", phrase(
            "It ends with the clock or the deck. The option Arcade deck: Endless shuffles it "
            "again.\n\nA wrong SET is free. A hint costs 5, 10, 15 or 20 seconds, by skill.")),
    ),
    (
        phrase("Duel"),
        (phrase("Two players"), "", phrase(
            "Hold one end each. When you see a SET, claim the table: player 1 presses left, and "
            "player 2 presses A.\n\nYou then have the pad and A for 8 seconds.")),
        (phrase("Points"), "", phrase(
            "A SET wins 5 points. A wrong one, or running out of time, loses 5.\n\nEvery table "
            "has a SET. Most points at the end of the deck wins.")),
        (phrase("Handicap"), "", phrase(
            "The option Handicap helps one player, so that a child can play a parent.\n\nThat "
            "player has each new table alone for 10 seconds, and 16 seconds to pick.")),
    ),
    (
        phrase("Practice"),
        (phrase("No hurry"), "", phrase(
            "There is no clock, no cost and no record.\n\nX lights one card of a SET, then two, "
            "then all three with the reason.")),
        (phrase("The end"), "", phrase(
            "When the deck is dealt, the SETs that you take leave gaps. Play goes on until no "
            "SET is left.")),
    ),
    (
        phrase("Challenges"),
        (phrase("100 Puzzles"), "", phrase(
            "They are the same on every handheld, and go from easy to hard.\n\nSolving one turns "
            "its square green and keeps your best time. With a hint, it gets only a blue tick.")),
    ),
)  # fmt: skip


def contents(shell: GameShell) -> Menu:
    faces = Faces(shell.layout.fit("small", "medium"), shell.options)

    def page(heading: str, names: str, text: str) -> Page:
        cards = [int(name, 3) for name in names.split()]
        text = text or _FEATURES[faces.palette]
        if not cards:
            return heading, text, None
        return heading, text, lambda scene, y: faces.draw_row(scene, cards, scene.width // 2, y)

    def item(topic: tuple[Any, ...]) -> Item:
        def show() -> None:
            shell.open(Pages(shell, topic[0], [page(*words) for words in topic[1:]], faces.sheet))

        return Item(topic[0], show)

    items = [item(topic) for topic in _TOPICS]
    return Menu(shell, "set-instructions", phrase("Instructions"), items)
