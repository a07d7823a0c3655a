"""Crazy Eights, as an example of a game against the computer."""

TITLE = "Crazy Eights"
