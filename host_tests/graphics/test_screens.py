"""Every screen, pinned. `make record` accepts what is drawn now."""

import pytest
from PIL import Image

from pocketdeck.graphics.atlas import BODY_HEIGHT
from pocketdeck.shell.layout import FOOTER
from pocketdeck.shell.widgets.menu import Menu
from pocketdeck_host.commands.cli import main
from pocketdeck_host.gallery.tour import tour, troubles
from support.handheld import Handheld
from support.screens import screen_names


class Inspected(Handheld):
    """Checks each screen as it is shot."""

    def __init__(self, width):
        self.faults, self.names = set(), set()
        super().__init__(width=width, drawn=True)
        self.shell.scene.overflowed = lambda text, excess: self.faults.add(f"{text} overflows")

    def shoot(self, name):
        super().shoot(name)
        self.names.add(self.screen.name)
        updated = bytes(self.device.display.pixels)
        boxes = self._text_boxes()
        if updated != self.device.display.pixels:
            self.faults.add(f"{name} differs when it is drawn afresh")
        if isinstance(self.screen, Menu):
            boxes.pop(self.screen.items[self.screen.index].label)  # The chosen row must be drawn.
        self.faults |= {
            f"{text} runs into an edge in {name}"
            for text, (right, y) in boxes.items()
            if right > self.shell.scene.width
            or (y < FOOTER < y + BODY_HEIGHT - 1 and text not in self["message"])
        }

    def _text_boxes(self):
        scene, boxes = self.shell.scene, {}

        def text(words, x, y, *rest):
            right = type(scene).text(scene, words, x, y, *rest)
            boxes[str(words)] = right, y
            return right

        scene.text = text
        self.shell.redraw()
        self.shell.draw()
        del scene.text
        return boxes


@pytest.mark.parametrize(("width", "palette"), [(240, "original"), (320, "signs")])
def test_every_screen_is_toured_fits_and_is_as_recorded(width, palette, pins, request):
    toured = Inspected(width)
    tour(toured, palette)
    troubles(toured)
    assert toured.faults == set()
    assert screen_names() == toured.names

    pins.records |= request.config.getoption("--record")
    assert [fault for each in toured.pictures.items() if (fault := pins.fault(*each))] == []
    unused = [path for path in pins.folder.glob(f"{width}/*") if path.stem not in toured.pictures]
    for path in unused if pins.records else ():
        path.unlink()
    assert pins.records or not unused


def test_text_that_overflows_its_box_is_caught():
    handheld = Inspected(240)
    handheld.screen.items[0].label = "A label much too long for its row"
    handheld.shell.draw()
    assert "A label much too long for its row overflows" in handheld.faults


def test_a_cursor_move_sends_only_the_two_cards(handheld):
    handheld.do("start set timed", "wait 3100")
    before = handheld.device.display.pixels_sent
    assert handheld.do("press right").device.display.pixels_sent - before == 2 * 60 * 67


def test_the_screens_command_records_the_animation(tmp_path):
    assert main(["screens", "--animation", "--out", str(tmp_path)]) == 0
    with Image.open(tmp_path / "pocketdeck.gif") as animation:
        assert (animation.size, animation.n_frames > 30) == ((240, 240), True)


@pytest.mark.slow
def test_the_screens_command_draws_a_sheet_for_each_size_and_palette(tmp_path):
    assert main(["screens", "--out", str(tmp_path)]) == 0
    assert len({path.read_bytes() for path in tmp_path.iterdir()}) == 6
