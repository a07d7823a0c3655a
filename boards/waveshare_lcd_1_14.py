"""Pico + Waveshare Pico-LCD-1.14

Push the Pico onto the back of the display, with its USB socket at the end marked USB. This is the
version with a stick and two buttons, so B+Down stands for X and B+Up for Y. The picture is at half
size, and is only 17 mm across. For sound, add a passive piezo between GP14 and ground.
"""

CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 135
INCHES = 1.14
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

# The stick's press is a second A.
BUTTONS = {"up": 2, "down": 18, "left": 16, "right": 20, "a": [15, 3], "b": 17}
PIEZO = 14
BUILT_IN = ["display", "buttons"]

BATTERY = "aaa"
BATTERY_PIN = 29
BATTERY_DROP_MV = 300  # The Schottky diode between the cells and VSYS.
USB_PIN = 24
