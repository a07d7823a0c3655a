import itertools
import re
from types import SimpleNamespace

import pytest

from install.fake_board import PORT
from install.releases import NEW, PACK, RELEASE_1
from pocketdeck import VERSION
from pocketdeck_host.install import link
from pocketdeck_host.portable.file_names import FINISHER_MARK
from pocketdeck_host.replaying.replay import new_player

WORKING = NEW | {
    "pocketdeck_board.py": b"# Made by `pocketdeck build` for the board 'picopad'.\n",
    "saves/settings/a": b"mine",
}


@pytest.fixture
def doctor(board, pocketdeck):
    """The doctor's own on-board code runs the real shell, on the laptop's drivers."""
    board.put(WORKING)
    board.device = device = new_player(240).shell.device
    device.storage = None  # Any use of the board's own saves would fail.
    device.release = device.display.finish = lambda: None

    def stop_if(is_so):
        if is_so:
            raise SystemExit

    board.modules = {
        "pocketdeck_loader": SimpleNamespace(
            mount=lambda: stop_if(board.files[PACK] != NEW[PACK]),
        ),
        "pocketdeck_board": SimpleNamespace(
            WIDTH=240, HEIGHT=240, SPI_HZ=62_500_000, REPL_PIN=17, BUTTONS_ACTIVE_HIGH=False
        ),
        "pocketdeck.hardware.assemble": SimpleNamespace(assemble=lambda _: device),
        "time": SimpleNamespace(
            ticks_us=itertools.count(0, 21_500).__next__, ticks_diff=int.__sub__, sleep_ms=int
        ),
        "gc": SimpleNamespace(collect=int, mem_free=lambda: 150 * 1024),
    }
    return lambda: pocketdeck("doctor", "--port", PORT)


def test_a_working_board_gets_a_timed_report_and_is_left_as_it_was(doctor, board):
    result = doctor()
    report = dict(re.findall(r"^([\w. ]+): +(.*)$", result.out, re.MULTILINE))
    assert result.status == 0
    assert list(report)[1:9] == [
        *("port", "permission", "firmware", "version", "boot.py", "install", "free space"),
        "crash log",
    ]
    assert report["install"] == f"Pocketdeck {VERSION} for picopad, and its pack is sound"
    assert report["whole screen"].startswith("21.5 ms for home at 240x240")
    assert board.changed == []
    assert board.runs_main


def without(name):
    return {"files": {path: data for path, data in WORKING.items() if path != name}}


@pytest.mark.parametrize(
    ("traits", "words"),
    [
        ({"is_asleep": True}, "firmware: there is no answer"),
        ({"name": "circuitpython"}, "firmware: .*CircuitPython"),
        ({"version": (1, 22, 0), "files": {}}, "version: .*too old.*BOOTSEL"),
        ({"machine": "Pico2 with RP2350-RISCV"}, "version: .*RISC-V"),
        ({"boot": bool, "files": {}}, "boot.py: .*never returns.*mpremote resume"),
        (without("main.py"), "install: .*not installed; run `pocketdeck flash`"),
        (without(PACK), f"install: the board lacks {PACK}; run"),
        ({"files": WORKING | {"main.py": b"blink()"}}, "install: .*not Pocketdeck's"),
        ({"files": WORKING | {"main.py": FINISHER_MARK}}, "install: an upgrade was cut short"),
        ({"files": RELEASE_1, "folders": {"", "pocketdeck"}}, "install: .*has release 1"),
        ({"files": WORKING | {PACK: b"?"}, "free_blocks": 0}, f"install: {PACK} is damaged"),
        ({"free_blocks": 1}, "free space: only 4 KB.*leave /saves"),
        ({"is_b_held": True}, "button B: .*check its wiring"),
    ],
)
def test_the_first_broken_link_is_named_with_its_cure(doctor, board, monkeypatch, traits, words):
    monkeypatch.setattr(link, "_KNOCK_SECONDS", (0.05,))
    monkeypatch.setattr(link, "_BOOT_SECONDS", 0.05)
    vars(board).update(traits)
    result = doctor()
    assert re.match("pocketdeck: " + words, result.error)
    assert "whole screen" not in result.out
    assert board.changed == []


@pytest.mark.parametrize("release", ["2.0.0", "9.0.0"])
def test_another_release_is_named_and_not_timed(doctor, board, release):
    board.modules["pocketdeck"] = SimpleNamespace(VERSION=release)
    assert f"install: the board has Pocketdeck {release}" in doctor().error


def test_no_board_is_the_first_link(pocketdeck, tmp_path):
    assert "port: no board was found" in pocketdeck("doctor").error
    assert "port: there is no serial port" in pocketdeck("doctor", "--port", tmp_path / "x").error


def test_a_crash_log_is_reported_as_plain_text_and_the_walk_goes_on(doctor, board):
    board.put({"saves/crash/log": b"== one\nKeyError\n== two\nValueError: \x1b[2J\n"})
    out = doctor().out
    assert re.search("crash log: +2 in it, the last with 'ValueError.*pocketdeck backup", out)
    assert "\x1b" not in out
    assert "whole screen" in out
