"""Hack Club Sprig

Nothing to wire. Installing MicroPython replaces the Sprig's own firmware and games. The left-hand
buttons are the pad. On the right, L is A, K is B, I is X and J is Y. The picture is at half size.
The Sprig is silent, because its speaker is on I2S, and it has no battery gauge. Some have a Pico W,
which cannot see USB power either, so the top of each menu always shows a question mark.
"""

CONTROLLER = "st7735"
WIDTH = 160
HEIGHT = 128
INCHES = 1.8
ROTATION = 90

SPI = 0
SCK = 18
MOSI = 19
CS = 20
DC = 22
RESET = 26
BACKLIGHT = 17

BUTTONS = {"up": 5, "down": 7, "left": 6, "right": 8, "a": 15, "b": 14, "x": 12, "y": 13}
# The amplifier's three inputs must not float, and the card slot must keep off the shared SPI.
HOLD = {9: 0, 10: 0, 11: 0, 21: 1}
BUILT_IN = ["display", "buttons", "battery"]
USB_PIN = 24
