"""Cuts the heap's start into scraps, and prints what becomes of them when they are skipped."""

import gc
import json

from pocketdeck.hardware.system import System
from pocketdeck.shell.heap import Heap


def objects_taken(most_bytes):
    gc.collect()
    before = gc.mem_alloc()
    System().skip_the_scraps(512, most_bytes)
    return (gc.mem_alloc() - before) // 32  # An object takes twice the board's 16 bytes.


def is_next_object_beyond(last_kept):
    heap.measure()
    heap.note_a_save()
    heap.between_steps()
    return id(object()) > id(last_kept)


heap, kept = Heap(System()), [None] * 1000
gc.collect()
for index in range(len(kept)):
    kept[index] = (None,) * 30  # Its scrap could hold the frame of a call.
for index in range(0, len(kept), 2):
    kept[index] = None
print(json.dumps([objects_taken(1600) - objects_taken(0), is_next_object_beyond(kept[-3])]))
