"""Pajenicko Picopad

Nothing to wire. Installing MicroPython replaces the Picopad's own loader.
"""

CONTROLLER = "st7789"
WIDTH = 320
HEIGHT = 240
INCHES = 2.0
ROTATION = 90
INVERT = True
TUNING = {0xB7: [0x14], 0xBB: [0x37]}

SPI = 0
SPI_HZ = 62_500_000
SCK = 18
MOSI = 19
CS = 21
DC = 17
RESET = 20
BACKLIGHT = 16

BUTTONS = {"up": 4, "down": 5, "left": 3, "right": 2, "a": 7, "b": 6, "x": 9, "y": 8}
PIEZO = 15
HOLD = {22: 1}  # The user LED, which lights when its pin is low.
BUILT_IN = ["display", "buttons", "piezo", "battery"]

BATTERY = "lipo"
BATTERY_PIN = 29
BATTERY_DROP_MV = 311
USB_PIN = 24
