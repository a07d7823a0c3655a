"""The real driver against the strict model of the panel."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from PIL import ImageOps

from pocketdeck.hardware.lcd import Lcd
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.boards.firmware import firmware_values
from pocketdeck_host.emulation import panel as model
from pocketdeck_host.emulation.panel import BrokenRuleError, Panel
from pocketdeck_host.gallery.driver import Driver
from pocketdeck_host.portable.fakes import FakeDevice
from pocketdeck_host.portable.painter import paint
from pocketdeck_host.portable.player import Player
from pocketdeck_host.replaying.replay import new_player, screenshot
from pocketdeck_host.replaying.system import LaptopSystem
from support.wirings import UPRIGHT_MADCTL, WIRINGS

WAVESHARE = "waveshare_lcd_1_3"
TEST_CARD = "press up a down down down a"


class Bus:
    """Reads a buffer only as its transfer ends, so a driver that reuses it too soon is caught."""

    def __init__(self, panel, mode=0):
        self._panel, self._mode, self._sending = panel, mode, None
        panel.bytes_in_flight = lambda: self._sending is not None

    def write(self, data):
        assert self._sending is None
        self.start(data, len(data))
        self.wait()

    def start(self, buffer, length):
        self.wait()
        self._panel.check_clock(self._mode, 62_500_000)
        self._sending = memoryview(buffer)[:length]

    def wait(self):
        sending, self._sending = self._sending, None
        if sending is not None:
            self._panel.receive(bytes(sending))


class Rig(Driver):
    def __init__(self, name=WAVESHARE, glass=None, bus=Bus, start_ms=0, **changes):
        board = replace(load_board(name), **changes)
        device = FakeDevice(board.width, system=LaptopSystem(), start_ms=start_ms)
        self.ms = 0
        self.panel = panel = Panel(glass or WIRINGS[name].glass, lambda: self.ms)
        self.bus = bus(panel)
        panel.set_reset(False)
        self.sleep(1)
        panel.set_reset(True)
        self.lcd = device.display = Lcd(
            SimpleNamespace(**firmware_values(board)),
            self.bus,
            panel.set_select,
            panel.set_data,
            (start_ms + self.ms) % 2**30,
            SimpleNamespace(set=lambda percent: panel.set_backlight(percent > 0)),
            SimpleNamespace(now=lambda: (start_ms + self.ms) % 2**30, sleep=self.sleep),
            paint,
        )
        device.buttons.missing = board.missing_keys
        super().__init__(Player(device))

    def sleep(self, ms):
        self.ms += ms


def on_the_laptop(width, *lines):
    driver = Driver(new_player(width))
    driver.do(*lines)
    return screenshot(driver.player)


@pytest.mark.parametrize("name", [name for name in WIRINGS if not load_board(name).is_halved])
def test_each_board_shows_the_laptops_pixels(name):
    rig = Rig(name)
    lines = ("start set classic", "press a right down a x", "start pyramid", "press x up a b")
    rig.do(*lines)
    assert rig.panel.settings[model.MADCTL] == bytes([UPRIGHT_MADCTL[name]])
    assert rig.panel.picture() == on_the_laptop(load_board(name), *lines)


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("name", [WAVESHARE, "picopad", "breadboard_ili9341"])
def test_every_rotation_is_upright_and_unshifted(name, turns):
    glass = replace(WIRINGS[name].glass, quarter_turns=turns)
    width, height = (glass.rows, 240) if turns % 2 else (240, glass.rows)
    rig = Rig(name, glass, rotation=90 * turns, width=width, height=height)
    rig.do(TEST_CARD)
    assert rig.panel.picture() == ImageOps.pad(on_the_laptop(width, TEST_CARD), (width, height))


@pytest.mark.parametrize("turns", range(4))
def test_mirror_mirrors_the_picture_left_to_right(turns):
    glass = replace(WIRINGS[WAVESHARE].glass, quarter_turns=turns)
    rig = Rig(glass=glass, rotation=90 * turns, mirror=True)
    assert rig.panel.picture() == ImageOps.mirror(on_the_laptop(240))


@pytest.mark.parametrize(
    ("clone", "cure"),
    [({"inverts": False}, {"invert": False}), ({"swaps_red_and_blue": True}, {"bgr": True})],
)
def test_a_clones_wrong_colours_show_and_one_setting_mends_them(clone, cure):
    glass = replace(WIRINGS[WAVESHARE].glass, **clone)
    assert (
        Rig(glass=glass).panel.picture()
        != on_the_laptop(240)
        == Rig(glass=glass, **cure).panel.picture()
    )


@pytest.mark.parametrize("start_ms", [0, 2**30 - 200])
def test_sleeping_and_waking_at_once_keeps_the_waits_and_the_picture(start_ms):
    rig = Rig(start_ms=start_ms)
    for _ in range(2):
        rig.lcd.sleep()
        assert (rig.panel.is_awake, rig.panel.backlight) == (False, False)
        rig.lcd.wake()
    assert rig.panel.picture() == on_the_laptop(240)


def test_waking_takes_under_150_ms():
    rig = Rig()
    rig.lcd.sleep()
    rig.sleep(1000)
    began = rig.ms
    rig.lcd.wake()
    assert rig.panel.is_visible
    assert rig.ms - began < 150


def test_a_panel_painted_in_its_sleep_is_roused_for_that_and_stays_dark():
    rig = Rig()
    rig.lcd.sleep()
    rig.do("press down")
    assert (rig.panel.is_awake, rig.panel.backlight) == (False, False)
    rig.lcd.wake()
    assert rig.panel.picture() == on_the_laptop(240, "press down")


class TestTheModelFails:
    @pytest.mark.parametrize(
        ("steps", "fault"),
        [
            ("reset 6 COLMOD", "3A came 6.0 ms into a 120 ms wait"),
            ("reset 119 SLPOUT", "11 came 119.0 ms into a 120 ms wait"),
            ("SWRESET 6 CASET", "2A came 6.0 ms into a 120 ms wait"),
            ("reset 120 RAMWR", "2C came in sleep"),
            ("reset 120 DISPON", "29 came in sleep"),
            ("reset 120 light", "backlight went on while the panel was asleep"),
            ("reset 120 SLPOUT 4 CASET", "2A came 4.0 ms into a 5 ms wait"),
            ("reset 120 SLPOUT 20 MADCTL", "36 came 20.0 ms into a 120 ms wait"),
            ("reset 120 SLPOUT 119 DISPON", "29 came 119.0 ms into a 120 ms wait"),
            ("reset 120 SLPOUT 6 light", "backlight came 6.0 ms into a 120 ms wait"),
            ("reset 120 SLPOUT 119 SLPIN", "10 came 119.0 ms into a 120 ms wait"),
            ("reset 120 SLPOUT 120 SLPIN 119 SLPOUT", "11 came 119.0 ms into a 120 ms wait"),
            ("reset 120 SLPOUT 120 reset 6 NORON", "13 came 6.0 ms into a 120 ms wait"),
            ("SLPOUT", "before any reset"),
            ("glitch", "under 10 us"),
        ],
    )
    def test_on_a_step_out_of_the_safe_order(self, steps, fault):
        ms = [0]
        panel = Panel(WIRINGS[WAVESHARE].glass, lambda: ms[0])
        panel.set_select(False)

        def take(step):
            if step.isdigit():
                ms[0] += int(step)
            elif step in ("reset", "glitch"):
                panel.set_reset(False)
                ms[0] += step == "reset"
                panel.set_reset(True)
            elif step == "light":
                panel.set_backlight(True)
            else:
                panel.receive(bytes([getattr(model, step)]))

        *sound, last = steps.split()
        for step in sound:
            take(step)
        with pytest.raises(BrokenRuleError, match=fault):
            take(last)

    def test_on_mode_0_with_no_cs(self):
        panel = Panel(WIRINGS[WAVESHARE].glass, lambda: 0, has_select=False)
        with pytest.raises(BrokenRuleError, match="takes only 3"):
            panel.check_clock(0, 1e6)

    @pytest.mark.parametrize("mode", [1, 2])
    def test_on_a_wrong_spi_mode(self, mode):
        with pytest.raises(BrokenRuleError, match=f"SPI mode {mode}"):
            Rig(bus=lambda panel: Bus(panel, mode))

    @pytest.mark.parametrize("window", [(0, 0, 321, 240), (0, 0, 240, 241), (9, 0, 5, 240)])
    def test_on_a_window_out_of_range(self, window):
        with pytest.raises(BrokenRuleError, match="out of range"):
            Rig().lcd.open_window(*window)

    @pytest.mark.parametrize(("pin", "level"), [("set_data", False), ("set_select", True)])
    def test_on_dc_or_cs_moving_with_bytes_in_flight(self, pin, level):
        rig = Rig()
        rig.lcd.open_window(0, 0, 2, 2)
        rig.bus.start(bytes(8), 8)
        with pytest.raises(BrokenRuleError, match="in flight"):
            getattr(rig.panel, pin)(level)

    def test_on_lighting_memory_that_was_never_filled(self):
        with pytest.raises(BrokenRuleError, match="never filled"):
            Rig(offset=(80, 0))

    def test_on_pixels_in_the_18_bit_mode_that_reset_leaves(self):
        with pytest.raises(BrokenRuleError, match="18-bit"):
            Rig(tuning={model.COLMOD: [0x66]})

    def test_on_a_pixel_cleared_and_painted_again(self):
        rig = Rig()
        for colour in (b"\0\0", b"\xff\xff"):
            rig.lcd.open_window(0, 0, 1, 1)
            rig.bus.write(colour)
        with pytest.raises(BrokenRuleError, match="flickers"):
            rig.lcd.finish()
