"""Releases small enough to install again at every step. Each main.py prints which it is."""

from pocketdeck_host.install.shared.names import INSTALLED, MAIN, MAIN_MARK, PACK

_PACK_START = b"PDK1\x06\x03"  # Its modules are of format 6.3.


def release(tag):
    return {name: f"{name} {tag}".encode() for name in INSTALLED} | {
        MAIN: MAIN_MARK + f"\nprint('{tag}')".encode(),
        PACK: _PACK_START + tag.encode() + bytes(7000),
    }


def differing_in(*names, tag="old"):
    return NEW | {name: release(tag)[name] for name in names}


OLD, NEW = release("old"), release("new")
# These start as release 1's own did.
RELEASE_1_START_UP = {
    "main.py": b"# Pocketdeck's main.py. The installer knows it by these first words\nprint('1')",
    "pocketdeck_board.py": b"# Made by `pocketdeck build` for the board 'picopad'.\n",
    "pocketdeck_rescue.py": b'"""Says on the screen and at the REPL why the game is not running.\n',
}
RELEASE_1 = RELEASE_1_START_UP | {
    f"pocketdeck/{path}": b"1" for path in ("start.mpy", "shell/home.bin", "games/set/rules.mpy")
}
