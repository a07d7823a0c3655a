"""Pyramid in the script language."""

from pocketdeck.compat import Any
from pocketdeck.games.pyramid.rules import Pyramid
from pocketdeck.shell.game.scripting import starter
from pocketdeck.solitaire.laptop import notation, scripting
from pocketdeck.solitaire.session import deck_of

TABLES = ("pyramid", "pyramid-lesson")
KINDS = ()
SETTINGS: dict[str, Any] = {
    "redeal": ("shuffled", {"shuffled": True, "in-order": False}),
}
SETTINGS.update(scripting.SETTINGS)
LINK_WORDS = {"in-order": ("shuffled", False)}

start = starter("pyramid")
parse_card, place_at, step = notation.parse_card, scripting.place_at, scripting.step
key_at, lay_out, say_cursor = scripting.key_at, scripting.lay_out, scripting.say_cursor


def place_of(screen: Any, word: str) -> int:
    return scripting.place_of(screen, word, "in the pyramid or on top of a pile")


def state(screen: Any) -> dict[str, Any]:
    state = scripting.state(screen)
    state["pass"] = screen.game.pass_number
    return state


def retell(story: Any) -> list[str]:
    """A script that plays a saved game again from its deal."""
    start = "start pyramid redeal=" + ("shuffled" if story["shuffled"] else "in-order")
    game = Pyramid(deck_of(story["deal"]), story["shuffled"])
    return scripting.retell(start, story, game, _a_wrong_pair)


def _a_wrong_pair(game: Pyramid) -> list[int]:
    for first in game.playable():
        for second in game.playable():
            if first != second and not (
                game.is_match(first, first) or game.is_match(first, second)
            ):
                return [first, second]
    return []
