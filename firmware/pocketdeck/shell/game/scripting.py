"""The part of a script's `start` that every game shares. It is not installed on the board."""

from pocketdeck.compat import Any, Callable
from pocketdeck.saving.save_format import CHALLENGES
from pocketdeck.shell.loop import Shell


def challenge_number(word: str) -> int:
    """Reads the value of `challenge=`, or raises ValueError."""
    if (
        not word
        or word.strip("0123456789")
        or len(word) > 9
        or not 1 <= int(word, 10) <= CHALLENGES
    ):
        raise ValueError(f"{word[:20]!r} is not a challenge; give a number from 1 to {CHALLENGES}")
    return int(word, 10)


def starter(game: str) -> Callable[[Shell, str, dict[str, Any], int], None]:
    """Makes the function `start` that a game's `laptop/scripting.py` needs."""
    return lambda shell, kind, settings, deal: _start(shell, game, kind, settings, deal)


def _start(shell: Shell, game: str, kind: str, settings: dict[str, Any], deal: int) -> None:
    """`settings` are options, but for `cards` (a whole deck) and `challenge`. No deal is -1."""
    lifecycle, settings = shell.lifecycle_of(game), dict(settings)
    cards, challenge = settings.pop("cards", None), settings.pop("challenge", 0)
    sources = (("deal", deal >= 0), ("deck", cards), ("challenge", challenge))
    given = [name for name, is_given in sources if is_given]
    if len(given) > 1:
        raise ValueError(f"both {given[0]} and {given[1]} are given; leave one out")
    mode = (lifecycle.cartridge.challenges or ("", ""))[0]
    if challenge and kind != mode:
        raise ValueError(f"{kind} has no challenges; write `start {game} {mode} challenge=1`")
    for key, value in settings.items():
        lifecycle.options[key] = value
    lifecycle.starter().start(kind, deal if deal >= 0 else cards, challenge)
