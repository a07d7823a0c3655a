"""SET: Classic, Timed, Puzzle and Arcade."""
