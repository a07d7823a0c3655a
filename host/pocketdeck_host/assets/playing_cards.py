"""Ranks, suits and the redeal arrow, each placed for a card 32 wide. Smaller ones are for 22."""

import math

from PIL import Image

from pocketdeck_host.assets.sprites import Canvas, Sprite, lettering

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_RANK_WIDTH = 17
_MEDIUM_WIDTH = 11
# Smooth type cannot be read at seven pixels, so these are drawn dot by dot, a row to a word. They
# are wide, so that their gaps still show at half size.
_SMALL_RANKS = (
    "...##... ..####.. .##..##. .##..##. ######## ##....## ##....##",
    ".######. ##....## ......## ....###. ..###... ###..... ########",
    "#######. ......## ......## ...####. ......## ......## #######.",
    "##...##. ##...##. ##...##. ##...##. ######## .....##. .....##.",
    "######## ##...... ##...... #######. ......## ......## #######.",
    "..####.. .##..... ##...... #######. ##....## ##....## .######.",
    "######## ......## .....##. ....##.. ...##... ..##.... ..##....",
    ".######. ##....## ###..### .######. ###..### ##....## .######.",
    ".######. ##....## ##....## .####### ......## .....##. ..####..",
    "##...####. ##..##..## ##..##..## ##..##..## ##..##..## ##..##..## ##...####.",
    ".....##. .....##. .....##. .....##. .....##. ##...##. .#####..",
    ".#####.. ##...##. ##...##. ##...##. ##..###. .######. ......##",
    "##....## ##..###. #####... ####.... #####... ##..###. ##....##",
)
_SMALL_SUITS = (
    "...###... ...###... ....#.... ###.#.### ######### ###.#.### ....#....",
    "....#.... ...###... ..#####.. .#######. ..#####.. ...###... ....#....",
    ".###.###. ######### ######### .#######. ..#####.. ...###... ....#....",
    "....#.... ...###... ..#####.. .#######. .#######. ....#.... ...###...",
)


def sprites() -> list[Sprite]:
    small = [suit(which, 10).sprite(20, 7) for which in range(4)]
    large = [suit(which, 16).sprite(8, 25) for which in range(4)]
    usual = [_rank(text) for text in _RANKS] + small + large + [_recycle().sprite(4, 10)]
    medium = [_medium_rank(text) for text in _RANKS]
    medium += [_tucked_suit(which, 9).sprite(12, 3) for which in range(4)]
    smallest = [_dotted(dots, 1 if len(dots) > 64 else 2) for dots in _SMALL_RANKS]
    smallest += [_dotted(dots, 12) for dots in _SMALL_SUITS]
    tucked = [_tucked_suit(which, 10).sprite(20, 7) for which in range(4)]
    return usual + medium + smallest + tucked


def suit(which: int, size: int) -> Canvas:
    canvas = Canvas(size, size)

    def polygon(*points: tuple[float, float]) -> None:
        canvas.polygon((x * size, y * size) for x, y in points)

    def discs(radius: float, *centres: tuple[float, float]) -> None:
        for x, y in centres:
            canvas.disc(x * size, y * size, radius * size)

    if which == DIAMONDS:
        polygon((0.5, 0), (0.92, 0.5), (0.5, 1), (0.08, 0.5))
    elif which == HEARTS:
        discs(0.27, (0.27, 0.3), (0.73, 0.3))
        polygon((0.06, 0.47), (0.5, 0.3), (0.94, 0.47), (0.5, 1))
    elif which == SPADES:
        discs(0.23, (0.27, 0.58), (0.73, 0.58))
        polygon((0.1, 0.42), (0.5, 0), (0.9, 0.42), (0.5, 0.66))
    else:
        discs(0.23, (0.5, 0.23), (0.23, 0.58), (0.77, 0.58))
        discs(0.12, (0.5, 0.52))
    if which in (CLUBS, SPADES):
        polygon((0.5, 0.5), (0.57, 0.85), (0.7, 1), (0.3, 1), (0.43, 0.85))
    return canvas


def _tucked_suit(which: int, size: int) -> Canvas:
    """For a card that shows no larger one. A usual club would pass for a spade at half size."""
    if which != CLUBS:
        return suit(which, size)
    canvas = Canvas(size, size)
    for x, y in ((0.5, 0.22), (0.21, 0.65), (0.79, 0.65)):
        canvas.disc(x * size, y * size, 0.22 * size)
    return canvas.stroke([(size / 2, size * 0.3), (size / 2, size)], size * 0.12)


def _rank(text: str) -> Sprite:
    mask = lettering(text, 20.5, 19, 23, bold=1)
    if mask.width > _RANK_WIDTH:
        mask = mask.resize((_RANK_WIDTH, mask.height), Image.Resampling.BOX)
    return Sprite(mask, 2 + (_RANK_WIDTH - mask.width) // 2).trimmed()


def _medium_rank(text: str) -> Sprite:
    mask = lettering(text, 14.5, 13, 15, bold=2)
    if mask.width > _MEDIUM_WIDTH:
        mask = mask.resize((_MEDIUM_WIDTH, mask.height), Image.Resampling.BOX)
    return Sprite(mask, 1 + (_MEDIUM_WIDTH - mask.width) // 2).trimmed()


def _dotted(dots: str, left: int) -> Sprite:
    rows = dots.split()
    pixels = bytes(255 * (dot == "#") for row in rows for dot in row)
    return Sprite(Image.frombytes("L", (len(rows[0]), len(rows)), pixels), left, 1)


def _recycle() -> Canvas:
    angles = [math.radians(degrees) for degrees in range(70, 361, 10)]
    canvas = Canvas(24, 24).stroke(
        [(12 + 8 * math.sin(a), 13 - 8 * math.cos(a)) for a in angles], 3
    )
    return canvas.polygon([(12, 0), (18.5, 5), (12, 10)])
