"""PicoBoy Color

Nothing to wire. It has a stick and two buttons, so B+Down stands for X and B+Up for Y. Use the
plain Pico build of MicroPython. It takes two AAA cells, and has no battery gauge.
"""

CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 280
INCHES = 1.69
ROTATION = 180
INVERT = True

SPI = 0
SCK = 18
MOSI = 19
CS = 10
DC = 8
RESET = 9
BACKLIGHT = 26

# The stick's press is a second A.
BUTTONS = {"up": 4, "down": 2, "left": 3, "right": 1, "a": [27, 0], "b": 28}
PIEZO = 15
BUILT_IN = ["chip", "display", "buttons", "piezo", "battery"]
