"""All that the manual of release 1 offered a game, and no scripting."""

from pocketdeck.shell.options import ON_OFF, Options
from pocketdeck.shell.records import Records

from pocketdeck.graphics.colours import GOLD
from pocketdeck.shell.keys import A, B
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
