"""Our own games, and the examples in the manual."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
# A maker's game in GAMES must not change what these tests see.
OUR_GAMES = (
    ("set", "SET"),
    ("pyramid", "Pyramid"),
    ("golf", "Golf"),
    ("klondike", "Klondike"),
    ("freecell", "FreeCell"),
)


def first_example(page, language=""):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(f"\n\n```{language}\n(.*?)```", text, re.DOTALL)[1]
