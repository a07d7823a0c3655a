"""Where the pad takes Pyramid's cursor, which rests only on playable cards."""

from pocketdeck.games.pyramid.rules import COLUMN, STOCK, WASTE
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP

TO_THE_PILES = UP | RIGHT
TO_THE_CORNER = DOWN | LEFT


def neighbour(playable: list[int], place: int, keys: int) -> int:
    """Left and right go round the pyramid or the piles. Up and down change between the two."""
    count = len(playable) - (STOCK in playable) - (WASTE in playable)
    pyramid, piles = playable[:count], playable[count:]
    if keys == TO_THE_CORNER:
        return playable[0]
    if keys == TO_THE_PILES:
        return (piles or [place])[-1 if place == STOCK else 0]
    if keys in (LEFT, RIGHT):
        row = pyramid if place < STOCK else piles
        return row[(row.index(place) + (1 if keys == RIGHT else -1)) % len(row)]
    is_on_the_left = place == STOCK or (place < STOCK and COLUMN[place] <= 6)
    return ((piles if place < STOCK else pyramid) or [place])[0 if is_on_the_left else -1]


def nearest(playable: list[int], place: int) -> int:
    """Where the cursor settles after the cards have changed."""
    if place in playable or not playable:
        return place
    if place >= STOCK:
        return playable[-1]
    return min(playable, key=lambda to: abs(COLUMN[to] - COLUMN[place]) if to < STOCK else 99)
