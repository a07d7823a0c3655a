"""A board, as its file describes it. Each field is a key of the file, in lower case."""

from dataclasses import dataclass, field

from pocketdeck.shell.keys import NAMES

DEFAULT = "waveshare_lcd_1_3"
RADIO_PINS = (23, 24, 25, 29)  # On a Pico W.
_PICTURES = ((320, 240), (240, 240), (160, 120), (120, 120))


def picture_on(width: int, height: int) -> tuple[int, int]:
    """The size of the largest picture that fits this glass."""
    return next(size for size in _PICTURES if size[0] <= width and size[1] <= height)


@dataclass(frozen=True, kw_only=True)
class Board:
    name: str
    notes: str  # The file's docstring: the product's name, and then how to wire it.

    controller: str
    width: int
    height: int
    inches: float | None = None
    rotation: int = 0
    mirror: bool = False
    bgr: bool = False
    invert: bool = False
    reverse_refresh: bool = False
    offset: tuple[int, int] | None = None
    tuning: dict[int, list[int]] = field(default_factory=dict)

    spi: int
    spi_hz: int | None = None
    spi_mode: int | None = None
    sck: int
    mosi: int
    cs: int | None
    dc: int
    reset: int | None
    backlight: int | None
    backlight_active_low: bool = False

    buttons: dict[str, int | list[int]]
    buttons_active_high: bool = False
    piezo: int | None = None
    hold: dict[int, int] = field(default_factory=dict)
    built_in: list[str] = field(default_factory=list)  # The parts that need no wires.
    soldering: bool = False

    battery: str | None = None
    battery_pin: int | None = None
    battery_drop_mv: int = 0
    usb_pin: int | None = None

    @property
    def title(self) -> str:
        return self.notes.partition("\n")[0] or self.name

    @property
    def picture(self) -> tuple[int, int]:
        return picture_on(self.width, self.height)

    @property
    def scene_width(self) -> int:
        """What the games draw on: 240 or 320."""
        return self.picture[0] * 240 // self.picture[1]

    @property
    def is_halved(self) -> bool:
        return self.picture[1] < 240

    @property
    def missing_keys(self) -> int:
        return sum(1 << bit for bit, name in enumerate(NAMES) if name not in self.buttons)

    @property
    def clock_hertz(self) -> int:
        """An ST7735 is rated for 15 MHz."""
        return self.spi_hz or (12_500_000 if self.controller == "st7735" else 31_250_000)

    @property
    def clock_mode(self) -> int:
        """The SPI mode in use. Owners of modules with no CS pin report that only 3 works."""
        if self.spi_mode is not None:
            return self.spi_mode
        return 3 if self.cs is None else 0

    def can_see_usb(self, has_radio: bool) -> bool:
        is_pin_usable = self.usb_pin is not None and not (has_radio and self.usb_pin in RADIO_PINS)
        return is_pin_usable or self.battery_pin is not None

    def is_built_in(self, part: str) -> bool:
        return part in self.built_in or (part in self.buttons and "buttons" in self.built_in)

    def button_pins(self) -> list[tuple[str, int]]:
        return [
            (name, pin)
            for name, pins in self.buttons.items()
            for pin in ([pins] if isinstance(pins, int) else pins)
        ]

    def pins(self) -> list[tuple[str, int]]:
        """Every pin in use, with the key or the button that uses it."""
        keys = ("SCK", "MOSI", "CS", "DC", "RESET", "BACKLIGHT", "PIEZO", "BATTERY_PIN", "USB_PIN")
        named = [(key, getattr(self, key.lower())) for key in keys]
        buttons = [(f"button {name}", pin) for name, pin in self.button_pins()]
        held = [("HOLD", pin) for pin in self.hold]
        return [(use, pin) for use, pin in named + buttons + held if pin is not None]
