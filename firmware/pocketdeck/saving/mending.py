"""What is done about a part that was damaged, or that could not be read for a while.

In a merge, `given` is always what stood in for `stored` meanwhile.
"""

from pocketdeck.compat import Any
from pocketdeck.saving.save_format import COPIES, SET_ASIDE

_FIRST_GAME = 4  # Of a ledger.


def set_aside(storage: Any, part: str, copies: list[int]) -> None:
    """Keep the bytes for a backup to find, but out of the way, so the message comes once."""
    for copy in copies:
        name = part + COPIES[copy]
        try:
            storage.write(part + SET_ASIDE[copy], storage.read(name) or b"")
            storage.remove(name)
        except (OSError, MemoryError):
            pass  # The next save replaces it anyway.


def catch_up(saves: Any, item: Any) -> None:
    """If its part can be read by now, join what that holds to what has changed meanwhile."""
    given = saves.unread[item.part]
    stored, _ = saves.read(item.part, item.parse, item.migrate)
    if item.part in saves.next:
        item.merge(given or {}, stored or {})


def merge_options(values: dict[str, Any], given: dict[str, Any], stored: dict[str, Any]) -> None:
    for key in stored:
        if values.get(key) == given.get(key):
            values[key] = stored[key]


def merge_challenges(
    lists: dict[str, list[int]],
    given: dict[str, list[int]],
    stored: dict[str, list[int]],
    helped: int,
) -> None:
    """A win that came after help which only `stored` knew of is at most `helped`."""
    won, best, shown = lists["won"], lists["best"], lists["shown"]
    before = given.get("won", []) + [0] * len(won)
    for number in stored.get("shown", []):
        at = number - 1
        if number not in given.get("shown", []) + shown and won[at] == before[at]:
            shown.append(number)
        elif number not in given.get("shown", []):
            won[at] = min(won[at], max(helped, before[at]))
    for at, how in enumerate(stored.get("won", [])):
        won[at], best[at] = max((won[at], best[at]), (how, stored["best"][at]))


def merge_records(
    lists: dict[str, list[int]], given: dict[str, list[int]], stored: dict[str, list[int]]
) -> list[tuple[str, int, int]]:
    """Returns the games that are still to be counted, each with its category, serial and result."""
    games = []
    for name in [name for name in lists if name.startswith("ledger ")]:
        category = name[len("ledger ") :]
        known = _games(category, given.get(name, []))
        games += [game for game in _games(category, lists.pop(name)) if game not in known]
        lists.pop("tally " + category, None)
    for name, theirs in stored.items():
        ours, before = lists.get(name, []), given.get(name, [])
        if ours == before or name.startswith(("ledger ", "tally ")):
            ours = theirs
        elif ours and name.startswith("best "):
            ours = max(ours, theirs)
        elif name in ("recent", "helped"):
            ours = theirs + (ours[-1:] if before else ours)
        elif name in ("pace", "serial"):
            ours = [old + new - was for old, new, was in zip(theirs, ours, before + [0, 0])]
        if ours:
            lists[name] = ours
    return games


def _games(category: str, ledger: list[int]) -> list[tuple[str, int, int]]:
    return [(category, ledger[at], ledger[at + 1]) for at in range(_FIRST_GAME, len(ledger) - 1, 2)]
