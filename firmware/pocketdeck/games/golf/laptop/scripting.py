"""Golf in the script language."""

from pocketdeck.compat import Any
from pocketdeck.games.golf.session import GolfSession
from pocketdeck.shell.game.scripting import starter
from pocketdeck.solitaire.laptop import notation, scripting

TABLES = ("golf", "golf-lesson")
KINDS = ()
SETTINGS = scripting.SETTINGS

start = starter("golf")
parse_card, place_of, place_at = notation.parse_card, scripting.place_of, scripting.place_at
step, state = scripting.step, scripting.state
key_at, lay_out, say_cursor = scripting.key_at, scripting.lay_out, scripting.say_cursor


def retell(story: Any) -> list[str]:
    return scripting.retell("start golf", story, GolfSession(story["deal"]).game, _a_wrong_card)


def _a_wrong_card(game: Any) -> list[int]:
    return [place for place in game.playable() if not game.is_legal(place)][:1]
