"""Pico + 1.8" ST7735 module

Power the module from 3V3 and leave its card slot's pins free. Each of the eight buttons goes
between its pin and ground, and so does a passive piezo. The picture is at half size. These modules
differ in their offset and their colour order, so run the hardware check first.
"""

CONTROLLER = "st7735"
WIDTH = 160
HEIGHT = 128
INCHES = 1.8
ROTATION = 90

SPI = 0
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
