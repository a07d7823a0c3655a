"""Pico + Pimoroni Pico Display Pack 2.0

The display has the buttons A, B, X and Y. Add four more for the pad, each between its pin and
ground. The display covers the Pico's header, so solder to the top of the Pico's pins, or put both
on an expander. For sound, add a passive piezo between GP22 and ground.
"""

CONTROLLER = "st7789"
WIDTH = 320
HEIGHT = 240
INCHES = 2.0
ROTATION = 90
INVERT = True
REVERSE_REFRESH = True
TUNING = {
    0xB7: [0x35],
    0xBB: [0x1F],
    0xD6: [0xA1],
    0xE0: [0xD0, 0x08, 0x11, 0x08, 0x0C, 0x15, 0x39, 0x33, 0x50, 0x36, 0x13, 0x14, 0x29, 0x2D],
    0xE1: [0xD0, 0x08, 0x10, 0x08, 0x06, 0x06, 0x39, 0x44, 0x51, 0x0B, 0x16, 0x14, 0x2F, 0x31],
}

SPI = 0
SPI_HZ = 62_500_000
SCK = 18
MOSI = 19
CS = 17
DC = 16
RESET = None
BACKLIGHT = 20

BUTTONS = {"up": 2, "down": 3, "left": 4, "right": 5, "a": 12, "b": 13, "x": 14, "y": 15}
PIEZO = 22
HOLD = {6: 1, 7: 1, 8: 1}  # The RGB LED, whose colours light when their pins are low.
BUILT_IN = ["display", "a", "b", "x", "y"]
SOLDERING = True

BATTERY = "aaa"
BATTERY_PIN = 29
BATTERY_DROP_MV = 300  # The Schottky diode between the cells and VSYS.
USB_PIN = 24
