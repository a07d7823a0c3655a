"""Draws the sprite sheets that the firmware ships: `make assets`."""
