"""Spider, as an example of a pile game."""
