"""How the controllers differ: how the glass lies in their memory, and their tuning."""

from pocketdeck_host.boards.board import Board

_MY, _MX, _MV, _ML, _BGR = 0x80, 0x40, 0x20, 0x10, 0x08

# MADCTL for each quarter turn, then power, timing and gamma commands.
CONTROLLERS = {
    "st7789": (
        (0x00, 0x60, 0xC0, 0xA0),
        {
            0xB2: "0C 0C 00 33 33",
            0xC0: "2C",
            0xC2: "01",
            0xC3: "12",
            0xC4: "20",
            0xC6: "0F",
            0xD0: "A4 A1",
            0xE0: "D0 04 0D 11 13 2B 3F 54 4C 18 0D 0B 1F 23",
            0xE1: "D0 04 0C 11 13 2C 3F 44 51 2F 1F 1F 20 23",
        },
    ),
    "ili9341": (
        (0x40, 0x20, 0x80, 0xE0),
        {0xC0: "23", 0xC1: "10", 0xC5: "3E 28", 0xC7: "86", 0xB1: "00 18", 0xB6: "08 82 27"},
    ),
    "st7735": (
        (0x00, 0x60, 0xC0, 0xA0),
        {
            0x3A: "05",
            0xB1: "01 2C 2D",
            0xB4: "07",
            0xC0: "A2 02 84",
            0xC1: "C5",
            0xC2: "0A 00",
            0xC5: "0E",
            0xE0: "02 1C 07 12 37 32 29 2D 29 25 2B 39 00 01 03 10",
            0xE1: "03 1D 07 06 2E 2C 29 2D 2E 2E 37 3F 00 00 02 10",
        },
    ),
}
_ST7735_MODULES = {(128, 160): ((128, 160), (0, 0)), (128, 128): ((132, 132), (2, 1))}


def madctl(board: Board) -> int:
    value = CONTROLLERS[board.controller][0][board.rotation // 90]
    if board.mirror:
        value ^= _MY if value & _MV else _MX
    return value | _BGR * board.bgr | _ML * board.reverse_refresh


def tuning(board: Board) -> tuple[tuple[int, bytes], ...]:
    usual = {code: bytes.fromhex(text) for code, text in CONTROLLERS[board.controller][1].items()}
    return tuple((usual | {code: bytes(values) for code, values in board.tuning.items()}).items())


def memory_size(board: Board) -> tuple[int, int]:
    """The most that the controller has, as the picture is turned."""
    return _turned(board, (132, 162) if board.controller == "st7735" else (240, 320))


def usual_place(board: Board) -> tuple[tuple[int, int], tuple[int, int]]:
    """Before any turning: the memory that such a module uses, and where its glass starts in it."""
    columns, rows = size = _turned(board, (board.width, board.height))
    memory = _turned(board, memory_size(board))
    if board.controller == "st7735" and size in _ST7735_MODULES:
        return _ST7735_MODULES[size]
    centred = (memory[0] - columns) // 2, (memory[1] - rows) // 2
    return memory, (0, 0) if size == (240, 240) else centred


def offsets(board: Board) -> tuple[int, int]:
    """Of the glass. Where its columns or rows are mirrored, they count from the other end."""
    if board.offset is not None:
        return board.offset[0], board.offset[1]
    (columns, rows), (column, row) = usual_place(board)
    width, height = _turned(board, (board.width, board.height))
    column = columns - width - column if madctl(board) & _MX else column
    return _turned(board, (column, rows - height - row if madctl(board) & _MY else row))


def _turned(board: Board, pair: tuple[int, int]) -> tuple[int, int]:
    return (pair[1], pair[0]) if madctl(board) & _MV else pair
