"""Features in words."""

from pocketdeck.games.set.cards import COLOUR, NUMBER, SHAPE, failing_feature, feature

FEATURES = ("number", "colour", "shading", "shape")
_VALUES = (("1", "2", "3"), (), ("solid", "striped", "outlined"), ("oval", "squiggle", "diamond"))


def value_name(card: int, which: int, colours: tuple[str, ...]) -> str:
    return (colours if which == COLOUR else _VALUES[which])[feature(card, which)]


def why_not_a_set(cards: list[int], colours: tuple[str, ...]) -> str:
    """Such as "Two are striped, one is solid"."""
    which = failing_feature(cards[0], cards[1], cards[2])
    names = [value_name(card, which, colours) for card in cards]
    odd, twin, _ = sorted(names, key=names.count)
    if which == NUMBER:
        return f"Two have {twin} symbol{'' if twin == '1' else 's'}, one has {odd}"
    if which == SHAPE:
        return f"Two have {twin}s, one {odd}s"
    return f"Two are {twin}, one is {odd}"
