"""The files of an install, as they are named on the board."""

MAIN = "main.py"
LOADER = "pocketdeck_loader.mpy"
PACK = "pocketdeck.pack"
RESCUE = "pocketdeck_rescue.py"
BOARD_FILE = "pocketdeck_board.py"

MAIN_MARK = b"# Pocketdeck's main.py."
