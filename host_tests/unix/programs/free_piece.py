"""Prints how far the first free piece is from a second one, and from an object made after both."""

import gc
import json

from pocketdeck.hardware.system import first_free_piece


def distances():
    first, second = first_free_piece(8000), first_free_piece(8000)
    return second - first, id((None,) * 2000) - first


gc.collect()
print(json.dumps(distances()))
