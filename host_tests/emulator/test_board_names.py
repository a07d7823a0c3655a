"""The list by which a build judges imports is the emulated chip's own."""

import json

import pytest

from pocketdeck_host.emulation.handheld import EmulatedHandheld, flash_with
from pocketdeck_host.toolchain.imports import board_names
from support.wirings import WIRINGS

PROGRAM = """
import json, os
found = {}
for name in %r:
    module, _, kind = name.partition(".")
    thing = getattr(__import__(module), kind) if kind else __import__(module)
    found[name] = [each for each in dir(thing) if each[0] != "_"]
with open("draft", "w") as file:
    json.dump(found, file)
os.rename("draft", "found")
"""


@pytest.mark.emulator
def test_every_listed_name_is_on_the_chip(micropython):
    files = {"main.py": (PROGRAM % list(board_names())).encode()}
    chip = EmulatedHandheld(WIRINGS["picopad"], flash_with(micropython, files), quick=True)
    chip.run_until(lambda: "found" in chip.files(micropython), 20_000, 250)
    found = json.loads(chip.files(micropython)["found"])
    assert {name: listed - set(found[name]) for name, listed in board_names().items()} == {
        name: set() for name in found
    }
