"""Golf in the script language."""

from pocketdeck.games.fairway.session import GolfSession
from pocketdeck.shell.lifecycle.scripting import starter

from pocketdeck.solitaire.laptop import notation, scripting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TABLES = ("fairway",)
KINDS = ()
SETTINGS = {"deck": ("cards", notation.parse_deck)}

start = starter("fairway")
parse_card, place_of, place_at = notation.parse_card, scripting.place_of, scripting.place_at
step, state = scripting.step, scripting.state


def retell(story: "Any") -> list[str]:
    return scripting.retell("start fairway", story, GolfSession(story["deal"]).game, _a_wrong_card)


def _a_wrong_card(game: "Any") -> list[int]:
    return [place for place in game.playable() if not game.is_legal(place)][:1]
