import json

import pytest

from pocketdeck.saving import save_format
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.build import build
from pocketdeck_host.emulation.handheld import EmulatedHandheld, flash_with
from support.wirings import WIRINGS


class Emulated(EmulatedHandheld):
    def __init__(self, micropython, board="waveshare_lcd_1_3", change=None):
        """The output of `build`, after `change` has had its way with the files."""
        files = build(load_board(board))
        if change:
            change(files)
        self._micropython = micropython
        super().__init__(WIRINGS[board], flash_with(micropython, files))

    def tap(self, *keys):
        """Each key, once the screen has answered the one before."""
        for key in keys:
            seen = len(self.panel.updates)
            self.press(key)
            self.run_until(lambda seen=seen: len(self.panel.updates) > seen, 1000)
            self.run(30)

    def saved(self, part):
        files = self.files(self._micropython)
        copies = [save_format.unpack(files[name]) for name in files if name[:-2] == f"saves/{part}"]
        return json.loads(max(copies)[2]) if copies else None


@pytest.fixture
def emulated():
    return Emulated
