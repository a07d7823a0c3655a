"""Board files as people type, paste and save them, and the limits on one."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketdeck_host.boards.files import load_board
from pocketdeck_host.portable.errors import UserError

SHARED = Path(__file__).parents[3] / "shared" / "inputs" / "boards"
CLEAN = """\
\"""Zo\xeb\u2019s handheld\"""
CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 240
INVERT = True
OFFSET = (0, 80)
SPI = 1
SPI_HZ = 62_500_000
SCK = 10
MOSI = 11
CS = None
DC = 8
RESET = 14
BACKLIGHT = 15
BUTTONS = {"up": 2, "down": 3, "left": 4, "right": 5, "a": [6, 1], "b": 7, "x": 12, "y": 9}
BATTERY = "lipo"
BATTERY_PIN = 29
"""


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("board") / "mine.py"

    def run(source, encoding="utf-8"):
        path.write_bytes(source.encode(encoding))
        return load_board(str(path))

    return run


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        *(
            ("SCK = 10", f"SCK = {pin}")
            for pin in (
                *("Pin(10)", "machine.Pin(10, Pin.OUT)", "Pin(10, mode=Pin.OUT, value=1)"),
                *("Pin(id=10)", 'Pin("GP10")', "const(10)", "micropython.const(10)", "010"),
                *("GP10", "gp10", '"GP10"', "GPIO10", '"GPIO 10"', "board.GP10", "Pin.board.GP10"),
                *("digitalio.DigitalInOut(board.GP10)", '"10"', "10,", "Pin(10),", "10;", "0xA"),
                "10  # The clock\u2019s \u201cSCL\u201d (yellow",
            )
        ),
        *(("SCK = 10", line) for line in ("sck = 10", "Sck=10", "SCK: int = 10", "SCK: 10")),
        *(("SCK = 10", line) for line in ("\tSCK = 10", "  SCK = 10")),
        *(("SCK = 10", line) for line in ("CLK = 10", "SCK \uff1d 10", "SCK = 10\u200b")),
        ("SCK = 10", "import machine\nfrom machine import (Pin,\n    SPI)\nSCK = 10"),
        ('"""Zo', 'from micropython import const\n"""Zo'),
        ('"""Zo', '```python\n"""Zo'),
        ("DC = 8", "DC = 08"),
        ("DC = 8", "DC = GP08"),
        *(('"st7789"', word) for word in ("\u201cst7789\u201d", "\u2018ST7789\u2019", "ST7789")),
        *(("True", word) for word in ("true", "TRUE", "1", '"True"', "True,")),
        *(("None", word) for word in ("none", "null", "-1")),
        ("WIDTH = 240\nHEIGHT = 240", "WIDTH = HEIGHT = 240"),
        ("HEIGHT = 240", "HEIGHT = WIDTH"),
        *(("(0, 80)", pair) for pair in ("[0, 80]", "0, 80", "(0, 80),")),
        ("SPI = 1", 'SPI = "SPI1"'),
        ("62_500_000", "62.5e6"),
        ('"up": 2, ', '\n    "Up": Pin(2, Pin.IN, Pin.PULL_UP),  # Top.\n    '),
        ('"a": [6, 1]', "A: (GP6, Pin(1))"),
        ('"y": 9}', '"y": 9,},'),
        (CLEAN.splitlines()[-3], "buttons = dict(UP=2,down=3,left=4,right=5,a=[6,1],b=7,x=12,y=9)"),
        ("BATTERY_PIN = 29", "BATTERY_PIN = ADC(Pin(29))"),
        ("BACKLIGHT = 15", "BL = PWM(Pin(15))"),
    ],
)
def test_it_reads_as_the_clean_file_does(load, clean, typed):
    assert clean in CLEAN
    assert load(CLEAN.replace(clean, typed)) == load(CLEAN)


def test_windows_1252_with_curly_quotes_keeps_the_title_as_it_was_typed(load):
    board = load(CLEAN.replace('"lipo"', "\u201cLiPo\u201d"), "cp1252")
    assert (board, board.title) == (load(CLEAN), "Zo\xeb\u2019s handheld")


def test_a_pull_down_is_not_taken_for_a_pull_up(load):
    source = CLEAN.replace('"up": 2', '"up": Pin(2, Pin.IN, Pin.PULL_DOWN)')
    with pytest.raises(UserError, match="set BUTTONS_ACTIVE_HIGH = True"):
        load(source)
    assert load(source + "BUTTONS_ACTIVE_HIGH = True").buttons["up"] == 2


def test_the_shared_samples_all_read_alike(load):
    if not SHARED.is_dir():
        pytest.skip("the sample board files in ../shared/inputs/boards are absent")
    first, *others = [load(path.read_text(encoding="utf-8")) for path in SHARED.glob("*.py")]
    assert (first.sck, first.controller, first.buttons["a"]) == (10, "st7789", 6)
    assert others == [first] * 7


@pytest.mark.parametrize(
    ("value", "words"),
    [
        pytest.param("-" * 5000 + "1", "nested over 100 deep", id="minus signs"),
        pytest.param("[" * 5000 + "]" * 5000, "nested over 100 deep", id="brackets"),
        pytest.param("[1, " * 5000, "nested over 100 deep", id="lists"),
        pytest.param("1" + "+1" * 5000, "nested over 100 deep", id="a sum"),
        pytest.param("(" + "-\n" * 5000 + "1)", "nested over 100 deep", id="many lines"),
        pytest.param("f" + "(1, 2)" * 5000, "nested over 100 deep", id="calls"),
        pytest.param("lambda a, b: " * 4000 + "1", "nested too deeply", id="lambdas"),
        pytest.param("9" * 5000, "over 100 letters", id="digits"),
        pytest.param(repr("x" * 5000), "PIEZO is 'xxx", id="a string"),
        pytest.param(repr([1] * 5000), "PIEZO is [1, 1", id="a list"),
        pytest.param("1\n" + "#" * 64_000, "64 KB", id="size"),
    ],
)
def test_past_a_limit_it_is_refused_in_one_short_line(load, value, words):
    with pytest.raises(UserError) as refusal:
        load(f"{CLEAN}PIEZO = {value}")
    message = str(refusal.value).partition("mine.py")[2]
    assert words in message
    assert "\n" not in message
    assert len(message) < 150


@given(
    st.integers(0, len(CLEAN)), st.integers(0, 9), st.text("\"'\\([{}]),:=-*.#\n 0_aG\u201c\xb2")
)
def test_any_slip_gives_a_board_or_one_line(load, at, length, slip):
    try:
        outcome = load(CLEAN[:at] + slip + CLEAN[at + length :]).controller
    except UserError as error:
        outcome = str(error)
    assert len(outcome.splitlines()) == 1
