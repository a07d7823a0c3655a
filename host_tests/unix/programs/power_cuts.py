"""Cuts the power at every program and erase step of every kind of save, on real littlefs."""

import json

from board_like import Chip, do, formatted, mount, switch_on

from pocketdeck.games import GAMES
from pocketdeck.saving.saves import Saves

PARTS = ["settings"] + [
    game + part
    for game, _ in GAMES
    for part in ("-game", "-kept", "-clock", "-options", "-records", "-challenges")
]
SCRIPT = (
    ["choose Settings", "press a b"]  # Settings, which makes the folder of saves.
    + ["start set classic features=3", "press x", "wait 2500", "press x x x x x"]  # To its end.
    + ["start set puzzle challenge=1", "press x x x x x x", "start golf", "press x"]
    + ["start set arcade features=4 deck=endless"]
    + ["wait 2400"] * 36  # Enough of the clock to fill its folder's log twice over.
    + ["press a right a right a"] * 20  # The game outgrows the 512 bytes that fit in that log.
    + ["start pyramid deals=hard"]
    + ["press x x x"] * 8
    + ["start klondike draw=3"]
    + ["press x x x x x x x x x x"] * 9  # Its save, and then its kept game, outgrow 512 bytes.
    + ["hold y 700", "press x", "press y", "choose Back to the old game", "press x"]
    + ["hold y 700", "crash", "press b"]
    + ["choose Settings", "choose Factory reset", "choose Erase all"]
)


def contents(chip):
    warnings = []
    saves = Saves(mount(Chip(blocks=chip.blocks)), warnings.append)
    parts = {part: saves.load(part, lambda data: data) for part in PARTS}
    assert not warnings, warnings
    return parts


class Cutter:
    """Storage that tries each change with every possible cut, before it really makes it."""

    def __init__(self):
        self.chip = formatted(Chip())
        self.cuts = {}

    def read(self, name):
        return mount(self.chip).read(name)

    def names(self):
        return mount(self.chip).names()

    def write(self, name, *pieces):
        self._try_every_cut(name, lambda flash: flash.write(name, *pieces))

    def remove(self, name):
        self._try_every_cut(name, lambda flash: flash.remove(name))

    def _try_every_cut(self, name, change):
        before, old = dict(self.chip.blocks), contents(self.chip)
        self.chip.steps = 0
        change(mount(self.chip))
        new = contents(self.chip)
        for step in range(self.chip.steps):
            chip = Chip(blocks=before)
            chip.steps_left = step
            try:
                change(mount(chip))
            except OSError:
                pass
            assert chip.is_dead
            assert contents(chip) in (old, new), (name, step)
            revived = Chip(blocks=chip.blocks)
            change(mount(revived))
            assert contents(revived) == new, (name, step)
            part = name.split("/")[0]
            self.cuts[part] = self.cuts.get(part, 0) + 1


cutter = Cutter()
player = switch_on(cutter)
for line in SCRIPT:
    if line == "crash":
        player.shell.screen.tick = lambda ms: ms // 0
        player.wait(100)
    else:
        do(player, line)
        player.shell.saves.write_all()
print(
    json.dumps(
        {"cuts": cutter.cuts, "erases": sum(cutter.chip.erases), "left": contents(cutter.chip)}
    )
)
