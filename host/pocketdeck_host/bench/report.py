"""The benchmark's table, with the limits that it judges by."""

from typing import NamedTuple

from pocketdeck.games import BUILT_IN, GAMES
from pocketdeck_host.bench.rig import Figures

LEAST_FREE_KB = 12
LEAST_SPARE_STACK = 1000

_GAMES = [game for game, _ in GAMES[:BUILT_IN]]
_NARROW = 240  # The limits on drawing are for this width, and grow with it.


class _Row(NamedTuple):
    title: str
    unit: str
    names: tuple[str, ...]  # The worst of these figures is shown.
    most: float | None = None
    least: float | None = None
    is_drawing: bool = False
    most_if_halved: float | None = None  # Small glass has a slow bus, and the halving to do.

    def cell(self, figures: Figures) -> str:
        worst = max(figures[name] for name in self.names)
        scale = figures.get("width", _NARROW) / _NARROW if self.is_drawing else 1
        most = self.most and self.most * scale
        if figures.get("halved") and self.most_if_halved:
            most = self.most_if_halved
        is_over = most is not None and worst > most
        is_under = self.least is not None and worst < self.least
        text = f"{worst:.{_PLACES.get(self.unit, 1)}f} {self.unit}".strip()
        return text + ", missed" if is_over or is_under else text

    def limit(self) -> str:
        limit = self.most or self.least
        return f"{limit} {self.unit}".strip() if limit else ""


def _in_each_game(name: str) -> tuple[str, ...]:
    return tuple(f"{game} {name}" for game in _GAMES)


def _in_piles(name: str) -> tuple[str, ...]:
    return f"klondike {name}", f"freecell {name}"


def _sliding(name: str) -> tuple[str, ...]:
    return f"pyramid {name}", *_in_piles(name)


_PLACES = {"B": 0, "": 2}
_ROWS = (
    _Row("A whole SET screen", "ms", ("set whole",), most_if_halved=50),
    _Row("  as a share of whole-frame framebuf's time", "", ("set share",), 0.6),
    _Row("A whole Pyramid screen", "ms", ("pyramid whole",)),
    _Row("  as a share of whole-frame framebuf's time", "", ("pyramid share",)),
    _Row("Drawing a cursor move, SET", "ms", ("set cursor", "set wrap")),
    _Row("  with whole-frame framebuf", "ms", ("baseline set cursor",)),
    _Row("Drawing a cursor move, Pyramid", "ms", ("pyramid cursor", "pyramid wrap")),
    _Row("  with whole-frame framebuf", "ms", ("baseline pyramid cursor",)),
    _Row(
        "Drawing a cursor move, Klondike or FreeCell", "ms", _in_piles("cursor") + _in_piles("wrap")
    ),
    _Row("A move in those, until its card has set off", "ms", _in_piles("move")),
    _Row("A frame of a slide", "ms", _sliding("frame"), 25, is_drawing=True, most_if_halved=35),
    _Row("  of deals in play", "ms", ("frame in play",), 25, is_drawing=True, most_if_halved=35),
    _Row("  of the same on a Pico W", "ms", ("frame afresh",)),
    _Row("  allocation, between its first and its last", "B", _sliding("frame bytes")),
    _Row("The mean frame of one card's slide", "ms", _sliding("slide")),
    _Row("  with whole-frame framebuf", "ms", ("baseline slide",)),
    _Row("  as a share of that", "", ("slide share",), 0.67),
    _Row(
        "A cursor key to its last pixel",
        "ms",
        ("set key", "pyramid key"),
        12,
        is_drawing=True,
        most_if_halved=15,
    ),
    _Row("A third pick to the first blink", "ms", ("third pick",)),
    _Row("A key to a Pyramid match or undo", "ms", ("match", "undo")),
    _Row("Power-on to home", "ms", ("boot", "boot with saves"), 400),
    _Row("Home to a game's menu", "ms", _in_each_game("menu"), 120),
    _Row("The menu to a table", "ms", _in_each_game("start"), 200),
    _Row("Continue", "ms", _in_each_game("continue"), 350),
    _Row("  at the end of the longest Pyramid game", "ms", ("resume late",)),
    _Row("  on a Pico W, which loads nothing ahead", "ms", ("continue afresh",)),
    _Row("The return to home", "ms", ("home",)),
    _Row("  on a Pico W, which restarts", "ms", ("home afresh",)),
    _Row("An undo at the end of the longest Pyramid game", "ms", ("undo late",)),
    _Row("A SET taken after 500 others", "ms", ("move late",)),
    _Row("A save in either of those games", "ms", ("save late", "endless save late")),
    _Row("Making a Puzzle, the worst of 200", "ms", ("puzzle",)),
    _Row("A hint that spends its whole budget", "ms", ("pyramid hint", *_in_piles("hint")), 3500),
    _Row("  on a Pico W", "ms", ("hint afresh",), 5000),
    _Row("  the longest that a key waits", "ms", ("pyramid hint step", *_in_piles("hint step"))),
    _Row("The processor awake, with no key pressed", "%", ("set awake", "pyramid awake")),
    _Row("Allocation in 12 idle ticks", "B", ("set idle bytes", "pyramid idle bytes")),
    _Row("Free in a Pico W's heap, at the visit's peak", "KB", ("free",), least=LEAST_FREE_KB),
    _Row("  in one piece", "KB", ("one piece",), least=6),
    _Row("  with six more games installed and played", "KB", ("free with more games",)),
    _Row("Stack spare with a key's interrupt", "B", ("stack",), least=LEAST_SPARE_STACK),
    _Row("All installed files", "KB", ("files",), 520),
)


def table(boards: dict[str, Figures]) -> str:
    """Markdown that also reads as plain text. A row that was not measured is left out."""
    columns = [figures | _shares_of_the_baseline(figures) for figures in boards.values()]
    measured = set.intersection(*map(set, columns))
    rows = [["Measure", "Limit", *boards]]
    for row in _ROWS:
        if measured.issuperset(row.names):
            rows.append([row.title, row.limit(), *map(row.cell, columns)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join("| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in rows)


def _shares_of_the_baseline(figures: Figures) -> Figures:
    shares = {
        f"{game} share": figures[f"{game} whole"] / figures[f"baseline {game} whole"]
        for game in _GAMES
        if {f"{game} whole", f"baseline {game} whole"} <= figures.keys()
    }
    if {*_sliding("slide"), "baseline slide"} <= figures.keys():
        slowest = max(figures[name] for name in _sliding("slide"))
        shares["slide share"] = slowest / figures["baseline slide"]
    return shares
