"""The home screen's name, stitches, icons and hand of cards."""

import math

from PIL import Image

from pocketdeck.games.set.workshop import art as set_symbols
from pocketdeck_host.assets import playing_cards
from pocketdeck_host.assets.sprites import Canvas, Sprite, lettering


def home_sprites() -> list[Sprite]:
    words = [lettering(word, 31, 25, 28, bold=3) for word in ("Pocket", "deck")]
    words[0] = words[0].crop((0, 0, words[0].width + 1, words[0].height))
    stitches = Canvas(24, 2).box(2, 0, 8, 2, 1).box(14, 0, 8, 2, 1)
    return [Sprite(word) for word in words] + [
        stitches.sprite(),
        *(icon.sprite().trimmed() for icon in (_two_cards(), _cog(), _globe())),
        _symbols(set_symbols.SOLID, set_symbols.SQUIGGLE, 2),
        playing_cards.suit(playing_cards.HEARTS, 24).sprite(0, 5),
        playing_cards.suit(playing_cards.SPADES, 24).sprite(0, 6),
        _symbols(set_symbols.STRIPED, set_symbols.OVAL, 2),
        _symbols(set_symbols.OUTLINED, set_symbols.DIAMOND, 2),
    ]


def _two_cards() -> Canvas:
    return Canvas(20, 16).box(2, 0, 10, 13, 2).box(6, 2, 13, 15, 3, 0).box(7.5, 3, 10, 13, 2)


def _cog() -> Canvas:
    canvas = Canvas(20, 16).disc(10, 8, 5.6)
    for tooth in range(8):
        across, down = math.cos(tooth * math.tau / 8), math.sin(tooth * math.tau / 8)
        canvas.stroke([(10, 8), (10 + 6.3 * across, 8 + 6.3 * down)], 3)
    return canvas.disc(10, 8, 2.6, 0)


def _globe() -> Canvas:
    canvas, turns = Canvas(20, 16), [step * math.tau / 32 for step in range(33)]
    for half in (7.3, 3.2):
        canvas.stroke([(10 + half * math.cos(a), 8 + 7.3 * math.sin(a)) for a in turns], 1.4)
    return canvas.box(3, 5, 14, 1.2, 0).box(3, 10, 14, 1.2, 0)


def _symbols(shading: int, shape: int, count: int) -> Sprite:
    mask = Image.new("L", (24, 13 * count))
    for index in range(count):
        mask.paste(set_symbols.symbol(shading, shape, 24, 11).mask, (0, 13 * index))
    return Sprite(mask)
