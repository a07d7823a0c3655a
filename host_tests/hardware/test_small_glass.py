"""Any glass shows the largest picture that fits, and an ST7735's owner can find its offset."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest
from PIL import Image, ImageChops

from pocketdeck.graphics.atlas import ENTRY, SHEET
from pocketdeck.solitaire.screens.faces import MEDIUM_RANKS, SMALL_RANKS, TUCKED_SUITS
from pocketdeck_host.assets import playing_cards
from pocketdeck_host.boards.board import picture_on
from pocketdeck_host.emulation.panel import Glass
from pocketdeck_host.replaying.pictures import halved, picture
from pocketdeck_host.replaying.replay import screenshot
from support.halving import halve
from support.playing import laptop_like, on_both
from support.wirings import WIRINGS

MODULE = "breadboard_st7735"
WHITE = (255, 255, 255)
RANKS = 13 * ENTRY  # Each set of them is followed by its suits.


@pytest.mark.parametrize(
    ("glass", "shown"),
    [
        ((320, 240), (320, 240)),
        ((280, 240), (240, 240)),
        ((240, 280), (240, 240)),
        ((240, 135), (160, 120)),
        ((320, 172), (160, 120)),
        ((160, 128), (160, 120)),
        ((128, 160), (120, 120)),
        ((128, 128), (120, 120)),
    ],
)
def test_the_largest_picture_that_fits_is_chosen(glass, shown):
    assert picture_on(*glass) == shown


def ink_at_half_size(sprite, across, down):
    card = Image.new("L", (36, 26))
    card.paste(sprite.mask, (sprite.left + across, sprite.top + down))
    return card.reduce(2)


@pytest.mark.parametrize("first", [SMALL_RANKS + RANKS, MEDIUM_RANKS + RANKS, TUCKED_SUITS])
def test_a_covered_cards_suit_differs_from_the_other_of_its_colour_however_the_blocks_fall(first):
    clubs, diamonds, hearts, spades = playing_cards.sprites()[(first - SHEET) // ENTRY :][:4]
    for pair, across, down in product([(clubs, spades), (diamonds, hearts)], (0, 1), (0, 1)):
        difference = ImageChops.difference(*[ink_at_half_size(each, across, down) for each in pair])
        assert sum(difference.tobytes()) > 3 * 255  # Whole pixels. A usual club has two.


def test_the_laptop_shows_the_rounded_mean_of_each_block():
    whole, half = Random(1).randbytes(2 * 64 * 64), bytearray(2 * 32 * 32)
    halve(whole, half, 32, 32)
    assert halved(picture(whole, 64)) == picture(half, 32)


@pytest.mark.parametrize("turns", range(4))
def test_a_square_st7735_is_upright_and_centred_on_a_black_border(stand_in, turns):
    glass = Glass("st7735", 128, turns, False, columns=128, start=(2, 1), memory=(132, 132))
    chip = stand_in(MODULE, glass=glass, width=128, height=128, rotation=90 * turns)
    chip.boot()
    assert chip.panel.picture() == screenshot(laptop_like(chip).player)


def has_a_whole_border(chip):
    shown = chip.panel.picture()
    across = [(x, y) for x in range(shown.width) for y in (0, shown.height - 1)]
    down = [(x, y) for y in range(shown.height) for x in (0, shown.width - 1)]
    return {shown.getpixel(point) for point in across + down} == {WHITE}


def test_the_hardware_check_finds_an_unknown_modules_offset(stand_in):
    glass = replace(WIRINGS[MODULE].glass, start=(2, 1), memory=(132, 162))
    chip = stand_in(MODULE, glass=glass)
    laptop = laptop_like(chip)
    chip.panel._check_what_shows = lambda: None  # The owner sees noise, until the offset is found.
    chip.boot()
    on_both(chip, laptop, "choose Settings", "choose Hardware check")
    for key in ("right", "up", "left", "right", "down"):  # Up and Left meet the memory's edge.
        chip.press(key, 30, 300)
        assert not has_a_whole_border(chip)
    chip.press("down", 30, 300)
    assert has_a_whole_border(chip)
    assert chip.interpreter.display().glass[2:4] == [1, 2]

    chip.tap("b", "b")
    assert chip.panel.picture() == screenshot(laptop.do("press b").player)
    mended = stand_in(MODULE, glass=glass, offset=(1, 2))
    mended.boot()
    assert mended.panel.picture() == screenshot(laptop_like(mended).player)
