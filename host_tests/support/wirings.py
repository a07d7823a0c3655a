"""The boards, typed from their makers' pin tables and never read from `boards/`."""

from pocketdeck_host.emulation.panel import Glass
from pocketdeck_host.emulation.wiring import Wiring

KEYS = ("up", "down", "left", "right", "a", "b", "x", "y")


def _wiring(glass, spi, control, buttons, battery, usb):
    return Wiring(glass, *spi, *control, dict(zip(KEYS, buttons, strict=True)), battery, usb)


_PICOPAD = ((0, 18, 19), (21, 17, 20, 16), (4, 5, 3, 2, 7, 6, 9, 8), 29, 24)

WIRINGS = {
    "waveshare_lcd_1_3": _wiring(
        Glass("st7789", rows=240, quarter_turns=1, inverts=True),
        (1, 10, 11), (9, 8, 12, 13), (2, 18, 16, 20, 15, 17, 19, 21), 29, 24,
    ),
    "picosystem": _wiring(
        Glass("st7789", rows=240, quarter_turns=0, inverts=True),
        (0, 6, 7), (5, 9, 4, 12), (23, 20, 22, 21, 18, 19, 17, 16), 26, 2,
    ),
    "picopad": _wiring(Glass("st7789", rows=320, quarter_turns=1, inverts=True), *_PICOPAD),
    "breadboard_ili9341": _wiring(
        Glass("ili9341", rows=320, quarter_turns=1, inverts=False, swaps_red_and_blue=True),
        *_PICOPAD,
    ),
    "breadboard_st7789": _wiring(
        Glass("st7789", rows=240, quarter_turns=0, inverts=True),
        (0, 18, 19), (None, 17, 20, 16), *_PICOPAD[2:],
    ),
    "pico_display_2": _wiring(
        Glass("st7789", rows=320, quarter_turns=1, inverts=True),
        (0, 18, 19), (17, 16, None, 20), (2, 3, 4, 5, 12, 13, 14, 15), 29, 24,
    ),
    "waveshare_lcd_2": _wiring(
        Glass("st7789", rows=320, quarter_turns=1, inverts=True),
        (1, 10, 11), (9, 8, 12, 13), (4, 5, 6, 7, 15, 17, 2, 3), 29, 24,
    ),
}  # fmt: skip
ACTIVE_LOW_LEDS = {"picopad": (22,), "pico_display_2": (6, 7, 8)}
PIEZOS = {"waveshare_lcd_1_3": 14, "picosystem": 11, "picopad": 15, "breadboard_ili9341": 15}
PIEZOS |= {"breadboard_st7789": 15, "pico_display_2": 22, "waveshare_lcd_2": 14}
UPRIGHT_MADCTL = {
    "waveshare_lcd_1_3": 0x70,
    "picosystem": 0x00,
    "picopad": 0x60,
    "breadboard_ili9341": 0x28,
    "breadboard_st7789": 0x00,
    "pico_display_2": 0x70,
    "waveshare_lcd_2": 0x70,
}
