"""Prints whether there is room in an empty heap, in one full of garbage, and after a collection."""

import gc
import json

from pocketdeck.hardware.system import System

system = System()
gc.collect()
piece = gc.mem_free() // 8
at_first = system.has_room(piece)
while gc.mem_free() > piece // 2:
    bytes(500)
when_full, still_collects = system.has_room(piece), gc.isenabled()
gc.collect()
print(json.dumps([at_first, when_full, still_collects, system.has_room(piece)]))
