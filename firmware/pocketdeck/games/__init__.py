"""A folder a game: its rules, and apart from them its screens."""

# Folder and title, in the order of the home screen.
GAMES = (
    ("set", "SET"),
    ("pyramid", "Pyramid"),
)
