"""FreeCell in the script language."""

from pocketdeck.compat import Any
from pocketdeck.games.freecell.session import FreeCellSession
from pocketdeck.piles.laptop import scripting as piles
from pocketdeck.shell.game.scripting import starter
from pocketdeck.solitaire.laptop import notation, scripting

TABLES = ("freecell", "freecell-lesson")
KINDS = ()
SETTINGS: dict[str, Any] = {"auto-up": piles.AUTO_UP}
SETTINGS.update(scripting.SETTINGS)

start = starter("freecell")
parse_card, step = notation.parse_card, scripting.step
place_of, move, place_at, key_at = piles.place_of, piles.move, piles.place_at, piles.key_at
lay_out, say_cursor = piles.lay_out, piles.say_cursor
state = piles.state


def retell(story: Any) -> list[str]:
    return piles.retell("start freecell", story, FreeCellSession(story["deal"], []).game)
