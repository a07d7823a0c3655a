"""What a board file may say. Every fault names its key."""

import reprlib
from collections.abc import Callable
from typing import Any

from pocketdeck.shell.gauge import CHEMISTRIES
from pocketdeck.shell.keys import NAMES
from pocketdeck_host.boards.board import RADIO_PINS, Board
from pocketdeck_host.boards.panels import CONTROLLERS, memory_size, offsets
from pocketdeck_host.portable.errors import UserError

Rule = tuple[str, Callable[[Any], bool]]

_PINS = range(30)
_ADC_PINS = range(26, 30)


def _whole(low: int, high: int, what: str = "a whole number") -> Rule:
    return f"{what} from {low} to {high}", lambda value: type(value) is int and low <= value <= high


def _one_of(*choices: object) -> Rule:
    def allows(value: object) -> bool:
        return any(type(value) is type(choice) and value == choice for choice in choices)

    return " or ".join(repr(choice) for choice in choices), allows


def _optional(rule: Rule) -> Rule:
    return rule[0] + ", or None", lambda value: value is None or rule[1](value)


def _is_a_number(value: object) -> bool:
    return type(value) in (int, float)


def _all(rule: Rule, values: object) -> bool:
    return isinstance(values, list | tuple) and all(map(rule[1], values))


_PIN = _whole(_PINS[0], _PINS[-1], "a GPIO number")
_SIDE = ("120 to 320 pixels, as cards cannot be read on fewer", _whole(120, 320)[1])
_BYTE = _whole(0, 255)
_PARTS = ("chip", "display", "buttons", *NAMES, "piezo", "battery")
_FLAG = _one_of(True, False)

KEYS: dict[str, Rule] = {
    "CONTROLLER": _one_of(*CONTROLLERS),
    "WIDTH": _SIDE,
    "HEIGHT": _SIDE,
    "INCHES": _optional(("a number from 0.5 to 10", lambda v: _is_a_number(v) and 0.5 <= v <= 10)),
    "ROTATION": _one_of(0, 90, 180, 270),
    "MIRROR": _FLAG,
    "BGR": _FLAG,
    "INVERT": _FLAG,
    "REVERSE_REFRESH": _FLAG,
    "OFFSET": _optional(
        ("(x, y), each from 0 to 200", lambda v: _all(_whole(0, 200), v) and len(v) == 2)
    ),
    "TUNING": (
        "commands and their bytes, such as {0xB7: [0x35]}",
        lambda v: (
            isinstance(v, dict) and all(_BYTE[1](code) and _all(_BYTE, v[code]) for code in v)
        ),
    ),
    "SPI": _one_of(0, 1),
    "SPI_HZ": _whole(1_000_000, 62_500_000),
    "SPI_MODE": _optional(_one_of(0, 3)),
    "SCK": _PIN,
    "MOSI": _PIN,
    "CS": _optional(_PIN),
    "DC": _PIN,
    "RESET": _optional(_PIN),
    "BACKLIGHT": _optional(_PIN),
    "BACKLIGHT_ACTIVE_LOW": _FLAG,
    "BUTTONS": ('names and pins, such as {"up": 2, "a": [15, 3]}', lambda v: isinstance(v, dict)),
    "BUTTONS_ACTIVE_HIGH": _FLAG,
    "PIEZO": _optional(_PIN),
    "HOLD": (
        "GPIO numbers and the level to hold each at, such as {22: 1}",
        lambda v: isinstance(v, dict) and all(_PIN[1](pin) and v[pin] in (0, 1) for pin in v),
    ),
    "BUILT_IN": (f"a list of any of {', '.join(_PARTS)}", lambda v: _all(_one_of(*_PARTS), v)),
    "SOLDERING": _FLAG,
    "BATTERY": _optional(_one_of(*CHEMISTRIES)),
    "BATTERY_PIN": _optional(_whole(_ADC_PINS[0], _ADC_PINS[-1], "an ADC pin")),
    "BATTERY_DROP_MV": _whole(0, 1000),
    "USB_PIN": _optional(_PIN),
}


def shown(value: object) -> str:
    """A value from the user, cut to fit in a message."""
    brief = reprlib.Repr()
    brief.maxlevel = 2
    return brief.repr(value)[:80]


def check_value(key: str, value: Any) -> None:
    wanted, allows = KEYS[key]
    if not allows(value):
        raise ValueError(f"{key} is {shown(value)}; it must be {wanted}")
    if key == "BUTTONS":
        _check_buttons(value)


def check_board(board: Board) -> None:
    _check_pins(board)
    _check_glass(board)
    if (board.battery is None) != (board.battery_pin is None):
        raise ValueError("only one of BATTERY and BATTERY_PIN is set; set both or neither")


def check_for_pico_w(board: Board) -> None:
    for use, pin in board.pins():
        if pin in RADIO_PINS and use not in ("USB_PIN", "BATTERY_PIN"):
            raise UserError(
                f"{board.name} has {use} on pin {pin}, which the Pico W's MicroPython keeps for "
                "its radio; install the plain RPI_PICO build, or move the pin"
            )


def _check_buttons(buttons: dict[Any, Any]) -> None:
    for name, pins in buttons.items():
        if name not in NAMES:
            raise ValueError(f"BUTTONS has {shown(name)}; the buttons are {', '.join(NAMES)}")
        if not (_PIN[1](pins) or (pins and _all(_PIN, pins))):
            raise ValueError(
                f"button {name} is {shown(pins)}; it must be {_PIN[0]}, or a list of them"
            )
    missing = [name for name in NAMES if name not in (*buttons, "x", "y")]
    if missing:
        raise ValueError(f"BUTTONS lacks {', '.join(missing)}; only x and y can be left out")


def _check_pins(board: Board) -> None:
    users: dict[int, str] = {}
    for use, pin in board.pins():
        if pin in users:
            raise ValueError(f"pin {pin} is used twice, by {users[pin]} and {use}; move one")
        users[pin] = use
    for key, pin, place in (("SCK", board.sck, 2), ("MOSI", board.mosi, 3)):
        able = [gpio for gpio in _PINS if gpio % 4 == place and gpio // 8 % 2 == board.spi]
        if pin not in able:
            pins = ", ".join(map(str, able))
            raise ValueError(f"SPI {board.spi} cannot use pin {pin} for {key}; use one of {pins}")
    if board.piezo is None or board.backlight is None:
        return
    if board.piezo // 2 % 8 == board.backlight // 2 % 8:
        raise ValueError(
            f"PIEZO (pin {board.piezo}) and BACKLIGHT (pin {board.backlight}) share PWM slice "
            f"{board.piezo // 2 % 8}, so a note would flicker the light; move one"
        )


def _check_glass(board: Board) -> None:
    width, height = memory_size(board)
    size = f"WIDTH and HEIGHT are {board.width}x{board.height}"
    if any(map(int.__gt__, sorted((board.width, board.height)), sorted((width, height)))):
        most = f"{max(width, height)}x{min(width, height)}"
        raise ValueError(f"{size}, but the {board.controller.upper()} has no more than {most}")
    if board.width > width or board.height > height:
        raise ValueError(
            f"{size}, but ROTATION {board.rotation} gives {width}x{height}; "
            f"set ROTATION to {(board.rotation + 90) % 360}, or swap them"
        )
    x, y = offsets(board)
    if x + board.width > width or y + board.height > height:
        raise ValueError(
            f"OFFSET {x, y} puts the picture outside {width}x{height}; make it smaller"
        )
