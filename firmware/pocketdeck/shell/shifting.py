"""For a board that lacks X, Y or both: while B is down, Down stands for X and Up for Y.

B itself therefore acts when it is let go. No screen knows of this. Its keys, its labels and its
words are all changed here, and a board with eight buttons never loads any of it.
"""

from pocketdeck.compat import const
from pocketdeck.language import LANGUAGE, phrase, tr
from pocketdeck.shell.keys import DOWN, PAD, UP, A, B, Keys, X, Y
from pocketdeck.shell.screen import ARROW_WIDTH, BADGE_GAP, BADGE_WIDTH, HELD, HELD_WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.device import Buttons
    from pocketdeck.graphics.scene import Scene
    from pocketdeck.shell.keys import Listener
    from pocketdeck.shell.layout import Layout

    Labels = list[tuple[int, str]]

WITH_B = {X: DOWN, Y: UP}
_NAMES = ((X, "X", phrase("B+Down")), (Y, "Y", phrase("B+Up")))
_TOGETHER_MS = const(60)  # Of two keys that are pressed as one, either may land first.


class ShiftingKeys(Keys):
    """It also stands for the buttons, so that `Keys` times X and Y as it does any other."""

    def __init__(self, buttons: "Buttons", layout: "Layout") -> None:
        layout.relabel, LANGUAGE.reword = self.relabel, self.reword
        self.missing, self.were_down = buttons.missing, 0
        self._real = buttons
        self._stands_for = {WITH_B[key]: key for key in WITH_B if key & self.missing}
        self._next = 0
        self._alone_ms = 0  # How long the last key is known to have been down with none after it.
        self._is_shifted = False  # Since B went down, on this screen.
        super().__init__(self)

    def forget(self) -> None:
        self.timed = 0
        self._is_shifted = False

    def deliver(self, screen: "Listener") -> bool:
        """Acts on B here. Any other key goes to `Keys` through `_next`, as X or Y if shifted."""
        key = self._next = self._next or self._real.take_press()
        pad = self.timed if self.timed in self._stands_for else 0
        # Up or Down and B were pressed as one, but B landed second.
        is_late = key == B and self._alone_ms < _TOGETHER_MS and self._was_down(pad)
        self._alone_ms = 0 if key else self.age_ms
        if self.timed and self.timed != B and not is_late and self._follow(screen):
            return True
        # If B is down only now, and its press has not been seen, then that comes after this key.
        is_b_down = self._was_down(B) if self.timed == B else self._real.were_down & B
        is_shifted = self._is_shifted and is_b_down
        if is_shifted and key in self._stands_for:
            self.timed, self._next = 0, self._stands_for[key]
        elif self.timed == B:  # It has shifted nothing so far.
            if is_shifted and not key:  # It may yet shift one.
                return False
            self.forget()
            is_held = 0 < screen.hold_ms(B) <= self.age_ms
            (screen.hold if is_held else screen.press)(B)
            return True
        elif key == B:
            self._is_shifted = True
            self._next = self._stands_for[pad] if is_late else 0
            self.timed, self.age_ms = B, 0
            if not self._next:
                return True
            self.timed = 0
        return Keys.deliver(self, screen)

    def waiting(self) -> bool:
        return bool(self._next) or self._real.waiting()

    def take_press(self) -> int:
        key, self._next = self._next, 0
        return key

    def is_down(self, key: int) -> bool:
        return self._real.is_down(key) or (key in WITH_B and self._real.is_down(WITH_B[key]))

    def _was_down(self, key: int) -> bool:
        """Two keys that were pressed together may both be up again after a save or a load."""
        return bool(self._next and self._real.were_down & key) or self._real.is_down(key)

    def relabel(self, labels: "Labels", scene: "Scene", room: int, gap: int) -> "Labels":
        """A missing key's badge becomes B's and an arrow. If that leaves no room, A's goes."""
        shown = []
        for keys, label in labels:
            if keys & ~self.missing & ~HELD:  # Any key of the board's own will do.
                shown.append((keys & ~self.missing, label))
            else:
                shown += [(B | keys & HELD, ""), (WITH_B[keys & X or Y], label)]
        for keys, label in shown:
            room -= _badge_width(keys)
            room -= BADGE_GAP + scene.measure(tr(label)) + gap if label else 0
        return [each for each in shown if each[0] != A or room + gap >= 0]

    def reword(self, words: str) -> str:
        """A missing key's letter, where it stands alone, becomes the keys that stand for it."""
        for key, letter, name in _NAMES:
            at = words.rfind(letter) if key & self.missing else -1
            while at >= 0:
                if not (words[at - 1 : at].isalpha() or words[at + 1 : at + 2].isalpha()):
                    words = words[:at] + tr(name) + words[at + 1 :]
                at = words.rfind(letter, 0, at)
        return words


def _badge_width(keys: int) -> int:
    arrows = bin(keys & PAD).count("1")
    return arrows * ARROW_WIDTH or (HELD_WIDTH if keys & HELD else BADGE_WIDTH)
