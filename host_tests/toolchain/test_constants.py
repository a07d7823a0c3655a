import pytest

from pocketdeck.graphics.colours import GOLD
from pocketdeck_host.sources.package import package_files
from pocketdeck_host.toolchain.constants import fold_constants
from pocketdeck_host.toolchain.package import installed


def values(text):
    names = {}
    exec(text, names)
    return {name: value for name, value in names.items() if name.islower() and name[0] != "_"}


@pytest.mark.parametrize(
    "text",
    [
        "_A = 3\n_B = -_A * 2\nx = _B ** 2, 1 - _B",
        "A, B, C = range(3)\nx = [A, B, C]",
        "A = 1\nA = 2\nx = A",
        "A = 1\nx = (lambda A: A)(5)",
        "A = 1\nx = [A for A in (7, 8)]",
        "_A = 4\nx = f'é {_A:02}', 'é', _A",
        "_A = 1 << 40\nx = _A + 1",
        "_A = (\n    1\n    + 2\n)\nx = _A.bit_length()",
        "from pocketdeck.shell.keys import A as ENTER, NAMES\nx = ENTER, NAMES",
        "from pocketdeck.shell import keys\nx = keys.A | keys.B",
    ],
)
def test_folding_changes_no_value(text):
    assert values(fold_constants(text)) == values(text)


def test_a_private_or_imported_constant_leaves_no_name_behind():
    text = "from pocketdeck.graphics.colours import GOLD\n_GAP = 4\nWIDE = 9\nx = GOLD, _GAP, WIDE"
    assert fold_constants(text) == f"pass\npass\nWIDE = 9\nx = ({GOLD}), (4), (9)"


def test_every_line_of_the_firmware_keeps_its_number():
    def definitions(text):
        lines = enumerate(map(str.strip, text.split("\n")))
        return [(number, line.split("(")[0]) for number, line in lines if line.startswith("def ")]

    for path, data in installed(package_files()).items():
        if path.endswith(".py"):
            text = data.decode()
            assert definitions(fold_constants(text)) == definitions(text), path
