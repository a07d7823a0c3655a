"""What a buyer wants to know of a board, for `pocketdeck boards` and the build guide."""

from math import hypot

from pocketdeck_host.boards.board import Board

_RANK_PIXELS = 15  # The height of a playing card's rank, in a picture at full size.
_MM_IN_AN_INCH = 25.4


def for_buyers(board: Board) -> dict[str, str]:
    """The same rows for every board."""
    inches = f'{board.inches:g}", ' if board.inches else ""
    return {
        "Glass": f"{inches}{board.width}x{board.height}" + ", half size" * board.is_halved,
        "Rank": _rank(board),
        "Buttons": str(len(board.buttons)),
        "Sound": _part(board, "piezo", board.piezo is not None, "add a piezo"),
        "Batteries": _part(board, "battery", bool(board.battery), "add cells"),
        "Soldering": "yes" if board.soldering else "no",
    }


def _rank(board: Board) -> str:
    if not board.inches:
        return "unknown"
    pixel_mm = board.inches * _MM_IN_AN_INCH / hypot(board.width, board.height)
    return f"{pixel_mm * _RANK_PIXELS / (2 if board.is_halved else 1):.1f} mm"


def _part(board: Board, part: str, is_wired: bool, how_to_add: str) -> str:
    return "built in" if board.is_built_in(part) else how_to_add if is_wired else "none"
