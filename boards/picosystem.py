"""Pimoroni PicoSystem

Nothing to wire. Hold X at power-on for the bootloader. Use the plain Pico build of MicroPython,
never the Pico W one; it replaces Pimoroni's firmware and files.
"""

CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 240
INCHES = 1.54
ROTATION = 0
INVERT = True
TUNING = {0xB7: [0x14], 0xBB: [0x25]}

SPI = 0
SPI_HZ = 62_500_000
SCK = 6
MOSI = 7
CS = 5
DC = 9
RESET = 4
BACKLIGHT = 12

BUTTONS = {"up": 23, "down": 20, "left": 22, "right": 21, "a": 18, "b": 19, "x": 17, "y": 16}
PIEZO = 11
BUILT_IN = ["display", "buttons", "piezo", "battery"]

BATTERY = "lipo"
BATTERY_PIN = 26
USB_PIN = 2
