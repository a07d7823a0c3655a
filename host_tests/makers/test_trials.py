"""`check` finds what would hurt a player, and does not cry wolf."""

import pytest

from pocketdeck_host.game_folders.folder import read_games
from pocketdeck_host.makers.power_cuts import power_cut_faults
from pocketdeck_host.makers.rehearsal import Rehearsal, Stage
from pocketdeck_host.makers.type_check import type_faults
from support.games import ROOT
from support.makers import edit

A_MOVE, A_KEY, THE_TEXT = (
    "self.total += move",
    "self.shell.play(1)",
    'f"Total {self.session.total}"',
)
SAMPLES = ROOT.parent / "shared" / "inputs" / "games"


def stage_of(file):
    return Stage(read_games([file.parent])[0])


def rehearsed(file):
    rehearsal = Rehearsal(stage_of(file))
    rehearsal.run()
    return rehearsal


def faults_of(rehearsal):
    drawing = [*rehearsal.stale.values(), *rehearsal.off_the_screen.values()]
    return rehearsal.crashes + rehearsal.too_slow + rehearsal.costs.too_deep + drawing


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("self.layer, self.session.total", "self.layer, self.session.total // 2", "into its key"),
        (", 10, 100, 220,", ", 200, 100, 220,", "off the 240x240 screen"),
        (", 10, 100, 220,", ", scene.width * 2 - 330, 100, 220,", "off the 320x240 screen"),
        (A_MOVE, "while self.total == 3: pass\n        self.total += 1", "seem to hang"),
        (A_MOVE, "self.total += 1 + 0 * len([n for n in range(10**6)])", "seem to hang"),
        ("TABLES = []", "TABLES, down = [], lambda n: n and down(n - 1)", "calls go 4"),
    ],
)
def test_a_fault_in_play_is_named_with_its_line_and_nothing_else_is(counting, old, new, words):
    line = edit(counting, old, new)
    edit(counting, A_KEY, A_KEY + "; down(40)" * ("down" in new))
    (fault,) = faults_of(rehearsed(counting))
    assert fault.startswith(f"{counting}:{line}: ")
    assert words in fault


def test_a_field_that_cannot_be_saved_is_named(counting):
    fields = "def fields(self):\n        return {'seen': {1}}\n\n    def is_over"
    line = edit(counting, "def is_over", fields)
    (fault,) = faults_of(rehearsed(counting))
    assert fault.startswith(f"{counting}:{line}: the field `seen` cannot be saved")


ON_THE_TABLE = "self.layer = self.reserve()", "self.layer, self.extra = self.reserve(), 0"
LOST_AT_A_CUT = {
    "random": [(A_MOVE, "import random; self.total += random.random()")],
    "the clock": [(A_MOVE, "import time; self.total += time.time() // 1000 / 1e6")],
    "a global": [(A_KEY, A_KEY + "; TABLES.append(0)"), (THE_TEXT, "'x' * TABLES.count(0)")],
    "the table": [
        ON_THE_TABLE,
        (A_KEY, A_KEY + "; self.extra += 2"),
        (THE_TEXT, "str(self.extra)"),
    ],
    "no move": [(A_KEY, "self.session.total += 1")],
}


@pytest.mark.parametrize("cause", LOST_AT_A_CUT)
def test_a_game_that_a_cut_would_change_is_found_with_a_short_script(counting, cause):
    for old, new in LOST_AT_A_CUT[cause]:
        line = edit(counting, old, new)
    first, *suspects, script = power_cut_faults(stage_of(counting))
    assert "does not come back the same" in first
    assert script.endswith(":\n    start counting deal=1\n    press a")
    imports = [f"{counting}:{line}"] * (cause in ("random", "the clock"))
    assert [each.split(": ")[0] for each in suspects] == imports


def test_a_cursor_and_a_decoration_need_not_come_back(counting):
    edit(counting, *ON_THE_TABLE)
    edit(counting, '(A, "Add", self.add),', '(A, "Add", self.add), (8, "", self.steer),')
    edit(counting, "def add(", "def steer(self, _):\n        self.extra += 1\n\n    def add(")
    edit(counting, "self.layer, self.session.total", "self.layer, (self.session.total, self.extra)")
    dot = "import random; scene.box(random.randrange(200), 50, 4, 4, 0)"
    edit(counting, "220, CREAM)", f"220, CREAM); scene.number(self.extra, 9, 70, 99, 0); {dot}")
    assert faults_of(rehearsed(counting)) + power_cut_faults(stage_of(counting)) == []


SOUND = """
import time

RULES, BOTH = [], [1, "one"]
SEEN = bytearray(52)


class Hand:
    def __init__(self):
        self.picked, self.worth = None, 0

    def pick(self, cards):
        self.picked = cards
        self.picked.append(BOTH[1].upper())
        self.worth = self.worth / 2 + sum(SEEN)
        self.partner = Hand()
        self.partner.has_led = True
        return self.partner.has_led, time.ticks_ms(), int.from_bytes(b"a", "big")
"""


@pytest.mark.slow
@pytest.mark.browser
def test_sound_code_with_no_annotations_passes_and_each_misspelling_fails(counting):
    more = counting.with_name("more.py")
    more.write_text(SOUND)
    assert type_faults(stage_of(counting).game) == []
    slips = {
        "str(self.session.total)": "str(self.session.totl)",
        "super().draw(scene)": "super().draw(scene, 1)",
        "TABLES.append": "TABELS.append",
        "self.reserve()": "self.reserv()",
        '"Add"': '"add".title()',
    }
    lines = [edit(counting, old, new) for old, new in slips.items()]
    faults = type_faults(stage_of(counting).game)
    assert sorted(int(fault.split(":")[1]) for fault in faults) == sorted(lines)


@pytest.mark.slow
@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the sample games are not in the repository")
@pytest.mark.parametrize(
    ("sample", "words"),
    [
        ("bug-on-resume", "line 20, in make"),
        ("endless-loop", "cartridge.py:19: this ran"),
        ("off-the-edge", "off the 240x240 screen"),
        ("other-chance", "does not come back the same"),
        ("stale-layer", "what a fresh drawing"),
        ("tuple-move", "must be a whole number"),
        ("uses-bytearray", "No faults found"),
    ],
)
def test_each_sample_game_gets_its_right_result(sample, words, run):
    status, printed = run("check", SAMPLES / sample)
    assert (status, words in printed) == (int(sample != "uses-bytearray"), True)
