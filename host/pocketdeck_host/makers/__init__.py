"""Starts, checks, tests and reloads a maker's game: see docs/your-own-game.md."""
