"""Plays on the laptop's handheld, and has the page do the same by keys or by touch."""

from itertools import product

from pocketdeck.shell.keys import NAMES, A
from pocketdeck_host.portable.fakes import FakeDisplay
from pocketdeck_host.portable.painter import paint
from pocketdeck_host.portable.player import keys_to_row, route, table_scripting
from pocketdeck_host.portable.pointer import DOUBLE_TAP_MS
from pocketdeck_host.portable.targets import target_at
from pocketdeck_host.replaying.pictures import picture
from support.handheld import Handheld
from web.visitor import KEYBOARD

_SPACING = 9  # Finer than any card or row.


class Mirror(Handheld):
    """Whatever reaches this handheld's buttons and clock reaches the page's keyboard and clock."""

    def __init__(self, visitor):
        self.visitor = visitor
        self._owed_ms = 0
        super().__init__(width=visitor.picture().width)
        self._listen(self.device.buttons, "push", lambda key: self._send(key, True))
        self._listen(self.device.buttons, "release", lambda keys: self._send(keys, False))
        self._listen(self.device.clock, "rest", self._owe)

    def assert_same_pixels(self):
        self._pay()
        # Python paints slowly, so this handheld's scene is painted only when it is wanted.
        scene = self.shell.scene
        display = FakeDisplay(scene.width, scene.height, paint)
        display.update(scene.shapes, scene.atlas.data, 0, 0, scene.width, scene.height)
        assert self.visitor.picture().tobytes() == picture(display.pixels, scene.width).tobytes()

    def claim(self, player):
        self.do("press " + ("left", "a")[player - 1])

    def _press(self, name, is_down):
        keyboard = self.visitor.page.keyboard
        (keyboard.down if is_down else keyboard.up)(KEYBOARD[name])

    def _send(self, keys, is_down):
        self._pay()
        for bit, name in enumerate(NAMES):
            if keys >> bit & 1:
                self._press(name, is_down)

    def _owe(self, ms):
        self._owed_ms += ms

    def _pay(self):
        if self._owed_ms:
            self.visitor.wait(self._owed_ms)
        self._owed_ms = 0

    @staticmethod
    def _listen(part, method, listener):
        original = getattr(part, method)
        setattr(part, method, lambda value: (listener(value), original(value)))


class TouchMirror(Mirror):
    """Cards and rows are tapped on the screen, and other keys on the page's buttons."""

    def __init__(self, visitor):
        super().__init__(visitor)
        self._button = "[data-key={}]:not(.claim)"
        self._pixels = list(
            product(range(2, self.device.display.width, _SPACING), range(22, 220, _SPACING))
        )
        self.player.pick, self.player.choose = self._tap_card, self._tap_row
        self._hold, self.player.hold = self.player.hold, self._hold_apart

    def claim(self, player):
        usual, self._button = self._button, f"#claim-{player}"
        super().claim(player)
        self._button = usual

    def _hold_apart(self, keys, ms=0):
        if keys == [A] and self._button:
            self._let_the_last_tap_pass()
        self._hold(keys, ms)

    def _let_the_last_tap_pass(self):
        """Two quick taps on one spot would play only one card of a solitaire."""
        if hasattr(self.screen, "spread"):
            self.player.wait(DOUBLE_TAP_MS)

    def _press(self, name, is_down):
        if self._button and is_down:
            place = self.visitor.middle_of(self._button.format(name))
            self.visitor.touch(NAMES.index(name), place)
        elif self._button:
            self.visitor.lift(NAMES.index(name))

    def _tap_card(self, card):
        self.player.settle()
        self._let_the_last_tap_pass()
        self._tap([*route(table_scripting(self.shell), self.screen, card), A])

    def _tap_row(self, label):
        self.player.settle()
        self.player.wait(DOUBLE_TAP_MS)
        row = [item.label for item in self.screen.items].index(label)
        while not self._pixel_for([*keys_to_row(self.screen, row), A]):  # It is out of view.
            self.player.hold(keys_to_row(self.screen, row)[:1])
        self._tap([*keys_to_row(self.screen, row), A])

    def _pixel_for(self, keys):
        found = next((at for at in self._pixels if target_at(self.shell, *at).keys == keys), None)
        if found:
            self._pixels.insert(0, found)  # Cards keep their places, so it will be wanted again.
        return found

    def _tap(self, keys):
        self._pay()
        self.visitor.page.touchscreen.tap(*self.visitor.place_of_pixel(*self._pixel_for(keys)))
        usual, self._button = self._button, None
        for key in keys:
            self.player.hold([key])
        self._button = usual
