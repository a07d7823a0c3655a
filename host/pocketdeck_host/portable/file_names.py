"""The files of an install, as they are named on the board."""

MAIN = "main.py"
LOADER = "pocketdeck_loader.mpy"
PACK = "pocketdeck.pack"
RESCUE = "pocketdeck_rescue.py"
RESCUE_WORDS = "pocketdeck_rescue.bin"
BOARD_FILE = "pocketdeck_board.py"
INSTALLED = (PACK, LOADER, BOARD_FILE, RESCUE_WORDS, RESCUE, MAIN)

DRAFT = "pocketdeck_draft"  # Every file is written here first, and then renamed.
NEXT = "pocketdeck_next."  # Before the name of a new file that waits to take the old one's place.

RESTORING = "pocketdeck_restoring"  # While a restore is unfinished: what its safety copy holds.

BOARD_MARK = "# Made by `pocketdeck build`"
MAIN_MARK = b"# Pocketdeck's main.py."
GAMES_MARK = b"# Games from their own folders: "  # In main.py, before their titles.
LANGUAGES_MARK = b"# Languages from their own files: "
FINISHER_MARK = MAIN_MARK + b" This one finishes an upgrade."

# Release 1 was a tree of files, with a marker while it was being written.
OLD_TREE = "pocketdeck"
OLD_SUFFIXES = ("mpy", "bin")
OLD_MARKER = "pocketdeck_installing"
