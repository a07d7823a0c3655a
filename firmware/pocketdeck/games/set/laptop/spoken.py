"""A card's name, for a screen reader."""

from pocketdeck.games.set.cards import COLOUR, NUMBER, SHADING, SHAPE, feature
from pocketdeck.language import phrase, tr, tr_count

_COLOURS = (
    (phrase("red"), phrase("green"), phrase("purple")),
    (phrase("orange"), phrase("blue"), phrase("black")),
)
_SHADINGS = (phrase("solid"), phrase("striped"), phrase("outlined"))


def name_aloud(card: int, palette: int) -> str:
    count = feature(card, NUMBER) + 1
    shapes = (
        tr_count("oval", "ovals", count),
        tr_count("squiggle", "squiggles", count),
        tr_count("diamond", "diamonds", count),
    )
    return tr("{number} {colour} {shading} {shapes}").format(
        number=count,
        colour=tr(_COLOURS[palette][feature(card, COLOUR)]),
        shading=tr(_SHADINGS[feature(card, SHADING)]),
        shapes=shapes[feature(card, SHAPE)],
    )
