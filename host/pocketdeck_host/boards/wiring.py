"""A board's wiring in words, for `pocketdeck boards` and the build guide."""

from pocketdeck_host.boards.board import Board

# The Pico's 40 pins, anticlockwise from the top left with the USB socket at the top.
HEADER = (
    "GP0", "GP1", "GND", "GP2", "GP3", "GP4", "GP5", "GND", "GP6", "GP7",
    "GP8", "GP9", "GND", "GP10", "GP11", "GP12", "GP13", "GND", "GP14", "GP15",
    "GP16", "GP17", "GND", "GP18", "GP19", "GP20", "GP21", "GND", "GP22", "RUN",
    "GP26", "GP27", "GND", "GP28", "VREF", "3V3", "3V3_EN", "GND", "VSYS", "VBUS",
)  # fmt: skip

LCD_SIGNALS = {key: f"LCD {key}" for key in ("SCK", "MOSI", "CS", "DC", "RESET")}
LCD_SIGNALS["BACKLIGHT"] = "LCD backlight"
_BUTTONS = ("Up", "Down", "Left", "Right", "A", "B", "X", "Y")
_SIGNALS = LCD_SIGNALS | {f"button {name.lower()}": f"Button {name}" for name in _BUTTONS}
_SENSES = {"BATTERY_PIN": "Battery sense", "USB_PIN": "USB sense"}
_SIGNALS |= {"PIEZO": "Piezo", "HOLD": "Held pins"} | _SENSES
_BATTERIES = {"aaa": "3 alkaline cells", "nimh": "3 NiMH cells", "lipo": "LiPo", None: "none"}


def signals(board: Board) -> dict[str, list[int]]:
    """Every signal that a board can have, with its GPIO numbers."""
    pins = board.pins()
    return {name: [pin for use, pin in pins if use == key] for key, name in _SIGNALS.items()}


def is_a_pico(board: Board) -> bool:
    """A board that wires a part to a GPIO with no header pin is not built on a Pico."""
    pins = [pin for use, pin in board.pins() if use not in (*_SENSES, "HOLD")]
    return not board.is_built_in("chip") and all(f"GP{pin}" in HEADER for pin in pins)


def wiring(board: Board) -> dict[str, str]:
    """The same rows for every board."""
    has_header = is_a_pico(board)

    def place(pin: int) -> str:
        name = f"GP{pin}"
        return f"{name} (pin {HEADER.index(name) + 1})" if has_header and name in HEADER else name

    rows = {
        "Panel": f"{board.controller.upper()} {board.width}x{board.height}",
        "SPI": f"SPI {board.spi}, {board.clock_hertz / 1e6:g} MHz, mode {board.clock_mode}",
    }
    rows |= {name: ", ".join(map(place, pins)) or "none" for name, pins in signals(board).items()}
    return rows | {"Battery gauge": battery(board)}


def battery(board: Board) -> str:
    return _BATTERIES[board.battery]


def cautions(board: Board) -> list[str]:
    """What is allowed, and yet may not work without more care."""
    found = []
    if board.buttons_active_high:
        found.append(
            "On a Pico 2, give each button a resistor of 8.2 kOhm or less from its pin to ground, "
            "or it may stay down once pressed (erratum RP2350-E9)."
        )
    if board.cs is None and board.reset is None:
        found.append(
            "With neither CS nor RESET, one stray clock edge puts the panel out of step until its "
            "power is cut. Wire RESET if the module has that pin."
        )
    return found


def advice(board: Board) -> str:
    """The board file's docstring after its title, on one line."""
    return " ".join(board.notes.partition("\n")[2].split())
