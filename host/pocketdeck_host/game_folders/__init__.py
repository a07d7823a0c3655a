"""Reads a maker's game from its folder, for the laptop to import and for the build."""
