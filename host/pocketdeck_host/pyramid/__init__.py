"""Pyramid on the laptop: the exact solver, and the maker of the bank of deals."""
