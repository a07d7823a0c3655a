"""The Settings screen."""

from pocketdeck.saving import crash_log
from pocketdeck.saving.erasing import erase
from pocketdeck.shell.services import Services
from pocketdeck.shell.sound import PICK
from pocketdeck.shell.system.hardware_check import HardwareCheck
from pocketdeck.shell.widgets.choice import Choice
from pocketdeck.shell.widgets.confirm import Confirm
from pocketdeck.shell.widgets.menu import Item, Menu


class SettingsMenu(Menu):
    shell: Services

    def __init__(self, shell: Services) -> None:
        items = [
            Choice(shell.settings, "Sound", "sound", "Needs a piezo or buzzer"),
            Item("Hardware check", self._check, "Screen, buttons, sound, battery"),
            Item("Factory reset", self._ask_to_reset, "Asks first"),
        ]
        if shell.device.display.dims:
            items.insert(
                0, Choice(shell.settings, "Brightness", "brightness", "Dimmer lasts longer")
            )
        super().__init__(shell, "settings", "Settings", items)

    def press(self, key: int) -> None:
        shell = self.shell
        was_on = shell.settings["sound"]
        super().press(key)
        shell.device.display.set_brightness(shell.settings["brightness"])
        if not was_on:
            shell.sound.play(PICK)

    def _check(self) -> None:
        self.shell.open(HardwareCheck(self.shell, lambda: self.shell.back_to(self)))

    def _ask_to_reset(self) -> None:
        question = "Erase every saved game, high score, statistic and setting?"
        self.shell.open(Confirm(self.shell, "Factory reset", question, "Erase all", self._reset))

    def _reset(self) -> None:
        shell = self.shell
        owners = [game for game, _ in shell.games] + [shell.settings.part]
        is_done = erase(shell.saves, owners) and crash_log.erase(shell.device.storage)
        shell.settings.reset()
        shell.device.display.set_brightness(shell.settings["brightness"])
        shell.go_home()
        shell.messages.say("As good as new" if is_done else "Some saves could not be erased")
