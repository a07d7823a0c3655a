"""Strides through a bank's deals from a random start, so that none repeats until all have come."""

from pocketdeck.compat import Any


def next_index(records: Any, name: str, count: int, entropy: int) -> int:
    """The place in the stride is kept in the records, under `name`."""
    if records.is_unread():  # An old place in the stride would bring a deal that has been seen.
        return entropy % count
    index, stride, left = records.get(name, 3)[:3]
    if left <= 0:
        index, stride, left = entropy % count, entropy // count % count, count
        while _common_factor(stride, count) != 1:
            stride += 1
    index = (index + stride) % count
    records.put(name, [index, stride, left - 1])
    return int(index)


def _common_factor(first: int, second: int) -> int:
    while second:
        first, second = second, first % second
    return first
