"""Any solitaire in the script language."""

from pocketdeck.compat import Any, Callable
from pocketdeck.solitaire.cards import name
from pocketdeck.solitaire.laptop.notation import format_deck, parse_card
from pocketdeck.solitaire.rules import DEAL, INVALID, NO_CARD, Solitaire
from pocketdeck.solitaire.screens.card_screen import CardScreen
from pocketdeck.solitaire.screens.faces import HEIGHT
from pocketdeck.solitaire.screens.play import Play


def place_of(screen: CardScreen, word: str, where: str = "on the table") -> int:
    card, game = parse_card(word), screen.game
    for place in range(game.size + 2):
        if game.card_at(place) == card and place in screen.playable:
            return place
        if game.card_at(place) == card and place < game.size:
            raise ValueError(f"{word} is covered; clear what lies on it first")
    raise ValueError(f"{word} is not {where}; `state` lists the cards")


def place_at(screen: CardScreen, x: int, y: int) -> int | None:
    spread = screen.spread
    for place in screen.playable:
        if 0 <= x - spread.x[place] < spread.faces.width and 0 <= y - spread.y[place] < HEIGHT:
            return place
    return None


def step(screen: CardScreen, place: int, key: int) -> int:
    return screen.spread.neighbour(screen.playable, place, key)


def state(screen: Play) -> dict[str, Any]:
    game, session = screen.game, screen.session

    def name_at(place: int) -> str | None:
        card = game.card_at(place) if place >= 0 else NO_CARD
        return None if card == NO_CARD else name(card)

    return {
        "deal": session.deal if isinstance(session.deal, int) else None,
        "challenge": session.challenge or None,
        "cards": [name_at(place) for place in range(game.size)],
        "score": game.score,
        "over": screen.shell.is_over,
        "stock": [name(card) for card in reversed(game.stock)],
        "waste": [name(card) for card in reversed(game.waste)],
        "won": game.is_won(),
        "run": game.run,
        "cursor": name_at(screen.cursor),
        "picks": [name_at(screen.picked)] if screen.picked >= 0 else [],
        "highlighted": [name_at(at) for at in sorted(screen.spread.marks) if at != screen.picked],
    }


def retell(start: str, story: Any, game: Solitaire, wrong: Callable[[Any], list[int]]) -> list[str]:
    """A save does not say which cards were INVALID, so `wrong` finds some that do the same."""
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
