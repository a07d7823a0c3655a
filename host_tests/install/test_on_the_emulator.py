import subprocess
import sys
from contextlib import closing

import pytest

from pocketdeck.saving import save_format
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.build import build
from pocketdeck_host.emulation.handheld import EmulatedHandheld
from pocketdeck_host.emulation.usb import UsbCable
from pocketdeck_host.install.backup_format import pack, read_backup
from pocketdeck_host.install.uf2 import flash_contents
from pocketdeck_host.replay import new_player, screenshot
from support.wirings import WIRINGS

pytestmark = pytest.mark.emulator

BOARD = "waveshare_lcd_1_3"
BELOW_THE_GAUGE = (0, 24, 240, 240)
BEST, SCORE = "best classic 0 4", [17, 3]
# One module differs and one is left over as source, which would hide its successor.
AGE_THE_INSTALL = """
for name in ("/pocketdeck/rng.mpy", "/pocketdeck/start.py"):
    with open(name, "w") as file:
        file.write("an earlier release")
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


@pytest.mark.slow
def test_mpremote_installs_upgrades_backs_up_and_restores_over_usb(micropython, tmp_path):
    handheld = EmulatedHandheld(WIRINGS[BOARD], micropython.code)
    game = build(load_board(BOARD))
    first, second = tmp_path / "first.zip", tmp_path / "second.zip"
    first.write_bytes(pack({"set-records/a": save_format.encode(1, {BEST: SCORE})}))

    def python(*words, **when):
        command = [sys.executable, "-m", *map(str, words)]
        result = cable.serve(
            lambda: subprocess.run(command, capture_output=True, text=True, check=False), **when
        )
        return result.stdout + result.stderr

    def pocketdeck(*words, **when):
        return python("pocketdeck_host", *words, "--port", cable.port, **when)

    def wait_for_the_screen():
        handheld.run_until(lambda: not handheld.panel.is_visible, 3000)
        handheld.boot()

    def saves():
        files = handheld.files(micropython)
        return {path[6:]: data for path, data in files.items() if path.startswith("saves/")}

    with closing(UsbCable(handheld)) as cable:
        handheld.run(500)

        # A first install on an empty filesystem. The cable is pulled, and batteries take over.
        assert "was lost" in pocketdeck("flash", pull_when=lambda: cable.printed.count(b"True") > 9)
        handheld.run_until(lambda: handheld.panel.is_visible, 20_000, step_ms=100)
        assert b"The install is incomplete" in cable.printed

        assert "is installed" in pocketdeck("flash")
        assert handheld.files(micropython) == game

        # The game takes up a restored high score, and writes it again as a new game starts.
        assert "Restored set-records" in pocketdeck("restore", first)
        wait_for_the_screen()
        assert shows_home(handheld)
        handheld.press("a", up_ms=600)
        handheld.press("a", up_ms=900)
        assert "set-game" in pocketdeck("backup", second)
        played = read_backup(second)
        assert played == saves()
        assert records(played)[BEST] == SCORE
        assert records(played) != {BEST: SCORE}

        wait_for_the_screen()
        assert python("mpremote", "connect", cable.port, "exec", AGE_THE_INSTALL) == ""
        upgrade = pocketdeck("flash")
        assert "Copying 1 file" in upgrade
        assert "removed 1 stale file" in upgrade
        assert handheld.files(micropython) == game | {f"saves/{p}": d for p, d in played.items()}

        # The board's records are now newer than the first backup's, and must give way.
        wait_for_the_screen()
        assert "Restored set-records" in pocketdeck("restore", first)
        wait_for_the_screen()
        assert records(saves()) == {BEST: SCORE}
