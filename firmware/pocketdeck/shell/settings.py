"""The Settings screen."""

from pocketdeck.shell.menu import Choice, Confirm, Item, Menu
from pocketdeck.shell.sound import PICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.shell.loop import Shell

GAME_PARTS = ("-game", "-clock", "-options", "-records")


class SettingsMenu(Menu):
    def __init__(self, shell: "Shell") -> None:
        items = [
            Choice("Brightness", shell.settings, "brightness", "Dimmer lasts longer"),
            Choice("Sound", shell.settings, "sound", "Needs a piezo or buzzer"),
            Item("Hardware check", self._check, "Screen, buttons, sound, battery"),
            Item("Factory reset", self._ask_to_reset, "Asks first"),
        ]
        super().__init__(shell, "settings", "Settings", items)

    def press(self, key: int) -> None:
        shell = self.shell
        was_on = shell.settings["sound"]
        super().press(key)
        shell.device.display.set_brightness(shell.settings["brightness"])
        if not was_on:
            shell.sound.play(PICK)

    def _check(self) -> None:
        from pocketdeck.shell.hardware_check import HardwareCheck

        self.shell.open(HardwareCheck(self.shell))

    def _ask_to_reset(self) -> None:
        question = "Erase every saved game, high score, statistic and setting?"
        self.shell.open(Confirm(self.shell, "Factory reset", question, "Erase all", self._reset))

    def _reset(self) -> None:
        shell = self.shell
        for game, _ in shell.games:
            for part in GAME_PARTS:
                shell.saves.erase(game + part)
        shell.saves.erase(shell.settings.part)
        shell.settings.reset()
        shell.device.display.set_brightness(shell.settings["brightness"])
        shell.go_home()
        shell.messages.say("As good as new")
