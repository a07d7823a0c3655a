"""Features in words."""

from pocketdeck.games.set.cards import COLOUR, NUMBER, failing_feature, feature

FEATURES = ("number", "colour", "shading", "shape")
_VALUES = (("1", "2", "3"), (), ("solid", "striped", "outlined"), ("oval", "squiggle", "diamond"))


def value_name(card: int, which: int, colours: tuple[str, ...]) -> str:
    return (colours if which == COLOUR else _VALUES[which])[feature(card, which)]


def why_not_a_set(cards: list[int], colours: tuple[str, ...]) -> str:
    """Such as "Not a SET: 2 striped, 1 solid". Each fits on one line."""
    which = failing_feature(cards[0], cards[1], cards[2])
    names = [value_name(card, which, colours) for card in cards]
    odd, twin, _ = sorted(names, key=names.count)
    if which == NUMBER:
        return f"Not a SET: {twin}, {twin} and {odd} symbols"
    return f"Not a SET: 2 {twin}, 1 {odd}"


def why_a_set(cards: list[int], colours: tuple[str, ...]) -> list[str]:
    """A few words for each feature, such as "All red" or "Shapes differ"."""
    reasons = []
    for which, name in enumerate(FEATURES):
        value = value_name(cards[0], which, colours)
        if value != value_name(cards[1], which, colours):
            reasons.append(capital(name) + "s differ")
        else:
            reasons.append(value + " on each" if which == NUMBER else "All " + value)
    return reasons


def capital(word: str) -> str:
    return word[0].upper() + word[1:]
