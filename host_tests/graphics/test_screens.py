"""Every screen, pinned. `make record` accepts what is drawn now."""

import pytest
from PIL import Image

from pocketdeck_host.commands.cli import main
from pocketdeck_host.gallery.tour import tour, troubles
from support.inspected import Inspected
from support.screens import screen_names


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
