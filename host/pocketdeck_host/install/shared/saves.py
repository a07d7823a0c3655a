"""The saves as files, and the order that puts them back. Paths are from `/saves`, as `part/a`.

Among the saves to restore, a part whose only copy is ABSENT is to be removed.
"""

from pocketdeck.saving import save_format
from pocketdeck.saving.save_format import COPIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck_host.install.shared.remote import Files

ABSENT = b""

_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"


def is_copy(path: str) -> bool:
    part, slash, copy = path.partition("/")
    return slash + copy in COPIES and part != "" and not part.strip(_LETTERS)


def encode(number: int, data: object, version: int = save_format.VERSION) -> bytes:
    """A whole file, as the handheld would write it with this sequence number."""
    return b"".join(save_format.with_a_head(number, [save_format.as_json(data)], version))


def sequence(file: bytes) -> "int | None":
    """The higher of a part's two numbers marks the copy in use. A damaged copy has none."""
    try:
        return save_format.unpack(file)[1]
    except ValueError:
        return None


def parts(files: "Files") -> "list[str]":
    return sorted({path.partition("/")[0] for path in files if is_copy(path)})


def differing_parts(saves: "Files", on_board: "Files") -> "list[str]":
    def copies(part: str, files: "Files") -> "list[bytes]":
        return [files.get(part + copy, ABSENT) for copy in COPIES]

    return [part for part in parts(saves) if copies(part, saves) != copies(part, on_board)]


def steps_to_restore(saves: "Files", on_board: "Files") -> "list[tuple[str, bytes | None]]":
    """Files to write, or with None to remove. After any step, each part loads either as it was on
    the board or as it is in `saves`."""
    steps: list[tuple[str, bytes | None]] = []
    for part in differing_parts(saves, on_board):
        board_spare, board_newest = _oldest_first(part, on_board)
        spare, newest = _oldest_first(part, saves)
        # The board's older copy goes first, or it could outrank the one that replaces its newest.
        if board_spare in on_board:
            steps.append((board_spare, None))
        if not saves.get(newest):
            steps.append((board_newest, None))
            continue
        steps.append((newest, saves[newest]))
        if spare in saves or (spare == board_newest and spare in on_board):
            steps.append((spare, saves.get(spare)))
    return steps


def newest(part: str, files: "Files") -> str:
    return _oldest_first(part, files)[1]


def _oldest_first(part: str, files: "Files") -> "list[str]":
    def rank(path: str) -> "tuple[bool, int, str]":
        number = sequence(files.get(path, b""))
        return number is not None, number or 0, path  # MicroPython's sort is not stable.

    return sorted((part + copy for copy in COPIES), key=rank)
