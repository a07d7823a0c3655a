"""Pico + 2.4" or 2.8" ILI9341 module

Power the module from 3V3 and leave its MISO and touch pins free. Each button goes between its pin
and ground, and so does a passive piezo. Keep the SCK and MOSI wires short.
"""

CONTROLLER = "ili9341"
WIDTH = 320
HEIGHT = 240
INCHES = 2.8
ROTATION = 90
MIRROR = False
BGR = True
INVERT = False

SPI = 0
SPI_HZ = 31_250_000  # The ILI9341 is rated for 10 MHz, but most take this. Lower it on speckles.
SCK = 18
MOSI = 19
CS = 21
DC = 17
RESET = 20
BACKLIGHT = 16

BUTTONS = {"up": 4, "down": 5, "left": 3, "right": 2, "a": 7, "b": 6, "x": 9, "y": 8}
PIEZO = 15

BATTERY = "aaa"
BATTERY_PIN = 29
BATTERY_DROP_MV = 300  # The Schottky diode between the cells and VSYS.
USB_PIN = 24
