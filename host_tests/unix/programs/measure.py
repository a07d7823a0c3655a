"""Prints the width of each argument."""

import sys

from pocketdeck.graphics.scene import Scene
from pocketdeck_host.portable.fakes import FakeDevice

scene = Scene(FakeDevice(240, None).display)
for text in sys.argv[1:]:
    print(scene.measure(text))
