"""Halves some pixels in place, with the board's viper."""

import json
import sys

from pocketdeck.hardware.halved import halve

with open(sys.argv[1], "rb") as file:
    pixels = bytearray(file.read())
width, rows = int(sys.argv[2]), int(sys.argv[3])
halve(pixels, pixels, width, rows)
print(json.dumps(pixels[: 2 * width * rows].hex()))
