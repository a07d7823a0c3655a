"""The build's three changes to our own code, and the uses that it refuses."""

import ast

import pytest

from pocketdeck.graphics.colours import GOLD
from pocketdeck_host.languages.library import key_of
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import package_files
from pocketdeck_host.toolchain.compiler import board_sources, compile_module, compiled_package
from pocketdeck_host.toolchain.hazards import hazards
from pocketdeck_host.toolchain.installed import installed

OURS, MAKERS = "pocketdeck/shell/sample.py", "pocketdeck/games/mine/sample.py"
PACKAGE = installed(package_files())
KEYS = "from pocketdeck.shell import keys\n"
PHRASE = "from pocketdeck.language import phrase, tr\n"


def built(text, **others):
    more = {path: each.encode() for path, each in others.items()}
    source = board_sources(PACKAGE | more | {OURS: text.encode()})[OURS].decode()
    return source.removesuffix("\n... == ...\n")


def values(text):
    names = {}
    exec(text, names)
    return names["x"]


@pytest.mark.parametrize(
    "text",
    [
        "_A = 3\n_B = -_A * 2\nx = _B ** 2, 1 - _B",
        "A, B, C = range(3)\nx = [A, B, C]",
        "A = 1\nA = 2\nx = A",
        "A = 1\nA += 2\nx = A",
        "A = 1\nx = (lambda A: A)(5)",
        "A = 1\nx = [A for A in (7, 8)]",
        "A = 1\ndef A(): return 2\nx = A()",
        "_A = 4\nx = f'é {_A:02}', 'é', _A",
        "_A = 1 << 40\nx = _A + 1",
        "_A = (\n    1\n    + 2\n)\nx = _A.bit_length()",
        "from pocketdeck.shell.keys import A as ENTER, NAMES\nx = ENTER, NAMES",
        KEYS + "x = keys.A | keys.B",
    ],
)
def test_no_value_changes(text):
    assert values(built(text)) == values(text)


def test_a_name_that_nothing_reads_on_a_board_is_left_out():
    text = "from pocketdeck.graphics.colours import GOLD\nfrom pocketdeck.compat import Any\n"
    text += "_GAP = 4\nVERY_WIDE = 9\nx: Any = GOLD, _GAP, VERY_WIDE"
    assert built(text) == f"pass\npass\npass\npass\nx: Any = ({GOLD}), (4), (9)"


@pytest.mark.parametrize(
    ("path", "reader"),
    [
        (MAKERS, "from pocketdeck.shell.sample import VERY_WIDE"),
        (MAKERS, "from pocketdeck.shell import sample\ngetattr(sample, 'VERY_WIDE')"),
        ("pocketdeck/other.py", "from pocketdeck.shell.sample import VERY_WIDE\nf'{VERY_WIDE}'"),
        ("pocketdeck/other.py", "def f():\n    from pocketdeck.shell.sample import VERY_WIDE"),
    ],
)
def test_a_constant_stays_if_any_code_still_reads_it(path, reader):
    assert built("VERY_WIDE = 9", **{path: reader}) == "VERY_WIDE = 9"


def test_constants_come_from_the_package_that_is_being_built():
    changed = {"pocketdeck/shell/layout.py": "HEADER = 31"}
    text = "from pocketdeck.shell.layout import HEADER\nx = HEADER"
    assert values(built(text, **changed)) == 31


def test_a_message_becomes_its_key():
    assert values(built(PHRASE + "x = phrase('Undo')")) == key_of("Undo")


def test_every_line_of_the_firmware_keeps_its_number():
    def definitions(source):
        nodes = ast.walk(ast.parse(source))
        return [(node.lineno, node.name) for node in nodes if isinstance(node, ast.FunctionDef)]

    for path, source in board_sources(PACKAGE).items():
        assert definitions(source) == definitions(PACKAGE[path]), path


def test_one_module_becomes_one_file_and_a_makers_only_goes_through_the_compiler():
    source = (PHRASE + "from pocketdeck.shell.keys import A\nN = 3\nx = phrase('Hi'), N").encode()
    files = compiled_package("armv6m", package_files() | {MAKERS: source})
    modules = {path.removesuffix(".py") for path in [*PACKAGE, MAKERS] if path.endswith(".py")}
    assert {path.removesuffix(".mpy") for path in files if path.endswith(".mpy")} == modules
    assert files[MAKERS.replace(".py", ".mpy")] == compile_module(source, MAKERS, "armv6m")


CHANGED_CONSTANTS = [
    KEYS + "keys.A = 3",
    KEYS + "def f(): keys.A += 1",
    KEYS + "def f(): del keys.A",
    KEYS + "def f(): setattr(keys, 'A', 3)",
    "import pocketdeck.shell.keys as k\ndef f(): k.A = 3",
]
ONLY_WRONG_IN_OURS = [
    "N = 1\ndef f(): return globals()['N']",
    "N = 1\ndef f(): return eval('N')",
    "n = 1\ndef f(): global n",
    "\nfrom pocketdeck.shell.keys import *",
    "\nfrom pocketdeck.shell.keys import _STUCK_MS",
    "\nfrom pocketdeck.shell.keys import A as A",
    "from pocketdeck.shell.gauge import CHEMISTRIES\nCHEMISTRIES['new'] = ()",
    "from pocketdeck.shell.gauge import CHEMISTRIES\nCHEMISTRIES.clear()",
    PHRASE + "x = phrase('Undo') + '!'",
    PHRASE + "x = phrase('Undo {n}').format(n=1)",
    PHRASE + "x = len(phrase('Undo'))",
    PHRASE + "x = tr('Press {key}').format(key=phrase('Undo'))",
    PHRASE + "_UNDO = phrase('Undo'); x = f'{_UNDO}!'",
    PHRASE + "_UNDO = phrase('Undo'); x = _UNDO == 'Undo'",
    PHRASE + "def f(tr): return tr('Undo')",
]


def lines_refused(path, text):
    return {fault.partition(": ")[0] for fault in hazards(PACKAGE | {path: text.encode()})}


@pytest.mark.parametrize("text", CHANGED_CONSTANTS + ONLY_WRONG_IN_OURS)
def test_a_use_that_the_build_would_give_another_meaning_is_refused_by_its_line(text):
    assert lines_refused(OURS, text) == {f"{OURS}:2"}
    assert lines_refused(MAKERS, text) == ({f"{MAKERS}:2"} if text in CHANGED_CONSTANTS else set())


def test_the_firmware_has_no_such_use_and_a_build_stops_at_one():
    assert list(hazards(installed(package_files(), for_laptop=True))) == []
    with pytest.raises(UserError, match=r"keys\.A is a constant"):
        compiled_package("armv6m", package_files() | {MAKERS: CHANGED_CONSTANTS[0].encode()})


def test_each_of_our_modules_has_an_object_or_its_table_would_point_at_a_neighbour():
    modules = {name: data for name, data in compiled_package("armv6m").items() if ".mpy" in name}
    # After the header come two counts, of names and of objects, at seven bits to a byte.
    counts = {name: data[5 + (data[4] > 127)] for name, data in modules.items()}
    assert len(counts) > 100
    assert [name for name, count in counts.items() if not count] == []
