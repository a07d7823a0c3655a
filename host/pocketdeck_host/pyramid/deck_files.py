"""Files of decks, as programs write them and as people type them."""

import json
from collections.abc import Iterator

from pocketdeck.games.pyramid.cards import PYRAMID_SIZE
from pocketdeck.games.pyramid.notation import parse_deck, split_cards
from pocketdeck_host.errors import UserError

_DECK_SIZE = 52


def parse_decks(text: str, source: str) -> list[list[int]]:
    """Every deck in `text`. `source` names it in an error."""
    decks = []
    for first, last, cards in _entries(text, source):
        try:
            decks.append(parse_deck(cards))
        except ValueError as error:
            where = f"line {first}" if first == last else f"lines {first}-{last}"
            raise UserError(f"{source}, {where}: {error}") from None
    if not decks:
        raise UserError(f"{source} has no deck; write 52 cards on a line, like `6d 5h Ah ...`")
    return decks


def _entries(text: str, source: str) -> Iterator[tuple[int, int, str]]:
    """Each deck's first line, last line and cards.

    A deck is one line, unless it is typed in rows. A line with more cards than the pyramid is
    taken for a whole deck, so that a short deck never borrows from the next.
    """
    rows: list[str] = []
    first = last = 0
    for number, line in enumerate(text.split("\n"), 1):
        if line.lstrip().startswith("{"):
            line = _json_deck(line, f"{source}, line {number}")
            is_whole = True
        else:
            line = line.partition("#")[0]
            if not split_cards(line):
                continue
            is_whole = len(split_cards(line)) > PYRAMID_SIZE
        if rows and is_whole:
            yield first, last, " ".join(rows)
            rows = []
        if not rows:
            first = number
        last = number
        rows.append(line)
        if is_whole or len(split_cards(" ".join(rows))) >= _DECK_SIZE:
            yield first, last, " ".join(rows)
            rows = []
    if rows:
        yield first, last, " ".join(rows)


def _json_deck(line: str, where: str) -> str:
    try:
        deck = json.loads(line).get("deck")
    except (ValueError, RecursionError):
        raise UserError(f"{where} is not valid JSON; write one whole object on each line") from None
    if isinstance(deck, list) and all(isinstance(card, str) for card in deck):
        return " ".join(deck)
    if not isinstance(deck, str):
        raise UserError(f'{where} has no deck; give the object a key like "deck": "6d 5h Ah ..."')
    return deck
