import re
import textwrap

import pytest

from pocketdeck_host.boards.checks import check_for_pico_w
from pocketdeck_host.boards.files import board_names, load_board
from pocketdeck_host.boards.firmware import firmware_values
from pocketdeck_host.portable.errors import UserError
from support.wirings import PIEZOS, UPRIGHT_MADCTL, WIRINGS

BUTTONS = {"up": 4, "down": 5, "left": 3, "right": 2, "a": 7, "b": 6, "x": 9, "y": 8}
LEAST = {"CONTROLLER": "st7789", "WIDTH": 240, "HEIGHT": 240, "SPI": 0, "SCK": 18, "MOSI": 19}
LEAST |= {"CS": 21, "DC": 17, "RESET": 20, "BACKLIGHT": 16, "BUTTONS": BUTTONS}


def text(**changes):
    values = LEAST | changes
    return "".join(f"{key} = {value!r}\n" for key, value in values.items() if value is not ...)


@pytest.fixture
def load(tmp_path):
    def run(source, encoding="utf-8"):
        (tmp_path / "mine.py").write_bytes(source.encode(encoding))
        return load_board(str(tmp_path / "mine.py"))

    return run


@pytest.mark.parametrize("name", board_names())
def test_each_board_agrees_with_its_makers_pin_table(name):
    board, wiring = load_board(name), WIRINGS[name]
    for signal in ("spi", "sck", "mosi", "cs", "dc", "reset", "backlight"):
        assert getattr(board, signal) == getattr(wiring, signal)
    assert set(wiring.buttons.items()) <= set(board.button_pins())
    assert (board.battery_pin, board.usb_pin) == (wiring.battery, wiring.usb)
    assert board.piezo == PIEZOS[name]
    assert firmware_values(board)["MADCTL"] == UPRIGHT_MADCTL[name]


def test_a_file_with_only_the_required_keys_has_no_piezo_or_battery(load):
    board = load(text())
    assert (board.title, board.piezo, board.battery, board.rotation) == ("mine", None, None, 0)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"CS": 17}, "pin 17 is used twice, by CS and DC"),
        ({"PIEZO": 4}, "pin 4 is used twice, by PIEZO and button up"),
        ({"BUTTONS": BUTTONS | {"a": [7, 8]}}, "used twice, by button a and button y"),
        ({"SCK": 10}, "SPI 0 cannot use pin 10 for SCK; use one of 2, 6, 18, 22"),
        ({"SPI": 1, "SCK": 10}, "SPI 1 cannot use pin 19 for MOSI; use one of 11, 15, 27"),
        ({"PIEZO": 1}, "PIEZO (pin 1) and BACKLIGHT (pin 16) share PWM slice 0"),
        ({"BUTTONS": dict(list(BUTTONS.items())[:4])}, "BUTTONS lacks a, b; only x and y can be"),
        ({"BUTTONS": BUTTONS | {"start": 1}}, "BUTTONS has 'start'"),
        ({"BUTTONS": BUTTONS | {"a": []}}, "button a is []"),
        ({"BUTTONS": [4, 5]}, "BUTTONS is [4, 5]"),
        ({"BACKLITE": 1}, "line 12: BACKLITE is not a key; did you mean BACKLIGHT?"),
        ({"peizo": 1}, "did you mean PIEZO?"),
        ({"SPI_MODE": 1}, "SPI_MODE is 1; it must be 0 or 3"),
        ({"DC": None}, "DC is None"),
        ({"HOLD": {22: 2}}, "HOLD is {22: 2}"),
        ({"HOLD": {21: 1}}, "pin 21 is used twice, by CS and HOLD"),
        ({"BUILT_IN": ["radio"]}, "BUILT_IN is ['radio']"),
        ({"BUTTONS": BUTTONS | {"A": 1}}, "BUTTONS has 'a' twice"),
        ({"WIFI_NAME": 1}, "WIFI_NAME is not a key; the keys are CONTROLLER"),
        ({"CS": ..., "DC": ...}, "CS, DC must be set"),
        ({"CS": 30}, "CS is 30; it must be a GPIO number from 0 to 29"),
        ({"CS": "D21"}, "CS is 'd21'"),
        ({"CS": True}, "CS is True"),
        ({"CONTROLLER": "ssd1306"}, "it must be 'st7789' or 'ili9341'"),
        ({"ROTATION": 1}, "ROTATION is 1; it must be 0 or 90 or 180 or 270"),
        ({"INVERT": "no"}, "INVERT is 'no'; it must be True or False"),
        ({"SPI_HZ": 40}, "SPI_HZ is 40"),
        ({"WIDTH": 96}, "WIDTH is 96; it must be 120 to 320 pixels"),
        ({"CONTROLLER": "st7735"}, "but the ST7735 has no more than 162x132"),
        ({"WIDTH": 320, "HEIGHT": 320}, "WIDTH and HEIGHT are 320x320"),
        ({"WIDTH": 320}, "ROTATION 0 gives 240x320"),
        ({"OFFSET": (80, 0)}, "OFFSET (80, 0) puts the picture outside"),
        ({"OFFSET": 80}, "OFFSET is 80"),
        ({"TUNING": {0xB7: 0x35}}, "TUNING is"),
        ({"BATTERY": "lipo"}, "only one of BATTERY and BATTERY_PIN"),
        ({"BATTERY": "lipo", "BATTERY_PIN": 22}, "BATTERY_PIN is 22; it must be an ADC pin"),
        ({"BATTERY": "coin", "BATTERY_PIN": 29}, "BATTERY is 'coin'"),
    ],
)
def test_a_faulty_setting_is_refused_by_name(load, changes, words):
    with pytest.raises(UserError, match=re.escape(words)):
        load(text(**changes))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("CS = 1", "CS is set twice"),
        ("cs = 1", "CS is set twice"),
        ("RST = 1", "RESET is set twice"),
        ("PIEZO = Signal(15, invert=True)", "PIEZO is not a plain value"),
        ("PIEZO = Pin()", "PIEZO is not a plain value"),
        ("PIEZO = Pin(14) + 1", "PIEZO is not a plain value"),
        ("HOLD = {[1]: 1}", "HOLD is not a plain value"),
        ("HOLD = {**BUTTONS}", "HOLD is not a plain value"),
        ("print(15)", "a board file holds only data"),
        ("PIEZO = = 15", "invalid syntax"),
        ("TUNING = {1: [1], 1: [2]}", "TUNING has 1 twice"),
    ],
)
def test_a_line_that_is_not_plain_data_is_refused_by_number(load, line, words):
    with pytest.raises(UserError, match=re.escape(f"mine.py: line 12: {words}")):
        load(text() + line)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(load, encoding):
    assert load(text().replace("\n", "\r\n"), encoding) == load(text())


def test_text_pasted_from_a_web_page_reads_the_same(load):
    assert load(textwrap.indent(text(), "  ").replace(" ", "\xa0")) == load(text())


def test_a_module_with_no_cs_gets_mode_3_unless_the_file_says_otherwise(load):
    modes = [text(), text(CS=None), text(CS=None, SPI_MODE=0), text(SPI_MODE=3)]
    assert [firmware_values(load(source))["SPI_MODE"] for source in modes] == [0, 3, 0, 3]


def test_an_unknown_name_lists_the_boards_and_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match=r"no board 'waveshare'; use .*waveshare_lcd_1_3"):
        load_board("waveshare")
    with pytest.raises(UserError, match=r"absent\.py does not exist"):
        load_board(str(tmp_path / "absent.py"))


def test_a_pico_w_keeps_its_radio_pins_except_for_sensing_power(load):
    check_for_pico_w(load(text(BATTERY="aaa", BATTERY_PIN=29, USB_PIN=24)))
    with pytest.raises(UserError, match="PIEZO on pin 25"):
        check_for_pico_w(load(text(PIEZO=25)))


@pytest.mark.parametrize(
    ("rotation", "expected"),
    [(0, (0x00, 0, 0)), (90, (0x60, 0, 0)), (180, (0xC0, 0, 80)), (270, (0xA0, 80, 0))],
)
def test_square_glass_gets_the_offset_that_its_rotation_needs(load, rotation, expected):
    values = firmware_values(load(text(ROTATION=rotation)))
    assert (values["MADCTL"], values["X_OFFSET"], values["Y_OFFSET"]) == expected
