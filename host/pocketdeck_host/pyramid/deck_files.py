"""Files of decks, as programs write them and as people type them: see docs/solver.md."""

import re
from collections.abc import Callable

from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.pyramid import deck_json
from pocketdeck_host.pyramid.deck_gatherer import MOST_LINES, DeckGatherer

LARGEST_FILE_BYTES = 4_000_000
_NOT_SPACE = re.compile(r"\S")


def parse_decks(
    text: str, source: str, note: Callable[[str], object] = lambda _: None
) -> list[list[int]]:
    """Every deck in `text`, which `source` names. If all is well, `note` hears what was skipped."""
    for marks, things in (("\n", "lines"), ("[{", "lists and objects")):
        if sum(map(text.count, marks)) > MOST_LINES:
            raise UserError(f"{source} is over the limit of {MOST_LINES:,} {things}; split it")
    decks = DeckGatherer(source)
    json_values = deck_json.Values(text)
    number, counted, at = 1, 0, 0
    while found := _NOT_SPACE.search(text, at):
        number += text.count("\n", counted, found.start())
        counted = found.start()
        try:
            value, at = json_values.at(counted)
            if value is not None:
                for piece, holds_cards in deck_json.pieces(value, decks.skip_key):
                    decks.add(piece, number, holds_cards=holds_cards, is_json=True)
                continue
        except ValueError as error:
            raise UserError(f"{source}, line {number} {error}") from None
        at = end if (end := text.find("\n", counted)) >= 0 else len(text)
        decks.add(text[counted:at], number)
    decks.finish()
    for words in decks.notes():
        note(words)
    return decks.found
