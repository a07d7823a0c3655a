"""Klondike in the script language."""

from pocketdeck.compat import Any, Callable
from pocketdeck.games.klondike.rules import COLUMNS, STOCK
from pocketdeck.language import phrase, tr
from pocketdeck.shell.game.scripting import starter
from pocketdeck.shell.keys import A, B, X
from pocketdeck.shell.layout import HEADER
from pocketdeck.solitaire.cards import name
from pocketdeck.solitaire.laptop import notation, scripting
from pocketdeck.solitaire.piles import UP, move_of
from pocketdeck.solitaire.rules import DEAL, FINISH, NO_CARD
from pocketdeck.solitaire.screens.faces import HINTED
from pocketdeck.solitaire.screens.pile_spread import FINISH_PLACE
from pocketdeck.solitaire.screens.pile_view import COLUMNS_TOP, FAN, ROW_TOP, STRIP

TABLES = ("klondike", "klondike-lesson")
KINDS = ()
SETTINGS: dict[str, Any] = {"draw": ("draw", {"1": 1, "3": 3})}
SETTINGS.update(scripting.SETTINGS)
LINK_WORDS = {"draw-3": ("draw", 3)}

start = starter("klondike")
parse_card, step = notation.parse_card, scripting.step


def say_cursor(screen: Any) -> str:
    if screen.cursor == FINISH_PLACE:
        return tr("Finish")
    return (
        tr(phrase("Deal", "the name of the stock"))
        if screen.cursor >> 4 == STOCK
        else scripting.say_cursor(screen)
    )


def place_of(screen: Any, word: str) -> int:
    game, card = screen.game, parse_card(word)
    place = game.place_of(card)
    pile, depth = place >> 4, place & 15
    face_up = len(game.columns[pile]) - game.hidden[pile] if pile < COLUMNS else int(pile != STOCK)
    if depth >= face_up or game.card_at(place) != card:
        raise ValueError(f"{word} is face down or covered; `state` lists the cards")
    if screen.spread.offered and place not in [
        game.pile_for(each) << 4 for each in screen.spread.offered
    ]:
        raise ValueError(
            f"the table is asking where a card goes, and {word} is not on offer; `press b`"
        )
    return int(place)


def move(screen: Any, word: str, where: str, steer: Callable[[int], None], hold: Any) -> None:
    """Makes the move with as few presses as a player needs."""
    game, spread = screen.game, screen.spread
    if spread.offered:
        hold([B])
    place, card = place_of(screen, word), parse_card(word)
    wanted = move_of(card, UP if where == "up" else int(where) - 1)
    if not game.is_legal(wanted):
        raise ValueError(f"{word} cannot go to {where}; `state` lists the cards")
    taps = [at for at in (place & ~15, place) if wanted in spread.moves_from(at)]
    taps = [at for at in taps if spread.move_at(-1, at) in (wanted, -1)]
    steer((taps + [place])[0])
    hold([A], 0 if taps else screen.held_ms)
    if spread.offered:
        steer(game.pile_for(wanted) << 4)
        hold([A])


def place_at(screen: Any, x: int, y: int) -> int | None:
    """Only a card whose rank shows is there to tap. While the table asks where, a pile is."""
    spread, game = screen.spread, screen.game
    if y < HEADER:
        is_on_it = spread.can_finish and screen.session and x >= screen.shell.layout.width // 2
        return FINISH_PLACE if is_on_it and not spread.offered else None
    pile = _pile_at(screen, x, y)
    if spread.offered:
        return pile << 4 if pile in [game.pile_for(each) for each in spread.offered] else None
    if pile < 0 or pile == STOCK or not game.piles[pile]:
        return None
    if pile >= COLUMNS:
        return pile << 4
    tops = spread.view.tops[pile]
    for at in range(game.hidden[pile], len(tops) - 1):
        if tops[at] <= y < tops[at + 1] and tops[at + 1] - tops[at] >= STRIP:
            return pile << 4 | len(tops) - 2 - at
    return None


def key_at(screen: Any, x: int, y: int) -> int:
    """A tap elsewhere puts back a card that is asking where to go."""
    if y < HEADER:
        return scripting.key_at(screen, x, y)
    return B if screen.spread.offered else X if _pile_at(screen, x, y) == STOCK else 0


def _pile_at(screen: Any, x: int, y: int) -> int:
    view = screen.spread.view
    for pile, left in enumerate(view.x):
        width = view.faces.width + FAN * view.fanned() * (pile == STOCK + 1)
        is_in_its_row = y >= COLUMNS_TOP if pile < COLUMNS else ROW_TOP <= y < COLUMNS_TOP
        if is_in_its_row and 0 <= x - left < width:
            return pile
    return -1


def lay_out(screen: Any) -> None:
    screen.spread.view.lay_out(screen)
    screen.spread.faces = screen.spread.view.faces


def state(screen: Any) -> dict[str, Any]:
    game, session = screen.game, screen.session

    def names(places: Any) -> list[str]:
        cards = [NO_CARD if place >> 4 == STOCK else game.card_at(place) for place in places]
        return [name(card) for card in cards if card != NO_CARD]

    marks = screen.spread.marks
    return {
        "deal": session.deal if isinstance(session.deal, int) else None,
        "challenge": session.challenge or None,
        "draw": game.draw,
        "columns": [[name(card) for card in column] for column in game.columns],
        "hidden": game.hidden[:],
        "foundations": [[name(card) for card in pile] for pile in game.foundations],
        "stock": [name(card) for card in reversed(game.stock)],
        "waste": [name(card) for card in reversed(game.waste)],
        "score": game.score,
        "over": screen.shell.is_over,
        "won": game.is_won(),
        "can_finish": screen.spread.can_finish,
        "cursor": "".join(names([screen.cursor])) or None,
        "picks": [name(each >> 4) for each in screen.spread.offered[:1]],
        "highlighted": names([at for at in sorted(marks) if marks[at] == HINTED]),
    }


def line_for(move: int) -> str:
    """FINISH is a press of A only while the cursor is on its button."""
    if move >= FINISH:
        return "press x" if move == DEAL else "press a"
    return f"move {name(move >> 4)} {'up' if move & 15 == UP else (move & 15) + 1}"


def retell(story: Any) -> list[str]:
    deal = story["deal"]
    cards = f"deal={deal}" if isinstance(deal, int) else f'deck="{notation.format_deck(deal)}"'
    return [f"start klondike draw={story['draw']} {cards}"] + [
        line_for(each) for each in story["moves"]
    ]
