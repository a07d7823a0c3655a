"""Any solitaire in the script language."""

from pocketdeck.compat import Any, Callable
from pocketdeck.language import phrase, tr
from pocketdeck.shell.game.scripting import challenge_number
from pocketdeck.shell.keys import B, X
from pocketdeck.shell.layout import HEADER
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.cards import name, suit, value
from pocketdeck.solitaire.laptop.notation import format_deck, parse_card, parse_deck
from pocketdeck.solitaire.rules import DEAL, INVALID, NO_CARD, NO_MOVE, Solitaire
from pocketdeck.solitaire.screens.card_screen import CardScreen
from pocketdeck.solitaire.screens.faces import FREE, HEIGHT
from pocketdeck.solitaire.screens.play import Play
from pocketdeck.solitaire.screens.spread import Spread

SETTINGS: dict[str, Any] = {  # Of a solitaire that has a bank.
    "deals": ("deals", {"easy": 0, "medium": 1, "hard": 2, "any": 3}),
    "sleep": ("sleep", {"1": 1, "5": 5, "15": 15, "never": 0}),
    "held-y": ("quick", {"on": True, "off": False}),
    "deck": ("cards", parse_deck),
    "challenge": ("challenge", challenge_number),
}
_COUNT_WIDTH, _WAY_BACK_WIDTH = 24, 110
_RANKS = {1: phrase("ace"), 11: phrase("jack"), 12: phrase("queen"), 13: phrase("king")}
_SUITS = (
    phrase("{rank} of clubs"),
    phrase("{rank} of diamonds"),
    phrase("{rank} of hearts"),
    phrase("{rank} of spades"),
)


def place_of(screen: CardScreen, word: str, where: str = "on the table") -> int:
    """Where the named card lies, for a script's `pick`."""
    card, game = parse_card(word), screen.game
    for place in range(game.size + 2):
        if game.card_at(place) == card and place in screen.playable:
            return place
        if game.card_at(place) == card and place < game.size:
            raise ValueError(f"{word} is covered; clear what lies on it first")
    raise ValueError(f"{word} is not {where}; `state` lists the cards")


def place_at(screen: CardScreen, x: int, y: int) -> int | None:
    """The place under a tap. A card that is still to be dealt is not there to tap."""
    spread = screen.spread
    for place in screen.playable:
        if _lies_at(spread, place, x, y):
            return place if place >= screen.game.size or spread.looks[place] == FREE else None
    return None


def key_at(screen: CardScreen, x: int, y: int) -> int:
    """The key that a tap stands for, or 0.

    The stock deals, and so does its count. A card that is face up on it is picked instead.
    """
    if y < HEADER:
        return B if getattr(screen, "offers_the_old_game", bool)() and x < _WAY_BACK_WIDTH else 0
    spread, stock = screen.spread, screen.game.size
    is_on_it = _lies_at(spread, stock, x, y) or _lies_at(spread, stock, x - _COUNT_WIDTH, y)
    return X if is_on_it else 0


def lay_out(screen: CardScreen) -> None:
    """Measure the table again, as the screen's width has changed."""
    spread = screen.spread
    fresh = type(spread)(Screen(screen.shell), screen.game)
    spread.faces, spread.x, spread.y = fresh.faces, fresh.x, fresh.y


def _lies_at(spread: Spread, place: int, x: int, y: int) -> bool:
    return 0 <= x - spread.x[place] < spread.faces.width and 0 <= y - spread.y[place] < HEIGHT


def step(screen: CardScreen, place: int, key: int) -> int:
    """Where a key takes the cursor."""
    return screen.spread.neighbour(screen.playable, place, key)


def state(screen: Play) -> dict[str, Any]:
    """A solitaire's keys of a script's `state`."""
    game, session = screen.game, screen.session

    def name_at(place: int) -> str | None:
        card = game.card_at(place) if place >= 0 else NO_CARD
        return None if card == NO_CARD else name(card)

    return {
        "deal": session.deal if isinstance(session.deal, int) else None,
        "challenge": session.challenge or None,
        "cards": [name_at(place) for place in range(game.size)],
        "score": game.score,
        "moves": session.moves_made(),
        "clock_ms": session.clock_ms,
        "over": screen.shell.is_over,
        "stock": [name(card) for card in reversed(game.stock)],
        "waste": [name(card) for card in reversed(game.waste)],
        "won": game.is_won(),
        "run": game.run,
        "cursor": name_at(screen.cursor),
        "picks": [name_at(screen.picked)] if screen.picked >= 0 else [],
        "highlighted": [name_at(at) for at in sorted(screen.spread.marks) if at != screen.picked],
        "hint": _line_for(game, getattr(screen, "hinted", NO_MOVE)),
    }


def _line_for(game: Solitaire, move: int) -> str | None:
    if move in (NO_MOVE, DEAL):
        return "press x" if move == DEAL else None
    return "pick " + " ".join([name(game.card_at(at)) for at in sorted(set(game.places(move)))])


def say_cursor(screen: CardScreen) -> str:
    """The card under the cursor, for a screen reader."""
    card = screen.game.card_at(screen.cursor)
    return "" if card == NO_CARD else say_card(card, screen.cursor == screen.picked)


def say_card(card: int, is_picked: bool) -> str:
    words = tr(_SUITS[suit(card)]).format(rank=tr(_RANKS.get(value(card), str(value(card)))))
    return tr("{card}, picked").format(card=words) if is_picked else words


def retell(start: str, story: Any, game: Solitaire, wrong: Callable[[Any], list[int]]) -> list[str]:
    """A script that plays a saved game.

    A save does not say which cards were INVALID, so `wrong` finds some that do the same.
    """
    deal = story["deal"]
    lines = [start + (f" deal={deal}" if isinstance(deal, int) else f' deck="{format_deck(deal)}"')]
    for move in story["moves"]:
        if move == DEAL:
            lines.append("press x")
        else:
            places = wrong(game) if move == INVALID else sorted(set(game.places(move)))
            lines += ["pick " + name(game.card_at(place)) for place in places]
        game.play(move)
    return lines
