"""Features in words. Each wording is whole, so that a language can make it agree with the cards."""

from pocketdeck.games.set.cards import COLOUR, NUMBER, failing_feature, feature
from pocketdeck.language import phrase, tr

ONE, TWO, ALL, NEEDED = range(4)
# Each is what one card is, what two are, what all three are, and what the third must be.
_NUMBERS = (
    ("1", "1", phrase("1 on each"), phrase("must be 1")),
    ("2", "2", phrase("2 on each"), phrase("must be 2")),
    ("3", "3", phrase("3 on each"), phrase("must be 3")),
)
_COLOURS = (
    (phrase("1 red"), phrase("2 red"), phrase("All red"), phrase("must be red")),
    (phrase("1 green"), phrase("2 green"), phrase("All green"), phrase("must be green")),
    (phrase("1 purple"), phrase("2 purple"), phrase("All purple"), phrase("must be purple")),
    (phrase("1 orange"), phrase("2 orange"), phrase("All orange"), phrase("must be orange")),
    (phrase("1 blue"), phrase("2 blue"), phrase("All blue"), phrase("must be blue")),
    (phrase("1 black"), phrase("2 black"), phrase("All black"), phrase("must be black")),
)
_SHADINGS = (
    (phrase("1 solid"), phrase("2 solid"), phrase("All solid"), phrase("must be solid")),
    (phrase("1 striped"), phrase("2 striped"), phrase("All striped"), phrase("must be striped")),
    (
        phrase("1 outlined"),
        phrase("2 outlined"),
        phrase("All outlined"),
        phrase("must be outlined"),
    ),
)
_SHAPES = (
    (phrase("1 oval"), phrase("2 oval"), phrase("All oval"), phrase("must be oval")),
    (
        phrase("1 squiggle"),
        phrase("2 squiggle"),
        phrase("All squiggle"),
        phrase("must be squiggle"),
    ),
    (phrase("1 diamond"), phrase("2 diamond"), phrase("All diamond"), phrase("must be diamond")),
)
_DIFFERENT = (
    phrase("Numbers differ"),
    phrase("Colours differ"),
    phrase("Shadings differ"),
    phrase("Shapes differ"),
)


def wording(card: int, which: int, palette: int, use: int) -> str:
    """For one feature of a card. `use` is ONE, TWO, ALL or NEEDED."""
    value = feature(card, which) + (3 * palette if which == COLOUR else 0)
    return tr((_NUMBERS, _COLOURS, _SHADINGS, _SHAPES)[which][value][use])


def why_not_a_set(cards: list[int], palette: int) -> str:
    """Such as "Not a SET: 2 striped, 1 solid"."""
    which = failing_feature(cards[0], cards[1], cards[2])
    values = [feature(card, which) for card in cards]
    odd, twin, _ = sorted(cards, key=lambda card: values.count(feature(card, which)))
    if which == NUMBER:
        words = tr("Not a SET: {two}, {two} and {one} symbols")
    else:
        words = tr("Not a SET: {two}, {one}")
    return words.format(
        two=wording(twin, which, palette, TWO), one=wording(odd, which, palette, ONE)
    )


def why_a_set(cards: list[int], palette: int) -> list[str]:
    """A few words for each feature, such as "All red" or "Shapes differ"."""
    return [
        wording(cards[0], which, palette, ALL)
        if feature(cards[0], which) == feature(cards[1], which)
        else tr(_DIFFERENT[which])
        for which in range(4)
    ]
