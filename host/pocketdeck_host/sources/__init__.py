"""Finds and reads the firmware's sources, for all that builds, translates or draws them."""
