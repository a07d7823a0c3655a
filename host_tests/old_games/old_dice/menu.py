"""Dice, exactly as the manual of release 1 gave it."""

from pocketdeck.graphics.colours import GOLD
from pocketdeck.graphics.scene import CENTRE
from pocketdeck.shell.keys import A, B
from pocketdeck.shell.screen import FIRST_SLOT, Screen


class Dice(Screen):
    name = "dice"
    title = "Dice"
    labels = ((A, "Roll"), (B, "Back"))
    roll = 0

    def press(self, key):
        if key == A:
            self.roll = self.shell.device.system.entropy() % 6 + 1
        elif key == B:
            self.shell.close()

    def draw(self, scene):
        super().draw(scene)
        if scene.part(FIRST_SLOT, self.roll) and self.roll:
            scene.text(f"You rolled {self.roll}", 0, 110, scene.width, GOLD, CENTRE)


def open_menu(shell):
    shell.open(Dice(shell))
