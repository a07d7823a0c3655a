"""Joins records that were set while their save could not be read to those that it held."""


def merge_records(
    lists: dict[str, list[int]], given: dict[str, list[int]], stored: dict[str, list[int]]
) -> None:
    """`lists` began as `given`, which stood in for `stored`."""
    for name, theirs in stored.items():
        ours, before = lists.get(name, []), given.get(name, [])
        gains = [new - old for new, old in zip(ours, before + [0] * len(ours))]
        if ours == before:
            ours = theirs
        elif ours and name.startswith("best "):
            ours = max(ours, theirs)
        elif name == "recent":
            ours = theirs + (ours[-1:] if before else ours)
        elif name in ("pace", "serial"):
            ours = [old + gain for old, gain in zip(theirs, gains)]
        elif name.startswith("tally ") and len(ours) == len(theirs) == 4:
            counted = lists.get("counted", [])
            if len(counted) == 5 and counted[1] + 1 == ours[0]:
                # The last game may yet be counted again, from the tally before it.
                lists["counted"] = counted[:1] + _tally(before, counted[1:], theirs)
            ours = _tally(before, ours, theirs)
        if ours:
            lists[name] = ours


def _tally(before: list[int], ours: list[int], theirs: list[int]) -> list[int]:
    games, wins, streak, _ = [new - old for new, old in zip(ours, before + [0] * 4)]
    streak = theirs[2] + streak if streak == games else ours[2]
    return [theirs[0] + games, theirs[1] + wins, streak, max(theirs[3], ours[3], streak)]
