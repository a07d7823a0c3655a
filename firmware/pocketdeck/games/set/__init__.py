"""SET: Classic, Timed, Puzzle, Arcade, Duel and Practice."""
