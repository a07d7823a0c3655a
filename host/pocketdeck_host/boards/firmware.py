"""The module `pocketdeck_board`, which is all that the firmware knows of its board."""

from pocketdeck.shell.keys import NAMES
from pocketdeck_host.boards import panels
from pocketdeck_host.boards.board import Board
from pocketdeck_host.portable.file_names import BOARD_MARK
from pocketdeck_host.portable.seal import sealed

PICTURE_HEIGHT = 240


def firmware_values(board: Board) -> dict[str, object]:
    x_offset, y_offset = panels.offsets(board)
    margin = (board.height - PICTURE_HEIGHT) // 2  # Upright 240x320 glass shows a square.
    pins = board.button_pins()
    copied = "WIDTH INVERT SPI SPI_HZ SCK MOSI CS DC RESET BACKLIGHT PIEZO BATTERY BATTERY_PIN"
    copied += " BATTERY_DROP_MV USB_PIN BACKLIGHT_ACTIVE_LOW BUTTONS_ACTIVE_HIGH"
    return {key: getattr(board, key.lower()) for key in copied.split()} | {
        "HEIGHT": PICTURE_HEIGHT,
        "X_OFFSET": x_offset,
        "Y_OFFSET": y_offset + margin,
        "MARGINS": ((0, margin), (board.height - margin, board.height)) if margin else (),
        "SPI_MODE": board.clock_mode,
        "HOLD": tuple((pin, int(level)) for pin, level in board.hold.items()),
        "MADCTL": panels.madctl(board),
        "TUNING": panels.tuning(board),
        "BUTTONS": tuple((1 << NAMES.index(name), pin) for name, pin in pins),
        "REPL_PIN": next(pin for name, pin in pins if name == "b"),
    }


def firmware_module(board: Board) -> str:
    lines = [f"{key} = {value!r}\n" for key, value in firmware_values(board).items()]
    text = f"{BOARD_MARK} for the board {board.name!a}.\n" + "".join(lines)
    return sealed(text.encode()).decode()
