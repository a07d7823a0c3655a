"""Dragging in a pile game, and the taps that are not a press of A."""

from pocketdeck.compat import Any, Callable
from pocketdeck.piles.kinds import CELL, COLUMN, FOUNDATION
from pocketdeck.piles.laptop.scripting import card_under, pile_under
from pocketdeck.piles.packing import UP, card_of, depth_at, move_of, pile_at, place_in, where_to
from pocketdeck.piles.view import COLUMNS_TOP, ROW_TOP, SMALLEST
from pocketdeck.shell.layout import FOOTER
from pocketdeck.solitaire.laptop.hand import Hand
from pocketdeck.solitaire.rules import DEAL, FINISH, INVALID, NO_MOVE, NO_PLACE
from pocketdeck.solitaire.screens.faces import HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.solitaire.laptop.hand import Box

_OF_NO_CARD = (NO_MOVE, INVALID, DEAL, FINISH)


def pick_up(screen: Any, x: int, y: int) -> Hand | None:
    game, place = screen.game, card_under(screen, x, y)
    if place is None:
        return None
    source = pile_at(place)
    cards = game.piles[source][-1 - depth_at(place) :]
    if len(game.piles[source]) - len(cards) < game.first_free(source):
        return None
    drops = [
        (_box_of(screen, pile), move, game.pile_for(move))
        for move in screen.spread.moves_from(place, True)
        for pile in _piles_for(game, move)
    ]
    hand = Hand(screen, source, cards, drops, x, y)
    screen.cursor = place_in(source)
    return hand


def tap_at(screen: Any, x: int, y: int) -> "Callable[[], None] | None":
    spread, pile = screen.spread, pile_under(screen, x, y)
    for move in spread.offered or [getattr(screen, "hinted", NO_MOVE)]:
        if move not in _OF_NO_CARD and pile in _piles_for(screen.game, move):
            return _making(screen, move)
    place = None if spread.offered else card_under(screen, x, y)
    if place is None:
        return None

    def unfold() -> None:
        screen.cursor = place

    def ask_where() -> None:
        screen.cursor, spread.offered = place, spread.moves_from(place, True)
        screen.pick(place)

    return unfold if _is_folded(screen, place) else ask_where if _must_ask(screen, place) else None


def destination_of(screen: Any, x: int, y: int) -> "list[Box]":
    """Where a player would tap next, who does not expect this card to go by itself."""
    game, spread, place = screen.game, screen.spread, card_under(screen, x, y)
    if place is None or spread.offered or tap_at(screen, x, y):
        return []
    move = spread.move_at(NO_PLACE, place)
    piles = [] if move in _OF_NO_CARD else _piles_for(game, move)
    boxes = [spread.view.box_of(place_in(pile)) for pile in piles]
    return [(left, top, spread.faces.width, bottom - top) for left, top, bottom in boxes]


def _making(screen: Any, move: int) -> Callable[[], None]:
    return lambda: screen.make(move)


def _is_folded(screen: Any, place: int) -> bool:
    """Then its rank does not show, so it is not played unseen."""
    if screen.game.kinds[pile_at(place)] != COLUMN:
        return False
    tops, depth = screen.spread.view.tops[pile_at(place)], depth_at(place)
    return bool(tops[-1 - depth] - tops[-2 - depth] < SMALLEST)


def _must_ask(screen: Any, place: int) -> bool:
    """A passes some places over, but the next tap may be meant for one of them."""
    spread, card = screen.spread, screen.spread.card_at(place)
    by_a, hinted = spread.moves_from(place), getattr(screen, "hinted", NO_MOVE)
    is_safe = by_a == [move_of(card, UP)] and screen.game.is_safe(card)
    is_hinted = hinted not in _OF_NO_CARD and card_of(hinted) == card
    return not (is_safe or is_hinted or set(spread.moves_from(place, True)) <= set(by_a))


def _piles_for(game: Any, move: int) -> list[int]:
    """Any foundation will do for a card that goes up, and any free cell for one that is parked."""
    kind = game.kinds[game.pile_for(move)]
    if kind == COLUMN:
        return [where_to(move)]
    alike = [pile for pile, each in enumerate(game.kinds) if each == kind]
    return [pile for pile in alike if kind == FOUNDATION or (kind == CELL and not game.piles[pile])]


def _box_of(screen: Any, pile: int) -> "Box":
    """A column reaches to the foot of the table."""
    left, width = screen.spread.view.x[pile], screen.spread.faces.width
    if screen.game.kinds[pile] == COLUMN:
        return left, COLUMNS_TOP, width, FOOTER - COLUMNS_TOP
    return left, ROW_TOP, width, HEIGHT
