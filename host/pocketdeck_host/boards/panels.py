"""How the two controllers differ: which way round their memory lies, and their tuning."""

from pocketdeck_host.boards.board import Board

MEMORY = (240, 320)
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
}


def madctl(board: Board) -> int:
    value = CONTROLLERS[board.controller][0][board.rotation // 90]
    if board.mirror:
        value ^= _MY if value & _MV else _MX
    return value | _BGR * board.bgr | _ML * board.reverse_refresh


def tuning(board: Board) -> tuple[tuple[int, bytes], ...]:
    usual = {code: bytes.fromhex(text) for code, text in CONTROLLERS[board.controller][1].items()}
    return tuple((usual | {code: bytes(values) for code, values in board.tuning.items()}).items())


def memory_size(board: Board) -> tuple[int, int]:
    return (MEMORY[1], MEMORY[0]) if madctl(board) & _MV else MEMORY


def offsets(board: Board) -> tuple[int, int]:
    """Square glass shows the first 240 rows of memory, which come last when rows are mirrored."""
    if board.offset is not None:
        return board.offset[0], board.offset[1]
    width, height = memory_size(board)
    return (width - board.width, height - board.height) if madctl(board) & _MY else (0, 0)
