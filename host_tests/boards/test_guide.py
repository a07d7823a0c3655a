import re
from xml.etree import ElementTree

import pytest

from pocketdeck_host.boards.checks import KEYS
from pocketdeck_host.boards.diagram import diagram
from pocketdeck_host.boards.docs import GUIDE, generated_files
from pocketdeck_host.boards.files import board_names, load_board
from pocketdeck_host.boards.wiring import wiring
from pocketdeck_host.cli import main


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
