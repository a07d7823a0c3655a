"""Dragging in a game of matches: a card goes onto its partner, or else onto the waste."""

from pocketdeck.compat import Any, Callable
from pocketdeck.solitaire.laptop.hand import Hand
from pocketdeck.solitaire.laptop.scripting import place_at
from pocketdeck.solitaire.rules import INVALID, NO_CARD, NO_MOVE, NO_PLACE
from pocketdeck.solitaire.screens.faces import HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.solitaire.laptop.hand import Box


def pick_up(screen: Any, x: int, y: int) -> Hand | None:
    spread, source = screen.spread, place_at(screen, x, y)
    if source is None or screen.game.card_at(source) == NO_CARD:
        return None
    moves = {screen.game.size + 1: spread.move_at(NO_PLACE, source)}
    if NO_MOVE in moves.values():  # It is not played alone.
        moves = {place: spread.move_at(source, place) for place in screen.playable}
    drops = [
        ((spread.x[place], spread.y[place], spread.faces.width, HEIGHT), move, place)
        for place, move in moves.items()
        if move not in (NO_MOVE, INVALID)
    ]
    screen.cursor = source
    return Hand(screen, source, [screen.game.card_at(source)], drops, x, y)


def tap_at(screen: Any, x: int, y: int) -> "Callable[[], None] | None":
    """Here a tap is always a press of A."""
    return None


def destination_of(screen: Any, x: int, y: int) -> "list[Box]":
    """A card that is played alone goes where no tap does anything."""
    return []
