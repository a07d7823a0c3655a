"""The benchmark's table."""

from pocketdeck_host.bench.rig import Figures

# What is measured, its unit, its target, and the figures whose worst is shown.
_ROWS = (
    ("Draw a whole 12-card SET screen", "ms", 24, "set whole"),
    ("  baseline: whole-frame framebuf", "ms", None, "baseline set whole"),
    ("Draw a whole Pyramid screen", "ms", 30, "pyramid whole"),
    ("  baseline: whole-frame framebuf", "ms", None, "baseline pyramid whole"),
    ("Draw a cursor move, SET", "ms", 4.3, "set cursor"),
    ("  baseline: whole-frame framebuf", "ms", None, "baseline set cursor"),
    ("Draw a cursor move that wraps round, SET", "ms", 4.3, "set wrap"),
    ("Draw a cursor move, Pyramid", "ms", 4, "pyramid cursor, pyramid wrap"),
    ("  baseline: whole-frame framebuf", "ms", None, "baseline pyramid cursor"),
    ("Draw a cursor move, Klondike", "ms", 6, "klondike cursor, klondike wrap"),
    ("Make and draw a move, Klondike", "ms", 30, "klondike move"),
    ("Key edge to last byte, worst of 100, SET", "ms", 12, "set key"),
    ("Key edge to last byte, worst of 100, Pyramid", "ms", 12, "pyramid key"),
    ("Third pick to the first flash", "ms", 25, "third pick"),
    ("Key to a Pyramid match drawn", "ms", 25, "match"),
    ("Key to a Pyramid undo drawn", "ms", 25, "undo"),
    ("Home to a game's menu", "ms", 100, "set menu, pyramid menu, golf menu, klondike menu"),
    ("Choosing a game to its first table, SET", "ms", 130, "set start"),
    ("Choosing a game to its first table, Pyramid", "ms", 130, "pyramid start"),
    ("Choosing a game to its first table, Golf", "ms", 130, "golf start"),
    ("Choosing a game to its first table, Klondike", "ms", None, "klondike start"),
    ("Continue to the table, SET", "ms", 220, "set continue"),
    ("Continue to the table, Pyramid", "ms", 220, "pyramid continue"),
    ("Continue to the table, Golf", "ms", 220, "golf continue"),
    ("Continue to the table, Klondike", "ms", None, "klondike continue"),
    ("Return to home", "ms", 150, "home"),
    ("Return to home, when memory has to be won back", "ms", 350, "home afresh"),
    ("A save at 500 SETs", "ms", 50, "endless save late"),
    ("Making a Puzzle, worst of 200", "ms", 150, "puzzle"),
    ("A Pyramid hint that spends its whole budget", "ms", None, "pyramid hint"),
    ("  its longest step, between which keys work", "ms", 30, "pyramid hint step"),
    ("A Klondike hint that spends its whole budget", "ms", 1000, "klondike hint"),
    ("  its longest step", "ms", 30, "klondike hint step"),
    ("Power-on to a lit home screen", "ms", 350, "boot, boot with saves"),
    ("CPU awake with no key pressed, SET", "%", 3, "set awake"),
    ("CPU awake with no key pressed, Pyramid", "%", 3, "pyramid awake"),
    ("Free in a Pico W's heap, at the visit's peak", "KB", 25, "free"),
    ("  in one piece, at its least", "KB", 8, "one piece"),
    ("  lost with six more games installed and played", "KB", 2, "lost"),
    ("Stack spare with a key's interrupt", "B", 1500, "stack"),
    ("Allocation in 12 idle ticks", "B", 0, "set idle bytes, pyramid idle bytes"),
    ("All installed files", "KB", 380, "files"),
)
_LONG_GAMES = (
    ("Pyramid undo, first move to last", "undo"),
    ("Pyramid save, first move to last", "save"),
    ("Pyramid resume, first move to last", "resume"),
    ("Endless move, first SET to 500th", "move"),
)
_ALWAYS_QUICK_MS = 50
_FLOORS = ("free", "one piece", "stack")  # For these, more is better.


def table(boards: dict[str, Figures]) -> str:
    """Markdown that also reads as plain text. A row that was not measured is left out."""
    boards = {name: _with_the_loss(figures) for name, figures in boards.items()}
    measured = set.intersection(*map(set, boards.values()))
    rows = [["Measure", "Target", *boards]]
    for title, unit, target, names in _ROWS:
        if not measured.issuperset(names.split(", ")):
            continue
        worst = [max(figures[name] for name in names.split(", ")) for figures in boards.values()]
        sign, places = -1 if names in _FLOORS else 1, int(unit != "B")
        cells = [
            _cell(f"{each:.{places}f} {unit}", target is None or sign * each <= sign * target)
            for each in worst
        ]
        rows.append([title, "" if target is None else f"{target} {unit}", *cells])
    for title, name in _LONG_GAMES:
        if name + " late" not in measured:
            continue
        pairs = [(figures[name + " early"], figures[name + " late"]) for figures in boards.values()]
        cells = [
            _cell(f"{early:.1f} to {late:.1f} ms", late <= max(2 * early, _ALWAYS_QUICK_MS))
            for early, late in pairs
        ]
        rows.append([title, f"2x or {_ALWAYS_QUICK_MS} ms", *cells])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join("| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in rows)


def _with_the_loss(figures: Figures) -> Figures:
    if "free with more games" not in figures:
        return figures
    return figures | {"lost": figures["free"] - figures["free with more games"]}


def _cell(text: str, is_met: bool) -> str:
    return text if is_met else text + ", missed"
