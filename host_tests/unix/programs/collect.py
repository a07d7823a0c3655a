"""Collects in a heap whose holes add up to more than is allowed between collections."""

import gc

from pocketdeck.hardware.system import System

kept = [bytearray(40) for _ in range(4000)]
for index in range(0, len(kept), 2):
    kept[index] = None
gc.threshold(14_000)
System().collect()
print(len(kept))
