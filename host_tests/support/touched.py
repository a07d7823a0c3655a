"""A handheld that is played by touch."""

from pocketdeck.piles.packing import place_in
from pocketdeck.shell.keys import NAMES
from pocketdeck.solitaire.laptop.notation import parse_card
from pocketdeck_host.portable.pointer import Pointer
from pocketdeck_host.portable.reader import texts_on
from support.handheld import Handheld

A_LOOK_MS = 800


class Touched(Handheld):
    def __init__(self, *lines, **more):
        super().__init__(**more)
        self.pointer = Pointer(self.shell, self.device)
        self.do(*lines).pointer.step()

    def tap(self, x, y, after_ms=0):
        self.do(f"wait {after_ms}")
        if key := self.pointer.down(x, y):
            self.player.hold([key])
        self.pointer.up(x, y)
        return self

    def double_tap(self, name, gap_ms):
        """A button beside the screen."""
        for after_ms in (A_LOOK_MS, gap_ms):
            self.do(f"wait {after_ms}")
            if key := self.pointer.press(1 << NAMES.index(name)):
                self.player.hold([key])
        return self

    def place_of(self, words):
        """Of the start of a label, or the middle of a row."""
        right, top = next(place for text, *place in texts_on(self.shell) if text == words)
        return right - self.shell.scene.measure(words) + 4, top + 8

    def tap_on(self, *labels):
        for words in labels:
            self.do(f"wait {A_LOOK_MS}").tap(*self.place_of(words))
        return self

    def swipe(self, x, y, across, down):
        self.pointer.down(x, y)
        for step in range(1, 11):
            self.pointer.move(x + across * step // 10, y + down * step // 10)
        self.pointer.up(x + across, y + down)
        return self

    def middle_of(self, card):
        screen = self.screen
        if screen.name == "set":
            x, y = screen.grid.places[self["cards"].index(card)]
        else:
            place = card if isinstance(card, int) else self["cards"].index(card)
            x, y = screen.spread.x[place], screen.spread.y[place]
        return x + 16, y + 30


class Dragged(Touched):
    def on(self, card):
        """A point on the strip of a pile game's card that shows."""
        spread = self.screen.spread
        card = card if isinstance(card, int) else parse_card(card)
        left, top, _ = spread.view.box_of(spread.place_of(card))
        return left + 10, top + 1

    def on_pile(self, pile):
        left, top, _ = self.screen.spread.view.box_of(place_in(pile))
        return left + 10, top + 5

    def drag(self, start, end):
        self.do(f"wait {A_LOOK_MS}").swipe(*start, end[0] - start[0], end[1] - start[1])
        return self.settled()

    def settled(self):
        self.player.settle()
        return self

    def mistakes(self):
        return self.shell.stack[0].session.mistakes
