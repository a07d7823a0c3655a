"""RP2040-PiZero + Waveshare GamePi13

Push the GamePi13 onto the header of a Waveshare RP2040-PiZero, and use the plain Pico build of
MicroPython. Start, Select and the shoulder buttons do nothing. A new screen takes a tenth of a
second, because an owner found streaks at any clock above the maker's 10 MHz.
"""

CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 240
INCHES = 1.3
INVERT = True
TUNING = {0xB7: [0x35], 0xBB: [0x19]}

SPI = 1
SPI_HZ = 10_000_000
SCK = 10
MOSI = 11
CS = 8
DC = 25
RESET = 27
BACKLIGHT = 7

BUTTONS = {"up": 15, "down": 6, "left": 16, "right": 13, "a": 21, "b": 20, "x": 5, "y": 9}
PIEZO = 18
BUILT_IN = ["chip", "display", "buttons", "piezo"]
