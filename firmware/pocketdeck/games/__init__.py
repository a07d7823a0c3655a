"""A folder a game: its rules, and apart from them its screens."""
