"""The Settings screen."""

from pocketdeck.language import phrase
from pocketdeck.saving import crash_log
from pocketdeck.saving.erasing import erase
from pocketdeck.shell.services import Services
from pocketdeck.shell.sound import PICK
from pocketdeck.shell.system.hardware_check import HardwareCheck
from pocketdeck.shell.system.languages import LanguageMenu
from pocketdeck.shell.system.pictures import GLOBE, HOME_SHEET
from pocketdeck.shell.widgets.confirm import Confirm
from pocketdeck.shell.widgets.menu import Choice, Item, Menu

_FOUR_COLOURS = phrase("Blue clubs, orange diamonds")


class SettingsMenu(Menu):
    sheet = HOME_SHEET
    shell: Services

    def __init__(self, shell: Services) -> None:
        language = Item(phrase("Language"), lambda: shell.open(LanguageMenu(shell)))
        language.icon = GLOBE  # For someone who cannot read the present language.
        items = [
            Choice(shell.settings, phrase("Sound"), "sound", phrase("Beeps, if it has a speaker")),
            language,
            Choice(shell.settings, phrase("Four colours"), "four-colours", _FOUR_COLOURS),
            Choice(shell.settings, phrase("Motion"), "motion", phrase("Cards slide and bounce")),
            Choice(shell.settings, phrase("Clock"), "clock", phrase("Shows in a solitaire")),
            Item(phrase("Hardware check"), self._check, phrase("Screen, buttons, sound, battery")),
            Item(phrase("Factory reset"), self._ask_to_reset, phrase("Asks first")),
        ]
        if shell.device.display.dims:
            items.insert(
                0,
                Choice(
                    shell.settings,
                    phrase("Brightness"),
                    "brightness",
                    phrase("Dimmer lasts longer"),
                ),
            )
        super().__init__(shell, "settings", phrase("Settings"), items)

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
        question = phrase(
            "Erase every saved game, high score, statistic and setting? The language stays."
        )
        self.shell.open(
            Confirm(self.shell, phrase("Factory reset"), question, phrase("Erase all"), self._reset)
        )

    def _reset(self) -> None:
        shell = self.shell
        owners = [game for game, _ in shell.games] + [shell.settings.part, "solitaire"]
        is_done = erase(shell.saves, owners) and crash_log.erase(shell.device.storage)
        language = shell.settings["language"]
        shell.settings.reset()
        shell.settings["language"] = language
        shell.device.display.set_brightness(shell.settings["brightness"])
        shell.go_home()
        shell.messages.say(
            phrase("As good as new") if is_done else phrase("Some saves could not be erased")
        )
