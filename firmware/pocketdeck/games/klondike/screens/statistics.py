"""Klondike's statistics have a page for each draw, and for each other kind that has been played."""

from pocketdeck.compat import Any
from pocketdeck.language import phrase, tr
from pocketdeck.shell.game.statistics import Statistics
from pocketdeck.solitaire.options import DEALS, bests

_DRAWS = ((1, phrase("Draw one")), (3, phrase("Draw three")))


def statistics(shell: Any) -> Statistics:
    """It opens on the way of playing that the options have now."""
    pages: list[Any] = []
    others: list[Any] = []
    for draw, title in _DRAWS:
        by_grade = tuple([(label, f"best draw {draw} {grade}") for grade, label in DEALS])
        pages.append((tr(title), f"draw {draw}", by_grade))
        best = ((phrase("High score"), f"best vegas {draw}"),)
        others.append((tr("Vegas") + ": " + tr(title), f"vegas {draw}", best))
    others.append((tr("Earlier games"), "all", bests()))
    chosen = ("vegas " if shell.options["vegas"] else "draw ") + str(shell.options["draw"])
    pages += [page for page in others if page[1] == chosen or _has_records(shell, page)]
    screen, tallies = Statistics(shell, pages), [tally for _, tally, _ in pages]
    screen.page = tallies.index(chosen)
    if "all" in tallies and not _has_records(shell, pages[screen.page]):
        screen.page = tallies.index("all")  # Just after an upgrade, they would seem to be lost.
    return screen


def _has_records(shell: Any, page: Any) -> bool:
    _, tally, high_scores = page
    return any(map(shell.record, ["tally " + tally] + [name for _, name in high_scores]))
