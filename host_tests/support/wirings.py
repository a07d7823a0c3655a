"""The boards, typed from their makers' pin tables and never read from `boards/`."""

from pocketdeck_host.emulation.panel import Glass
from pocketdeck_host.emulation.wiring import Wiring

KEYS = ("up", "down", "left", "right", "a", "b", "x", "y")


def _wiring(glass, spi, control, buttons, battery, usb):
    return Wiring(glass, *spi, *control, dict(zip(KEYS, buttons, strict=False)), battery, usb)


_PICOPAD = ((0, 18, 19), (21, 17, 20, 16), (4, 5, 3, 2, 7, 6, 9, 8), 29, 24)
_ST7735 = Glass("st7735", 160, quarter_turns=1, inverts=False, columns=128, memory=(128, 160))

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
    "sprig": _wiring(
        _ST7735, (0, 18, 19), (20, 22, 26, 17), (5, 7, 6, 8, 15, 14, 12, 13), None, 24,
    ),
    "breadboard_st7735": _wiring(_ST7735, *_PICOPAD),
    "picoboy_color": _wiring(
        Glass("st7789", rows=280, quarter_turns=2, inverts=True, start=(0, 20)),
        (0, 18, 19), (10, 8, 9, 26), (4, 2, 3, 1, 27, 28), None, None,
    ),
    "waveshare_lcd_1_14": _wiring(
        Glass("st7789", rows=240, quarter_turns=1, inverts=True, columns=135, start=(52, 40)),
        (1, 10, 11), (9, 8, 12, 13), (2, 18, 16, 20, 15, 17), 29, 24,
    ),
    "gamepi13": _wiring(
        Glass("st7789", rows=240, quarter_turns=0, inverts=True),
        (1, 10, 11), (8, 25, 27, 7), (15, 6, 16, 13, 21, 20, 5, 9), None, None,
    ),
}  # fmt: skip
ACTIVE_LOW_LEDS = {"picopad": (22,), "pico_display_2": (6, 7, 8)}
HELD_HIGH = ACTIVE_LOW_LEDS | {"sprig": (21,)}  # Its card slot's CS.
PIEZOS = {"waveshare_lcd_1_3": 14, "picosystem": 11, "picopad": 15, "breadboard_ili9341": 15}
PIEZOS |= {"breadboard_st7789": 15, "pico_display_2": 22, "waveshare_lcd_2": 14}
PIEZOS |= {"sprig": None, "breadboard_st7735": 15, "picoboy_color": 15}
PIEZOS |= {"waveshare_lcd_1_14": 14, "gamepi13": 18}
# 125 MHz over an even number. Any other board has the fastest, 62.5 MHz.
SLOWER_SPI = {"breadboard_st7789": 31_250_000, "breadboard_ili9341": 31_250_000}
SLOWER_SPI |= {"sprig": 12_500_000, "breadboard_st7735": 12_500_000}
SLOWER_SPI |= {"picoboy_color": 31_250_000, "gamepi13": 125_000_000 / 14}
UPRIGHT_MADCTL = {
    "sprig": 0x60,
    "breadboard_st7735": 0x60,
    "picoboy_color": 0xC0,
    "waveshare_lcd_1_14": 0x70,
    "gamepi13": 0x00,
    "waveshare_lcd_1_3": 0x70,
    "picosystem": 0x00,
    "picopad": 0x60,
    "breadboard_ili9341": 0x28,
    "breadboard_st7789": 0x00,
    "pico_display_2": 0x70,
    "waveshare_lcd_2": 0x70,
}
