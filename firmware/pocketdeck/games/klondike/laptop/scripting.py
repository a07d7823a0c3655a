"""Klondike in the script language."""

from pocketdeck.compat import Any
from pocketdeck.games.klondike.session import KlondikeSession
from pocketdeck.piles.laptop import scripting as piles
from pocketdeck.shell.game.scripting import starter
from pocketdeck.solitaire.laptop import notation, scripting

TABLES = ("klondike", "klondike-lesson")
KINDS = ()
SETTINGS: dict[str, Any] = {
    "draw": ("draw", {"1": 1, "3": 3}),
    "scoring": ("vegas", {"standard": False, "vegas": True}),
    "auto-up": piles.AUTO_UP,
}
SETTINGS.update(scripting.SETTINGS)
LINK_WORDS = {"draw-3": ("draw", 3), "vegas": ("vegas", True)}

start = starter("klondike")
parse_card, step = notation.parse_card, scripting.step
place_of, move, place_at, key_at = piles.place_of, piles.move, piles.place_at, piles.key_at
lay_out, say_cursor = piles.lay_out, piles.say_cursor


def state(screen: Any) -> dict[str, Any]:
    state = piles.state(screen)
    state["draw"], state["scoring"] = screen.game.draw, _scoring(screen.game.vegas)
    return state


def retell(story: Any) -> list[str]:
    draw, vegas = story["draw"], story.get("vegas", False)
    start = f"start klondike draw={draw} scoring={_scoring(vegas)}"
    return piles.retell(start, story, KlondikeSession(story["deal"], [draw, vegas]).game)


def _scoring(is_vegas: bool) -> str:
    return "vegas" if is_vegas else "standard"
