"""The module `pocketdeck_board`, which is all that the firmware knows of its board."""

from pocketdeck.shell.keys import NAMES
from pocketdeck_host.boards import panels
from pocketdeck_host.boards.board import Board
from pocketdeck_host.portable.file_names import BOARD_MARK
from pocketdeck_host.portable.seal import sealed


def firmware_values(board: Board) -> dict[str, object]:
    (x, y), (width, height) = panels.offsets(board), board.picture
    left, top = x + (board.width - width) // 2, y + (board.height - height) // 2
    right, bottom, memory = x + board.width, y + board.height, panels.memory_size(board)
    margins = [(x, y, right, top), (x, top + height, right, bottom)]
    margins += [(x, top, left, top + height), (left + width, top, right, top + height)]
    glass = board.width, board.height, x, y, memory[0] - board.width, memory[1] - board.height
    pins = board.button_pins()
    copied = "INVERT SPI SCK MOSI CS DC RESET BACKLIGHT PIEZO BATTERY BATTERY_PIN"
    copied += " BATTERY_DROP_MV USB_PIN BACKLIGHT_ACTIVE_LOW BUTTONS_ACTIVE_HIGH"
    return {key: getattr(board, key.lower()) for key in copied.split()} | {
        "WIDTH": board.scene_width,
        "HEIGHT": 240,
        "HALVED": board.is_halved,
        "X_OFFSET": left,
        "Y_OFFSET": top,
        "MARGINS": tuple(each for each in margins if each[0] < each[2] and each[1] < each[3]),
        "GLASS": glass if board.controller == "st7735" else (),
        "SPI_HZ": board.clock_hertz,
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
