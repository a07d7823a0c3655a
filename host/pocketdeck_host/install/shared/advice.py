"""Causes and cures that more than one place gives. `{port}` is for the caller to fill in."""

ENTER_BOOTSEL = "switch off any battery, hold BOOTSEL (X on a PicoSystem) and plug in"
BACK_UP = "first keep any saves with `pocketdeck backup saves.zip`"
GET_MICROPYTHON = (
    f"{BACK_UP}, {ENTER_BOOTSEL}, " + "then run `pocketdeck flash` or drop the .uf2 from "
    "micropython.org/download on its drive"
)
ERASE = (
    f"{BACK_UP} if the board still answers, {ENTER_BOOTSEL}, "
    + "then run `pocketdeck flash --erase`, which erases all its files"
)
UNFINISHED_RESTORE = "a restore was cut short, so run the same `pocketdeck restore` again"
UPGRADE_FIRST = (
    "the board's game is too old to read these saves, so nothing was restored; "
    "upgrade it first with `pocketdeck flash`"
)
WAKE = "if it fell asleep on its battery, unplug it, press a key and plug it in again"
FREE_SOME_SPACE = (
    "move any files of your own to the laptop with Thonny or mpremote, "
    "but leave /saves, which holds your games and records"
)

# MicroPython starts USB only after boot.py, and installing it again keeps the files.
STUCK_BOOT = "a boot.py that never returns outlasts a new MicroPython, so for that " + ERASE
NO_ANSWER = (
    "there is no answer from {port}; close any program that uses the port, and "
    + WAKE
    + "; other firmware does not answer either, and "
    + STUCK_BOOT
)
CONNECTION_LOST = (
    "the connection to {port} was lost; plug the board in firmly and run the same command again, "
    "which finishes whatever was left half done"
)
LOST_AT_ONCE = (
    "the connection to {port} was lost as soon as the board's program stopped; plug it in firmly "
    "and run the same command again, and if that recurs, a watchdog in its main.py or boot.py is "
    "resetting it, so " + ERASE
)
CIRCUITPYTHON = (
    "the board runs CircuitPython, not MicroPython; copy what you need off its CIRCUITPY drive; "
    + GET_MICROPYTHON
)
RENAME_BOOT = (
    "set it aside with `mpremote resume exec \"import os; os.rename('boot.py', 'boot_old.py')\"`"
)
BOOT_WATCHDOG = (
    "the board's boot.py starts a watchdog, which would keep resetting the game; " + RENAME_BOOT
)
