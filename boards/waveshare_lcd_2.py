"""Pico + Waveshare Pico-LCD-2

The display's keys 0 to 3 are A, B, X and Y. Add four more buttons for the pad, each between its pin
and ground. The display covers the Pico's header, so solder to the top of the Pico's pins, or put
both on an expander. For sound, add a passive piezo between GP14 and ground.
"""

CONTROLLER = "st7789"
WIDTH = 320
HEIGHT = 240
INCHES = 2.0
ROTATION = 90
INVERT = True
REVERSE_REFRESH = True
TUNING = {0xB7: [0x35], 0xBB: [0x19]}

SPI = 1
SPI_HZ = 62_500_000
SCK = 10
MOSI = 11
CS = 9
DC = 8
RESET = 12
BACKLIGHT = 13

BUTTONS = {"up": 4, "down": 5, "left": 6, "right": 7, "a": 15, "b": 17, "x": 2, "y": 3}
PIEZO = 14
BUILT_IN = ["display", "a", "b", "x", "y"]
SOLDERING = True

BATTERY = "aaa"
BATTERY_PIN = 29
BATTERY_DROP_MV = 300  # The Schottky diode between the cells and VSYS.
USB_PIN = 24
