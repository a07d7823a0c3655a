import shutil

import pytest

from emulator.pico2 import JAVASCRIPT, EmulatedPico2
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.commands.cli import main
from pocketdeck_host.install.uf2 import read_micropython
from pocketdeck_host.replaying.replay import screenshot
from support.playing import laptop_like, play_every_game
from support.wirings import WIRINGS

pytestmark = pytest.mark.emulator
RP2350JS = JAVASCRIPT / "node_modules" / "rp2350js"


@pytest.fixture
def pico_2(pico_2_uf2_path, tmp_path):
    node = shutil.which("node")
    if not (node and RP2350JS.is_dir()):
        pytest.skip("the emulated Pico 2 needs Node.js, and `npm ci` in host_tests/javascript")
    made = []

    def switch_on(board):
        joined = tmp_path / "pocketdeck.uf2"
        arguments = ["--board", board, "--micropython", str(pico_2_uf2_path), "--out", str(joined)]
        assert main(["uf2", *arguments]) == 0
        pins = [pin for _, pin in load_board(board).button_pins()]
        micropython = read_micropython(pico_2_uf2_path)
        made.append(EmulatedPico2(node, WIRINGS[board], pins, joined, micropython))
        return made[-1]

    yield switch_on
    for chip in made:
        chip.switch_off()


@pytest.mark.parametrize("board", ["waveshare_lcd_1_3", "pico_display_2"])  # SPI 1, and SPI 0.
def test_the_joined_uf2_plays_every_game_with_the_laptops_pixels(pico_2, board):
    chip = pico_2(board)
    play_every_game(chip)
    assert chip.spi_hertz == 62_500_000


def test_the_gauge_reads_the_battery(pico_2):
    chip = pico_2("waveshare_lcd_1_3")
    chip.supply(3.75 - 0.3, usb=False)
    chip.boot()
    laptop = laptop_like(chip)
    battery = laptop.device.battery
    battery.chemistry, battery.usb, battery.level_mv = "aaa", False, 3750
    assert chip.panel.picture() == screenshot(laptop.do("wait 5000").player)
