import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from pocketdeck_host.boards.checks import KEYS
from pocketdeck_host.boards.diagram import diagram
from pocketdeck_host.boards.docs import GUIDE, generated_files
from pocketdeck_host.boards.files import board_names, load_board
from pocketdeck_host.boards.wiring import cautions, wiring
from pocketdeck_host.commands.cli import main
from support.wirings import WIRINGS


def test_the_guides_table_and_diagrams_match_the_board_files():
    for path, text in generated_files().items():
        is_fresh = path.read_text(encoding="utf-8") == text
        assert is_fresh, f"{path.name} is stale; run python -m pocketdeck_host.boards.docs"


@pytest.mark.parametrize("key", KEYS)
def test_the_guide_explains_every_key(key):
    assert re.search(rf"^\| [^|]*`{key}`", GUIDE.read_text(encoding="utf-8"), re.MULTILINE)


def test_the_guides_own_board_file_is_accepted(tmp_path, capsys):
    (example,) = re.findall(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "mine.py").write_text(example)
    assert main(["boards", "--board", str(tmp_path / "mine.py")]) == 0
    assert re.search(r"LCD SCK +GP10 \(pin 14\)", capsys.readouterr().out)


def test_boards_lists_each_board_with_the_default_first(capsys):
    assert main(["boards"]) == 0
    out = capsys.readouterr().out
    assert out.startswith("waveshare_lcd_1_3 (the default)")
    assert sorted(re.findall(r"^\w+", out, re.MULTILINE)) == board_names()
    assert re.search(r"Button A +GP15 \(pin 20\), GP3 \(pin 5\)", out)


def test_a_board_that_is_not_built_on_a_pico_has_no_header_pins():
    assert wiring(load_board("picosystem"))["LCD SCK"] == "GP6"


@pytest.mark.parametrize(
    "row", [{"24", "GP18", "LCD SCK"}, {"6", "GP4", "Button Up to GND"}, {"36", "3V3", "LCD VCC"}]
)
def test_the_diagram_puts_a_signal_beside_its_pin(row):
    drawing = ElementTree.fromstring(diagram(load_board("breadboard_ili9341"), plugs_on=False))
    heights = [int(text.get("y")) for text in drawing.findall("{*}text") if text.text in row]
    assert len(heights) == len(row)
    assert max(heights) - min(heights) <= 1


def words_in(board):
    return {text.text for text in ElementTree.fromstring(diagram(board)).findall("{*}text")}


@pytest.mark.parametrize("name", board_names())
def test_every_boards_picture_shows_its_display_and_all_its_buttons(name):
    words = {word.removesuffix(" to GND") for word in words_in(load_board(name)) if word}
    assert {
        "LCD SCK",
        "LCD DC",
        *(f"Button {key.title()}" for key in WIRINGS[name].buttons),
    } <= words


def test_the_picture_wires_only_the_buttons_that_are_added():
    words = words_in(load_board("pico_display_2"))
    assert {"Button Up to GND", "Button A", "Held high"} <= words
    assert not {"LCD VCC", "LCD RESET"} & words


def test_buttons_that_are_active_high_go_to_3v3_and_warn_of_the_pico_2s_erratum():
    board = replace(load_board("breadboard_ili9341"), buttons_active_high=True)
    assert "Button A to 3V3" in words_in(board)
    assert "8.2 kOhm" in cautions(board)[0]


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("sprig", r'Glass +1.8", 160x128, half size\s+Rank +1.7 mm\s+Buttons +8\s+Sound +none'),
        ("picoboy_color", r"Buttons +6\s+Sound +built in\s+Batteries +built in\s+Soldering +no"),
        ("pico_display_2", r"Sound +add a piezo\s+Batteries +add cells\s+Soldering +yes"),
    ],
)
def test_boards_tells_a_buyer_what_each_has(capsys, name, facts):
    assert main(["boards", "--board", name]) == 0
    assert re.search(facts, capsys.readouterr().out)
