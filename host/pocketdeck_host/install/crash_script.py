"""Turns the game that was under way at a crash into a script for `pocketdeck replay`."""

import json

from pocketdeck.games import GAMES
from pocketdeck_host.portable.player import scripting

_HEADING = "# The game that was under way at the last crash."


def crash_script(record: bytes) -> str | None:
    """None if the record is damaged, or if this release cannot retell it."""
    try:
        part, story = json.loads(record)
        game = part.removesuffix("-game")
        if game not in dict(GAMES):
            return None
        return "\n".join([_HEADING, *scripting(game).retell(story), "state", ""])
    except Exception:  # The fault that stopped the game may well stop its retelling too.
        return None
