"""A maker's game that is full of ordinary Python. Its table's `state` says what came of each."""

TITLE = "Idioms"
LOADED = ["package"]  # Each module adds its name as it runs.
