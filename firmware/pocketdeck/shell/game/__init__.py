"""What a game supplies, and all that the shell then does for it, from its menu to its records."""
