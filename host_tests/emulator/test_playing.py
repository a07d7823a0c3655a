import pytest

from pocketdeck.games.pyramid.rules import DEAL
from pocketdeck.shell.keys import NAMES
from pocketdeck_host.install.uf2 import read_micropython
from pocketdeck_host.portable.player import route, scripting
from pocketdeck_host.replay import screenshot
from support.handheld import Handheld, sets_in
from support.wirings import PIEZOS, WIRINGS

pytestmark = pytest.mark.emulator
SPI_HERTZ = {"breadboard_ili9341": 31_250_000}


def pick_on_both(chip, laptop, cards):
    for card in cards:
        keys = route(scripting(laptop["game"]), laptop.screen, card)
        chip.tap(*[NAMES[key.bit_length() - 1] for key in keys], "a")
        laptop.pick([card])


def play_both_games(chip, board):
    """The chip deals by its own chance, and the laptop follows with the same deal."""
    laptop = Handheld(width=320 if WIRINGS[board].glass.rows == 320 else 240, drawn=True)
    notes = []
    chip.chip.gpio[PIEZOS[board]].add_listener(lambda *change: notes.append(change))
    chip.boot()
    assert chip.panel.picture() == screenshot(laptop.player)
    assert chip.spi_hertz == SPI_HERTZ.get(board, 62_500_000)

    chip.tap("a", "a")
    chip.run_until(lambda: chip.saved("set-game"), 3000, 200)
    laptop.do(f"start set classic deal={chip.saved('set-game')['deal']}")
    pick_on_both(chip, laptop, sets_in(laptop["cards"])[0])
    chip.run(1000)  # The flash, and half of the clock's first second.
    assert laptop.do("wait 1100")["score"] == 5
    assert chip.panel.picture() == screenshot(laptop.player)
    assert len(notes) > 100
    assert chip.is_plain_low(PIEZOS[board])

    chip.tap("y", "up", "a", "down", "down", "a", "a")
    chip.run_until(lambda: chip.saved("pyramid-game"), 3000, 200)
    laptop.do(f"start pyramid deal={chip.saved('pyramid-game')['deal']}")
    while not laptop.screen.game.matches():
        chip.tap("x")
        laptop.make_moves([DEAL])
    pick_on_both(chip, laptop, laptop.cards_of(laptop.screen.game.matches()[0]))
    chip.run(400)
    assert laptop.do("wait 400")["score"] == 10
    assert chip.panel.picture() == screenshot(laptop.player)


@pytest.mark.parametrize("board", WIRINGS)
def test_both_games_play_with_the_laptops_pixels(emulated, micropython, board):
    play_both_games(emulated(micropython, board), board)


def test_a_pico_w_plays_them_too(emulated, pico_w_uf2_path):
    play_both_games(emulated(read_micropython(pico_w_uf2_path)), "waveshare_lcd_1_3")


def test_a_bouncing_press_counts_once_and_the_sticks_press_is_a(emulated, micropython):
    chip, laptop = emulated(micropython), Handheld(drawn=True)
    chip.boot()
    chip.run(50)
    for closed in (True, False):
        for flip in range(21):  # More edges than MicroPython's queue of interrupts holds.
            chip.set_switch("down", closed == (flip % 2 == 0))
            chip.run(0.45)
        chip.run(30)
    chip.chip.gpio[3].set_input_value(False)
    chip.run(20)
    chip.chip.gpio[3].release_input()
    chip.run(400)
    assert chip.panel.picture() == screenshot(laptop.do("press down a").player)
