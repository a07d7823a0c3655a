"""Any pile game in the script language, and under a finger."""

from pocketdeck.compat import Any, Callable
from pocketdeck.language import phrase, tr
from pocketdeck.piles.kinds import CELL, COLUMN, STOCK
from pocketdeck.piles.packing import (
    FINISH_PLACE,
    FOLLOWED,
    TO_A_CELL,
    UP,
    card_of,
    depth_at,
    move_of,
    pile_at,
    place_in,
    where_to,
)
from pocketdeck.piles.view import COLUMNS_TOP, ROW_TOP
from pocketdeck.shell.keys import A, B, X
from pocketdeck.shell.layout import HEADER
from pocketdeck.solitaire.cards import PACK, name
from pocketdeck.solitaire.laptop import notation, scripting
from pocketdeck.solitaire.rules import DEAL, FINISH, NO_CARD, NO_MOVE, NO_PLACE
from pocketdeck.solitaire.screens.faces import HINTED

AUTO_UP = "auto-up", {"on": True, "off": False}
_PLACES = {"up": UP, "cell": TO_A_CELL}


def say_cursor(screen: Any) -> str:
    if screen.cursor == FINISH_PLACE:
        return tr("Finish")
    kind, card = screen.game.kinds[pile_at(screen.cursor)], screen.spread.card_at(screen.cursor)
    if kind == STOCK:
        return tr(phrase("Deal", "the name of the stock"))
    if card == NO_CARD:
        return tr("Free cell") if kind == CELL else ""
    return scripting.say_card(card, screen.cursor == screen.picked)


def place_of(screen: Any, word: str) -> int:
    spread = screen.spread
    places = [spread.place_of(card) for card in _showing(screen, word)]
    on_offer = [place for place in places if place in map(spread.target_of, spread.offered)]
    if spread.offered and not on_offer:
        raise ValueError(
            f"the table is asking where a card goes, and {word} is not on offer; `press b`"
        )
    return int((on_offer + places)[0])


def move(screen: Any, word: str, where: str, steer: Callable[[int], None], hold: Any) -> None:
    """Makes the move with as few presses as a player needs.

    Of two cards with one name, it takes the one that a hint shows, or else the first that can go.
    """
    game, spread = screen.game, screen.spread
    if spread.offered:
        hold([B])
    cards, to = _showing(screen, word), _PLACES.get(where) or int(where) - 1
    moves = [move_of(card, to) for card in cards if game.is_legal(move_of(card, to))]
    if not moves:
        raise ValueError(f"{word} cannot go to {where}; {_why_not(screen, cards[0], to)}")
    wanted = screen.hinted if getattr(screen, "hinted", NO_MOVE) in moves else moves[0]
    place = spread.place_of(card_of(wanted))
    taps = [at for at in (place_in(pile_at(place)), place) if wanted in spread.moves_from(at)]
    taps = [at for at in taps if spread.move_at(NO_PLACE, at) in (wanted, NO_MOVE)]
    steer((taps + [place])[0])
    hold([A], 0 if taps else screen.held_ms)
    if spread.offered:
        steer(spread.target_of(wanted))
        hold([A])


def place_at(screen: Any, x: int, y: int) -> int | None:
    """While the table asks where, only a pile that is on offer is there to tap."""
    spread, pile = screen.spread, pile_under(screen, x, y)
    if y < HEADER:
        is_on_it = spread.can_finish and screen.session and x >= screen.shell.layout.width // 2
        return FINISH_PLACE if is_on_it and not spread.offered else None
    if spread.offered and pile is not None:
        return place_in(pile) if place_in(pile) in map(spread.target_of, spread.offered) else None
    return card_under(screen, x, y)


def card_under(screen: Any, x: int, y: int) -> int | None:
    """The place of one that is face up."""
    game, pile = screen.game, pile_under(screen, x, y)
    if pile is None or game.kinds[pile] == STOCK or not game.piles[pile]:
        return None
    if game.kinds[pile] != COLUMN:
        return place_in(pile)
    tops = screen.spread.view.tops[pile]
    for at in range(game.hidden[pile], len(tops) - 1):
        if tops[at] <= y < tops[at + 1]:
            return place_in(pile, len(tops) - 2 - at)
    return None


def key_at(screen: Any, x: int, y: int) -> int:
    """A tap elsewhere puts back a card that is asking where to go."""
    if y < HEADER:
        return scripting.key_at(screen, x, y)
    pile = pile_under(screen, x, y)
    is_the_stock = pile is not None and screen.game.kinds[pile] == STOCK
    return B if screen.spread.offered else X if is_the_stock else 0


def lay_out(screen: Any) -> None:
    screen.spread.view.lay_out(screen.shell.layout)
    screen.spread.faces = screen.spread.view.faces


def state(screen: Any) -> dict[str, Any]:
    screen.spread_out()  # A menu may be covering it.
    game, session, spread = screen.game, screen.session, screen.spread

    def names(places: list[int]) -> list[str]:
        places = [at for at in places if at >= 0 and game.kinds[pile_at(at)] != STOCK]
        return [name(card) for card in map(spread.card_at, places) if card != NO_CARD]

    lit = [at for at in sorted(spread.marks) if spread.marks[at] == HINTED or not spread.offered]
    return {
        "deal": session.deal if isinstance(session.deal, int) else None,
        "challenge": session.challenge or None,
        "columns": [[name(card) for card in column] for column in game.columns],
        "hidden": game.hidden[:],
        "cells": [name(cell[0]) if cell else None for cell in game.cells],
        "foundations": [[name(card) for card in pile] for pile in game.foundations],
        "stock": [name(card) for card in reversed(game.stock)],
        "waste": [name(card) for card in reversed(game.waste)],
        "score": game.score,
        "moves": session.moves_made(),
        "clock_ms": session.clock_ms,
        "over": screen.shell.is_over,
        "won": game.is_won(),
        "can_finish": spread.can_finish,
        "cursor": "".join(names([screen.cursor])) or None,
        "picks": [name(card_of(each)) for each in spread.offered[:1]],
        "highlighted": names(lit),
        "hint": None if screen.hinted == NO_MOVE else line_for(screen.hinted),
    }


def line_for(move: int) -> str:
    """FINISH is a press of A only while the cursor is on its button."""
    move %= FOLLOWED
    if move in (DEAL, FINISH):
        return "press x" if move == DEAL else "press a"
    words = {to: word for word, to in _PLACES.items()}
    return f"move {name(card_of(move))} {words.get(where_to(move), where_to(move) + 1)}"


def retell(start: str, story: Any, game: Any) -> list[str]:
    """`game` is just dealt. The cards that went up unasked get lines of their own."""
    deal = story["deal"]
    cards = f"deal={deal}" if isinstance(deal, int) else f'deck="{notation.format_deck(deal)}"'
    lines = [f"{start} auto-up=off {cards}"]
    if story.get("oldest"):
        return lines + ["# This game is so long that its first moves have been forgotten."]
    for each in story["moves"]:
        made = each % FOLLOWED
        while made != NO_MOVE:
            lines.append(line_for(made))
            game.play(made)
            made = game.safe_move() if each >= FOLLOWED else NO_MOVE
    return lines


def _showing(screen: Any, word: str) -> list[int]:
    """The cards of that name that a cursor can reach."""
    game, face, cards = screen.game, notation.parse_card(word), []
    for number, pile in enumerate(game.piles):
        if game.kinds[number] != STOCK:
            first = game.hidden[number] if game.kinds[number] == COLUMN else -1
            cards += [card for card in pile[first:] if card % PACK == face]
    if not cards:
        raise ValueError(f"{word} is face down or covered; `state` lists the cards")
    return cards


def _why_not(screen: Any, card: int, to: int) -> str:
    game, place = screen.game, screen.spread.place_of(card)
    is_free = game.first_free(pile_at(place)) < len(game.piles[pile_at(place)]) - depth_at(place)
    if to < len(game.columns) and is_free and game.fits(card, to):
        most = game.longest_run(not game.columns[to])
        if most <= depth_at(place):
            return f"only {most} can move there"
    return "`state` lists the cards"


def pile_under(screen: Any, x: int, y: int) -> int | None:
    """Where foundations overlap, the one on the right lies on top."""
    view = screen.spread.view
    for pile in range(len(view.x) - 1, -1, -1):
        is_a_column = screen.game.kinds[pile] == COLUMN
        is_in_its_row = y >= COLUMNS_TOP if is_a_column else ROW_TOP <= y < COLUMNS_TOP
        right = view.corner_of(pile, 0, len(view.shown[pile]))[0] + view.faces.width
        if is_in_its_row and view.x[pile] <= x < right:
            return pile
    return None
