"""A handheld that looks for faults in each screen as it is shot."""

import re
from itertools import combinations
from typing import NamedTuple

from coloraide import Color

from pocketdeck.graphics import atlas
from pocketdeck.graphics.shapes import LAYERS, RECORD
from pocketdeck.language import LANGUAGE, tr
from pocketdeck.saving import saves
from pocketdeck.shell.layout import FOOTER
from pocketdeck.shell.widgets.menu import Menu
from pocketdeck.solitaire.screens.faces import CARDS
from pocketdeck_host.gallery.tour import each_row
from pocketdeck_host.portable.painter import each_shape
from support.handheld import Handheld

LEAST_CONTRAST = 4.5
WARNINGS = (saves.DAMAGED, saves.LOST, saves.NEWER, saves.CANNOT_READ, saves.CANNOT_SAVE)


class Text(NamedTuple):
    words: str
    left: int
    right: int
    top: int


def contrast(*colours):
    """By WCAG 2.1, of two in RGB565."""
    ink, paper = (
        Color("srgb", [(c >> 11) / 31, (c >> 5 & 63) / 63, (c & 31) / 31]) for c in colours
    )
    return ink.contrast(paper)


class Inspected(Handheld):
    def __init__(self, width, drawn=True, **more):
        self.faults, self.names, self.shown = set(), set(), set()
        super().__init__(width=width, drawn=drawn, **more)
        self.shell.scene.overflowed = lambda text, excess: self.faults.add(f"{text} overflows")

    def shoot(self, name):
        if self.device.display.pixels:
            super().shoot(name)
        self.names.add(self.screen.name)
        updated = bytes(self.device.display.pixels)
        texts = self._texts()
        self.shown |= {text.words for text in texts}
        if updated != self.device.display.pixels:
            self.faults.add(f"{name} differs when it is drawn afresh")
        if isinstance(self.screen, Menu):  # The chosen row must be drawn.
            assert self.screen.items[self.screen.index].words() in [text.words for text in texts]
        found = (*self._misplaced(texts), *self._missing_letters(texts), *self._faint())
        self.faults |= {f"{fault} in {name}" for fault in (*found, *self._crowded())}
        for _ in each_row(self.screen) if isinstance(self.screen, Menu) else ():
            self.shown |= {text.words for text in self._texts()}

    def _texts(self):
        """The message's, and then those of the screen itself."""
        scene, texts = self.shell.scene, []

        def text(words, x, y, width, colour, align=0, font=atlas.BODY, length=0):
            right = type(scene).text(scene, words, x, y, width, colour, align, font, length)
            words = words if isinstance(words, str) else words[:length].decode()
            texts.append(Text(words, right - scene.measure(words, font), right, y))
            return right

        scene.text = text
        self.shell.redraw()
        self.shell.draw()
        del scene.text
        return [each for each in texts if each.words]

    def _misplaced(self, texts):
        message = self.shell.messages.text.replace("\n", " ")
        lines = (self.shell.messages.bottom - self.shell.messages.top) // atlas.BODY_HEIGHT
        said, own = texts[:lines], texts[lines:]
        if " ".join(text.words for text in said) != message:
            yield f"{message} is not shown whole"
        for text in own:
            if text.right > self.shell.scene.width or text.top < FOOTER < text.top + 16:
                yield f"{text.words} runs into an edge"
        for one, other in combinations(own, 2):
            is_beside = one.right <= other.left or other.right <= one.left
            if not is_beside and abs(one.top - other.top) < atlas.BODY_HEIGHT - 1:
                yield f"{one.words} overlaps {other.words}"

    def _missing_letters(self, texts):
        data, at, listed = self.shell.scene.atlas.data, atlas.BODY_TABLE, set()
        while code := data[at] | data[at + 1] << 8:
            listed, at = listed | {chr(code)}, at + 4
        for text in texts:
            for letter in set(re.sub("[ -~]", "", text.words)) - listed:
                yield f"{letter} has no glyph"

    def _faint(self):
        """Letters, and the ranks and suits of playing cards, against the box that each lies on."""
        data, boxes = self.shell.scene.atlas.data, []
        icons = atlas.ICONS + data[atlas.ICONS] + (data[atlas.ICONS + 1] << 8)
        is_type = self.screen.sheet in (atlas.LARGE_TYPE, CARDS)
        pairs = set()
        for left, top, right, bottom, colour, mask, _ in each_shape(self.shell.scene.shapes):
            x, y = (left + right) // 2, (top + bottom) // 2
            if not mask:
                boxes.append((range(left, right), range(top, bottom), colour))
            elif mask < icons or mask >= (atlas.SHEET if is_type else atlas.BODY_TABLE):
                under = [paper for xs, ys, paper in boxes if x in xs and y in ys]
                pairs |= {(colour, paper) for paper in under[-1:]}
        for ink, paper in pairs:
            if contrast(ink, paper) < LEAST_CONTRAST:
                yield f"{ink:04x} on {paper:04x} has a contrast of {contrast(ink, paper):.1f}"

    def _crowded(self):
        """A warning can come at any moment, and takes the place of any other message."""
        shapes = self.shell.scene.shapes
        free = len(shapes) // RECORD - LAYERS - 1 - len(list(each_shape(shapes)))
        free += _letters(self.shell.messages.text)
        if free <= max(_letters(tr(each)) for each in WARNINGS):
            yield f"{LANGUAGE.code} has no shapes left for a warning"


def _letters(text):
    return len("".join(text.split()))
