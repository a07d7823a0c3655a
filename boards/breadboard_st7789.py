"""Pico + seven-pin 1.3" ST7789 module

This is the module marked GND, VCC, SCL, SDA, RES, DC and BLK. Despite those names it speaks SPI:
SCL is SCK and SDA is MOSI. It has no CS pin. Power it from 3V3. Each of the eight buttons goes
between its pin and ground, and so does a passive piezo.
"""

CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 240
INCHES = 1.3
ROTATION = 0  # With the module's pins along the top.
INVERT = True

SPI = 0
SPI_HZ = 31_250_000  # Short wires may take 62_500_000, which draws faster.
SCK = 18
MOSI = 19
CS = None
DC = 17
RESET = 20
BACKLIGHT = 16

BUTTONS = {"up": 4, "down": 5, "left": 3, "right": 2, "a": 7, "b": 6, "x": 9, "y": 8}
PIEZO = 15

BATTERY = "aaa"
BATTERY_PIN = 29
BATTERY_DROP_MV = 300  # The Schottky diode between the cells and VSYS.
USB_PIN = 24
