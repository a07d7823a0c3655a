"""Finds what an owner has added to a board, and an install would take away."""

import json
from binascii import crc32
from struct import unpack

from pocketdeck_host.portable.file_names import GAMES_MARK, LANGUAGES_MARK, MAIN, NEXT, PACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck_host.install.shared.remote import Files, Job, Remote

_LARGEST_MAIN_BYTES = 20_000  # A larger one is not ours.
_PACK_HEADER_BYTES = 16
# Release 3 had the first of these names.
_LIST_KEYS = [crc32(b"/languages/list." + end) & 0x3FFF_FFFF for end in (b"bin", b"json")]


def what_would_go(remote: "Remote", files: "Files") -> "Job[list[str]]":
    """The titles of makers' games, and the languages that came from files."""
    listing, mains = (yield from remote.list_files()), b""
    for name in (MAIN, NEXT + MAIN):  # An upgrade that was cut short may have its own waiting.
        if 0 < (listing.get(name) or 0) <= _LARGEST_MAIN_BYTES:
            mains += (yield from remote.read(name)) + b"\n"
    games = _marked(GAMES_MARK, mains) - _marked(GAMES_MARK, files[MAIN])
    languages = _marked(LANGUAGES_MARK, mains) - _marked(LANGUAGES_MARK, files[MAIN])
    if listing.get(PACK):  # Release 3 left no mark.
        languages |= (yield from _languages_on(remote)) - _languages_in(files[PACK])
    return sorted(games) + [f"your own {name} translation" for name in sorted(languages)]


def _marked(mark: bytes, main: bytes) -> set[str]:
    lines = [line[len(mark) :].decode() for line in main.split(b"\n") if line.startswith(mark)]
    return {_printable(title) for line in lines for title in line.split("|")} - {""}


def _printable(text: str) -> str:
    return "".join([each for each in text if each >= " "])


def _languages_on(remote: "Remote") -> "Job[set[str]]":
    header = yield from remote.read_part(PACK, 0, _PACK_HEADER_BYTES)
    start, size = _place_of_the_list((yield from remote.read_part(PACK, 0, _index_end(header))))
    return _names((yield from remote.read_part(PACK, start, size)))


def _languages_in(pack: bytes) -> set[str]:
    start, size = _place_of_the_list(pack)
    return _names(pack[start : start + size])


def _index_end(pack: bytes) -> int:
    count = int.from_bytes(pack[6:8], "little")
    return _PACK_HEADER_BYTES + 4 * (2 * count + 3)


def _place_of_the_list(pack: bytes) -> tuple[int, int]:
    """Its start and size. A pack that has none, or whose index is damaged, gives no size."""
    end = _index_end(pack)
    if len(pack) < end:
        return 0, 0
    numbers = unpack(f"<{(end - _PACK_HEADER_BYTES) // 4}I", pack[_PACK_HEADER_BYTES:end])
    keys, ends = numbers[: len(numbers) // 2 + 1], numbers[len(numbers) // 2 + 1 :]
    for number in range(1, len(keys) - 1):
        if keys[number] in _LIST_KEYS:
            start = (ends[number - 1] + 3) & ~3
            return start, max(0, ends[number] - start)
    return 0, 0


def _names(listed: bytes) -> set[str]:
    """In English."""
    try:
        return {_printable(name) for _, name, _ in json.loads(listed)}
    except (ValueError, TypeError):
        return set()
