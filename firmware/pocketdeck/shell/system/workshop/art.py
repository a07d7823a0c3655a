"""The home screen's name, stitches and hand of cards."""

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
        _symbols(set_symbols.SOLID, set_symbols.SQUIGGLE, 2),
        playing_cards.suit(playing_cards.HEARTS, 24).sprite(0, 5),
        playing_cards.suit(playing_cards.SPADES, 24).sprite(0, 6),
        _symbols(set_symbols.STRIPED, set_symbols.OVAL, 2),
        _symbols(set_symbols.OUTLINED, set_symbols.DIAMOND, 2),
    ]


def _symbols(shading: int, shape: int, count: int) -> Sprite:
    mask = Image.new("L", (24, 13 * count))
    for index in range(count):
        mask.paste(set_symbols.symbol(shading, shape, 24, 11).mask, (0, 13 * index))
    return Sprite(mask)
