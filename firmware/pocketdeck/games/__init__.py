"""A folder a game: its cartridge, its rules and its session, with its screens apart."""

# Folder and title, in the order of the home screen.
GAMES = (
    ("set", "SET"),
    ("pyramid", "Pyramid"),
    ("golf", "Golf"),
    ("klondike", "Klondike"),
    ("freecell", "FreeCell"),
)
BUILT_IN = 5  # Those after them are makers' games.
