"""A loop that never ends is stopped, and its line is named."""

import os

import pytest

from pocketdeck_host.game_folders.folder import read_games
from pocketdeck_host.makers.reloading import Reloader
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.replaying import watchdog
from support.makers import edit, with_games

LOOP = "while len(TABLES) < 9: TABLES.copy()"
PLACES = {
    "a move": ("self.total += move", f"{LOOP}\n        self.total += move"),
    "drawing": ("super().draw(scene)", f"{LOOP}\n        super().draw(scene)"),
    "loading": ("class Counting(", f"{LOOP}\nclass Counting("),
}


@pytest.fixture(autouse=True)
def less_patience(monkeypatch):
    monkeypatch.setattr(watchdog, "LONGEST_SECONDS", 0.5)


@pytest.mark.parametrize("place", PLACES)
def test_replay_names_the_line(counting, place, run, tmp_path):
    line = edit(counting, *PLACES[place])
    (tmp_path / "script").write_text("start counting\npress a")
    status, printed = run("replay", tmp_path / "script", "--game", counting.parent)
    assert (status, "a loop that never ends" in printed) == (1, True)
    assert f'cartridge.py", line {line}' in printed


def test_the_handheld_shows_the_line_and_saving_the_mended_file_carries_on(counting):
    line = edit(
        counting,
        "self.total += move",
        f"{LOOP.replace('9', '9 * self.total')}\n        self.total += 1",
    )
    handheld = with_games(counting.parent).do("start counting", "press a", "wait 3000")
    reloader = Reloader(handheld.shell, read_games([counting.parent]))
    reloader.tick(1)
    with watchdog.loops_ended(), pytest.raises(UserError):
        handheld.do("press a")
    assert {"EndlessLoopError", f"cartridge.py, line {line}"} < set(handheld["text"])
    edit(counting, "< 9 * self.total", "< 0")
    os.utime(counting, ns=(1, 1))
    reloader.tick(250)
    assert handheld.do("wait 1", "press a").state("screen", "score") == ("counting", 2)
