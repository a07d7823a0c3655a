"""Says what the cursor is on, for a screen reader. The screen itself shows that without words."""

from pocketdeck.games.set.words import FEATURES, value_name
from pocketdeck_host.portable.player import table_scripting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.shell.loop import Shell

_RANKS = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
_SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}


def under_cursor(shell: "Shell") -> str:
    screen: Any = shell.screen
    if shell.asleep:
        return ""
    if hasattr(screen, "items"):
        item = screen.items[screen.index]
        return ", ".join([words for words in (item.label, item.detail()) if words])
    scripting = table_scripting(shell)
    if not (scripting and screen.session):
        return ""
    state = scripting.state(screen)
    is_set = screen.name == "set"
    card = state["cards"][state["cursor"]] if is_set else state["cursor"]
    if not card:
        return ""
    words = _set_card(card, screen.grid.faces.colour_names()) if is_set else _playing_card(card)
    return words + ", picked" * (card in state["picks"])


def _set_card(card: str, colours: tuple[str, ...]) -> str:
    values = [value_name(int(card, 3), which, colours) for which in range(len(FEATURES))]
    return " ".join(values) + "s" * (values[0] != "1")


def _playing_card(card: str) -> str:
    return f"{_RANKS.get(card[0], card[0])} of {_SUITS[card[1]]}"
