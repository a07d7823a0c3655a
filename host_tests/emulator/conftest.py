from dataclasses import replace

import pytest

from pocketdeck_host.boards.files import load_board
from pocketdeck_host.emulation.handheld import EmulatedHandheld, flash_with
from pocketdeck_host.toolchain.build import build
from support.wirings import WIRINGS


class Emulated(EmulatedHandheld):
    def __init__(self, micropython, board="waveshare_lcd_1_3", change=None, **rewired):
        """The output of `build`, after `change` has had its way with the files."""
        files = build(replace(load_board(board), **rewired))
        if change:
            change(files)
        self._micropython = micropython
        super().__init__(replace(WIRINGS[board], **rewired), flash_with(micropython, files))

    def files(self, micropython=None):
        return super().files(micropython or self._micropython)


@pytest.fixture
def emulated():
    return Emulated
