import re
import shlex
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

from install.releases import built_by
from pocketdeck.saving import save_format
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.emulation import panel
from pocketdeck_host.emulation.handheld import EmulatedHandheld, flash_with
from pocketdeck_host.emulation.usb import UsbCable
from pocketdeck_host.install.backup_format import pack, read_backup
from pocketdeck_host.install.shared.saves import encode
from pocketdeck_host.install.uf2 import flash_contents
from pocketdeck_host.portable.file_names import BOARD_FILE, FINISHER_MARK, PACK
from pocketdeck_host.replaying.replay import new_player, screenshot
from pocketdeck_host.toolchain.build import build, build_around
from support.wirings import WIRINGS

pytestmark = pytest.mark.emulator

BOARD = "waveshare_lcd_1_3"
BELOW_THE_GAUGE = (0, 24, 240, 240)
BEST, SCORE = "best classic 0 4", [17, 3]
WATCHED_MAIN = b"""
import machine, time
watchdog = machine.WDT(timeout=1000)
while True:
    watchdog.feed()
    time.sleep_ms(100)
"""


def shows_home(handheld):
    home = screenshot(new_player(240)).crop(BELOW_THE_GAUGE)
    return handheld.panel.picture().crop(BELOW_THE_GAUGE).tobytes() == home.tobytes()


def records(saves):
    copies = [save_format.unpack(data) for path, data in saves.items() if "set-records/" in path]
    return save_format.decode(max(copies)[2])


@pytest.mark.parametrize("firmware", ["uf2_path", "pico_w_uf2_path"])
def test_the_joined_uf2_boots_to_home_with_nothing_else_loaded(
    firmware, request, pocketdeck, tmp_path
):
    out = tmp_path / "game.uf2"
    pocketdeck("uf2", "--micropython", request.getfixturevalue(firmware), "--out", out)
    handheld = EmulatedHandheld(WIRINGS[BOARD], flash_contents(out.read_bytes()))
    handheld.boot()
    assert shows_home(handheld)


def test_a_pack_with_no_wiring_in_it_starts_on_the_boards_own(micropython):
    files = build_around(None) | {BOARD_FILE: build(load_board(BOARD))[BOARD_FILE]}
    handheld = EmulatedHandheld(WIRINGS[BOARD], flash_with(micropython, files))
    handheld.boot()
    assert shows_home(handheld)


def test_one_flipped_byte_in_the_pack_gets_the_rescue_screen(plugged_in):
    game = build(load_board(BOARD))
    spoilt = bytearray(game[PACK])
    spoilt[len(spoilt) // 2] ^= 0x80
    board = plugged_in(game | {PACK: bytes(spoilt)})
    board.handheld.run_until(lambda: board.cable.printed.endswith(b">>> "), 9000, 10)
    assert b"damaged" in board.cable.printed
    assert board.handheld.panel.is_visible


class PluggedIn:
    """An emulated board, and the real commands with the real mpremote on its USB port."""

    def __init__(self, micropython, files):
        self._micropython = micropython
        self.handheld = EmulatedHandheld(WIRINGS[BOARD], flash_with(micropython, files), quick=True)
        self.cable = UsbCable(self.handheld)

    def close(self):
        self.cable.close()

    def pocketdeck(self, *words, **when):
        return self._python("pocketdeck_host", *words, "--port", self.cable.port, **when)

    def mpremote(self, *words):
        return self._python("mpremote", "connect", self.cable.port, *words)

    def _python(self, *words, **when):
        command = [sys.executable, "-m", *words]
        result = self.cable.serve(
            lambda: subprocess.run(command, capture_output=True, text=True, check=False), **when
        )
        return result.stdout + result.stderr

    def flash_until(self, reply, times):
        """Then the cable is pulled, and the board's batteries take over."""
        printed = self.cable.printed
        count = printed.count(reply) + times
        assert "was lost" in self.pocketdeck(
            "flash", pull_when=lambda: printed.count(reply) >= count
        )

    def restarts(self):
        handheld = self.handheld
        handheld.run_until(lambda: not handheld.panel.is_visible, 20_000, step_ms=10)
        handheld.run_until(lambda: handheld.panel.is_visible, 5000, step_ms=10)

    def files(self):
        return self.handheld.files(self._micropython)

    def saves(self):
        return {path[6:]: data for path, data in self.files().items() if path.startswith("saves/")}


@pytest.fixture
def plugged_in(micropython):
    with ExitStack() as stack:
        yield lambda files: stack.enter_context(closing(PluggedIn(micropython, files)))


@pytest.mark.slow
def test_release_1_is_upgraded_through_two_pulled_cables(plugged_in, monkeypatch):
    release_1 = built_by(1)
    monkeypatch.setattr(panel, "_require", lambda *_: None)  # Release 1 hurries the panel.
    game = build(load_board(BOARD))
    record = {"saves/set-records/a": encode(1, {BEST: SCORE}, version=1)}
    board = plugged_in(release_1 | record)
    board.handheld.boot()
    old_home = board.handheld.panel.picture().crop(BELOW_THE_GAUGE)

    board.flash_until(b"=>null", times=3)  # In the middle of the pack.
    board.restarts()
    assert board.handheld.panel.picture().crop(BELOW_THE_GAUGE) == old_home
    assert release_1.items() <= board.files().items()

    board.flash_until(b"=>true", times=len(game) + 1)  # Just after the deciding step.
    assert board.files()["main.py"].startswith(FINISHER_MARK)
    board.restarts()
    assert shows_home(board.handheld)
    assert game.items() <= board.files().items()

    assert "Every file is up to date, and removed" in board.pocketdeck("flash")
    assert board.files() == game | record


@pytest.mark.slow
def test_flash_gets_past_a_watchdog_and_doctor_backup_and_restore_work(plugged_in, tmp_path):
    game = build(load_board(BOARD))
    first, second = tmp_path / "first.zip", tmp_path / "second.zip"
    first.write_bytes(pack({"set-records/a": encode(1, {BEST: SCORE}, version=1)}))
    board = plugged_in(game | {"main.py": WATCHED_MAIN, "pocketdeck_board.py": b""})
    board.handheld.run(500)

    assert "is installed" in board.pocketdeck("flash")
    assert board.files() == game | {"main_before_pocketdeck.py": WATCHED_MAIN}

    # The game takes up a restored high score, and keeps it as a new game starts.
    assert "Restored set-records" in board.pocketdeck("restore", first)
    board.restarts()
    assert shows_home(board.handheld)
    board.handheld.press("a", up_ms=600)
    board.handheld.press("a", up_ms=900)
    assert "set-game" in board.pocketdeck("backup", second)
    played = read_backup(second)
    assert played == board.saves()
    assert records(played)[BEST] == SCORE

    board.restarts()
    files = board.files()
    report = board.pocketdeck("doctor")
    print(report)
    # The pixels alone take 14.7 ms on the wire.
    assert float(re.search(r"whole screen: +([\d.]+) ms", report)[1]) > 14.7
    assert board.files() == files


@pytest.mark.slow
def test_the_cure_that_is_named_for_a_boot_py_that_never_returns_works(plugged_in, tmp_path):
    (tmp_path / "boot.py").write_text("import time\nwhile True: time.sleep(1)\n")
    board = plugged_in({})
    board.handheld.run(500)
    board.mpremote("cp", tmp_path / "boot.py", ":boot.py")
    cure = re.search("boot.py never returns.*?`mpremote (.*?)`", board.pocketdeck("doctor"))[1]
    assert board.mpremote(*shlex.split(cure)) == ""
    assert re.search("boot.py: +none.*install: .*not installed", board.pocketdeck("doctor"), re.S)
    assert list(board.files()) == ["boot_old.py"]


WRITER = b"""
import pocketdeck_loader
pocketdeck_loader.mount()
from pocketdeck.hardware.ctrl_c import GuardedFlash
flash, count = GuardedFlash("/saves"), 0
while True:
    try:
        print("go", count)
        while True:
            count += 1
            flash.write("part/a", b"%600d" % count)
    except KeyboardInterrupt:
        flash.write("part/b", b"%600d" % count)
        print("kept" if flash.read("part/a") == flash.read("part/b") else "between writes")
"""


def test_ctrl_c_in_the_middle_of_a_write_arrives_once_the_file_is_whole(plugged_in):
    board = plugged_in(build(load_board(BOARD)) | {"main.py": WRITER})
    printed, trials = board.cable.printed, 12
    for trial in range(trials):
        board.handheld.run_until(lambda done=trial: printed.count(b"go") > done, 3000, 2)
        board.handheld.run(3 + 1.3 * trial)
        board.cable.type(b"\x03")
    board.handheld.run_until(lambda: printed.count(b"go") > trials, 3000, 2)
    assert printed.count(b"kept") >= trials - 2  # Nearly all of the time is spent in a write.


IMPORTER = b"""
import sys, pocketdeck_loader
pocketdeck_loader.mount()
import pocketdeck.rng
while True:
    try:
        print("go")
        while True:
            sys.modules.pop("pocketdeck.rng", None)
            import pocketdeck.rng
    except BaseException as error:
        print(type(error).__name__)
"""


def test_ctrl_c_in_the_middle_of_an_import_arrives_as_itself(plugged_in):
    board = plugged_in(build(load_board(BOARD)) | {"main.py": IMPORTER})
    printed, trials = board.cable.printed, 24
    board.handheld.run_until(lambda: b"go" in printed, 3000, 2)
    for trial in range(trials):
        board.cable.type(b"\x03")
        board.handheld.run(20 + 0.37 * trial)
    assert printed.split() == [b"go", b"KeyboardInterrupt"] * trials + [b"go"]
