"""The command line's messages, reworded for someone who has only the page and its buttons."""

from pocketdeck_host.install.shared import advice

_STEP_2 = "press “Download a backup” first, and then follow step 2 above"
# The longer of two that overlap comes first.
_CURES = (
    (advice.GET_MICROPYTHON, _STEP_2),
    (advice.ERASE, "erase it, as “When it does not work” in the manual describes"),
    (advice.RENAME_BOOT, "rename boot.py to boot_old.py with the free editor Thonny"),
    ("the laptop with Thonny or mpremote", "your computer with the free editor Thonny"),
    (advice.UNFINISHED_RESTORE, "a restore was cut short, so restore the same backup again"),
    ("upgrade it first with `pocketdeck flash`", "install this release on it first"),
    ("upgrade pocketdeck", "try the newest Pocketdeck site"),
    ("run the same command again", "press the button again"),
    ("run the command again", "press the button again"),
)


def reworded(message: str) -> str:
    for for_a_terminal, for_the_page in _CURES:
        message = message.replace(for_a_terminal, for_the_page)
    return message


def sentence(message: str) -> str:
    message = reworded(message).rstrip(".")
    return message[:1].upper() + message[1:] + "."
