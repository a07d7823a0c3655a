"""A game's name and title, which come from its folder."""

import keyword
import re
import unicodedata
from pathlib import Path

from pocketdeck_host.portable.errors import UserError

LONGEST_TITLE = 16  # It must fit beside "Continue", and before " statistics".
# Parts of the saves, screens of the shell, and rows of the home screen.
_TAKEN = (
    *("settings", "crash", "continue", "home", "asleep", "crashed", "paused", "result"),
    *("confirm", "instructions", "statistics", "challenges", "watch", "view", "language"),
)


def name_of(folder: Path) -> str:
    """As it is written in scripts, links, saves and imports."""
    letters = unicodedata.normalize("NFKD", folder.name.casefold()).encode("ascii", "ignore")
    name = "_".join(re.findall("[a-z0-9]+", letters.decode().replace("'", "")))
    if not 0 < len(name) <= LONGEST_TITLE:
        raise UserError(
            f"{folder} cannot name a game; call the folder by 1 to {LONGEST_TITLE} Latin letters "
            'or digits, and give any other title as TITLE = "..." in its __init__.py'
        )
    return name if name.isidentifier() and not keyword.iskeyword(name) else "game_" + name


def title_of(folder: Path) -> str:
    words = " ".join(re.split(r"[\s_-]+", unicodedata.normalize("NFC", folder.name))).strip()
    return words[:1].upper() + words[1:]


def check_names(folder: Path, name: str, title: str, others: tuple[tuple[str, str], ...]) -> None:
    if not (0 < len(title) <= LONGEST_TITLE and title.isprintable()) or "|" in title:
        raise UserError(
            f"the title of {folder} must have 1 to {LONGEST_TITLE} characters, and no |; "
            'give another as TITLE = "..." in its __init__.py'
        )
    taken = {*_TAKEN, *(word.casefold() for game in others for word in game)}
    for word in (name, title):
        if word.casefold() in taken:
            raise UserError(f"the name {word!r} of {folder} is taken; rename the game")
