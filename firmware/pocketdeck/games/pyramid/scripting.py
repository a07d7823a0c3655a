"""Pyramid in the script language. Only the laptop uses this; it is not installed on the board."""

from pocketdeck.games.pyramid import cards, notation, play
from pocketdeck.games.pyramid.cursor import neighbour
from pocketdeck.games.pyramid.options import load_options
from pocketdeck.games.pyramid.rules import DEAL, INVALID, NO_CARD, STOCK, WASTE, places_of
from pocketdeck.games.pyramid.session import PART, Session, parse
from pocketdeck.saving.records import Records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.shell.loop import Shell

TABLES = ("pyramid", "pyramid-lesson")
KINDS = ()
parse_card = notation.parse_card
SETTINGS = {
    "redeal": ("shuffled", {"shuffled": True, "in-order": False}),
    "deals": ("deals", {"easy": 0, "medium": 1, "hard": 2, "any": 3}),
    "deck": ("deck", notation.parse_deck),
}


def start(shell: "Shell", kind: str, settings: "dict[str, Any]", deal: int) -> None:
    if "deck" in settings and deal >= 0:
        raise ValueError("both deal and deck are given; leave one out")
    chosen = settings.pop("deck", None if deal < 0 else deal)
    options = load_options(shell.saves)
    for key, value in settings.items():
        options[key] = value
    ended = shell.saves.load(PART, parse)
    play.start(shell, options, Records(shell.saves, "pyramid"), ended, chosen)


def place_of(screen: play.Play, word: str) -> int:
    card = notation.parse_card(word)
    for place in range(WASTE + 1):
        if screen.game.card_at(place) == card:
            if place not in screen.playable:
                raise ValueError(f"{word} is covered; clear the two cards below it first")
            return place
    raise ValueError(f"{word} is not in the pyramid or on top of a pile; `state` lists the cards")


def step(screen: play.Play, place: int, key: int) -> int:
    return neighbour(screen.playable, place, key)


def state(screen: play.Play) -> "dict[str, Any]":
    game = screen.game

    def name_at(place: int) -> "str | None":
        card = game.card_at(place) if place >= 0 else NO_CARD
        return None if card == NO_CARD else cards.name(card)

    deal = screen.session.deal
    return {
        "deal": deal if isinstance(deal, int) else None,
        "cards": [name_at(place) for place in range(STOCK)],
        "score": game.score,
        "over": screen.over,
        "stock": [cards.name(card) for card in reversed(game.stock)],
        "waste": [cards.name(card) for card in reversed(game.waste)],
        "pass": game.pass_number,
        "won": game.is_won(),
        "run": game.run,
        "cursor": name_at(screen.cursor),
        "picks": [name_at(screen.picked)] if screen.picked >= 0 else [],
        "highlighted": [name_at(at) for at in sorted(screen.table.marks) if at != screen.picked],
    }


def retell(story: "Any") -> list[str]:
    """A script that plays a saved game again from its deal."""
    deal, shuffled = story["deal"], story["shuffled"]
    game = Session(deal, shuffled, 0, 0).game
    source = f"deal={deal}" if isinstance(deal, int) else f'deck="{notation.format_deck(deal)}"'
    lines = [f"start pyramid redeal={'shuffled' if shuffled else 'in-order'} {source}"]
    for move in story["moves"]:
        if move == DEAL:
            lines.append("press x")
        else:
            places = _a_wrong_pair(game) if move == INVALID else sorted(set(places_of(move)))
            lines += ["pick " + cards.name(game.card_at(place)) for place in places]
        game.play(move)
    return lines


def _a_wrong_pair(game: "Any") -> list[int]:
    """The save does not say which pair was INVALID, and any does the same."""
    for first in game.playable():
        for second in game.playable():
            if first != second and not (
                game.is_match(first, first) or game.is_match(first, second)
            ):
                return [first, second]
    return []
