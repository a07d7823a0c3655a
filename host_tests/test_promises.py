"""Code that was written for an earlier release goes on working."""

import sys
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

from pocketdeck import games
from pocketdeck_host.portable.player import Player
from support.handheld import Handheld

LINES = Path(__file__).with_name("promised_names.txt").read_text(encoding="utf-8").splitlines()

# With all that release 1's manual offered a game, and no scripting.
COUNTER = """
from pocketdeck.graphics.colours import GOLD
from pocketdeck.shell.keys import A, B
from pocketdeck.shell.options import ON_OFF, Options
from pocketdeck.shell.records import Records
from pocketdeck.shell.screen import FIRST_SLOT, Screen


class Session:
    part = "counter-game"

    def __init__(self, count):
        self.count = count

    def dump(self):
        return {"count": self.count}

    story = dump


class Counter(Screen):
    name = title = "counter"
    labels = ((A, "More"), (B, "Back"))

    def __init__(self, shell, count):
        super().__init__(shell)
        self.session = Session(count)
        self.options = Options(shell.saves, "counter-options", {"loud": (True, ON_OFF)})
        self.records = Records(shell.saves, "counter")

    def press(self, key):
        if key == A:
            self.session.count += 1
            self.records.put("best", [self.session.count])
            self.shell.saves.touch(self.session)
        elif key == B:
            self.shell.go_home()

    def draw(self, scene):
        super().draw(scene)
        if scene.part(FIRST_SLOT, self.session.count):
            scene.text(f"{self.session.count} of {self.records.get('best')}", 0, 99, 200, GOLD)


def open_menu(shell):
    shell.open(Counter(shell, 0))


def resume(shell):
    shell.open(Counter(shell, shell.saves.load("counter-game", lambda data: data["count"])))
"""


@pytest.mark.parametrize("line", LINES[1:], ids=lambda line: line.split(":")[0])
def test_a_public_name_is_still_in_its_old_place(line):
    module, names = line.split(":")
    assert attrgetter(*names.split())(import_module(module)) is not None


def test_a_game_with_no_cartridge_and_no_scripting_is_saved_and_continued(tmp_path, monkeypatch):
    (tmp_path / "counter").mkdir()
    (tmp_path / "counter/__init__.py").touch()
    (tmp_path / "counter/menu.py").write_text(COUNTER)
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path)])
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def with_counter(handheld):
        handheld.player = Player(handheld.device, (*games.GAMES, ("counter", "Counter")))
        handheld.shell = handheld.player.shell
        return handheld

    before = with_counter(Handheld()).do("choose Counter", "press a a", "wait 3000")
    assert before.state("screen", "game") == ("counter", "counter")
    after = with_counter(before.after_a_power_cut()).do("choose Continue")
    assert "2 of [2]" in after["text"]
