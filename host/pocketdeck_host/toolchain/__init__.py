"""Turns the firmware into what a board or another interpreter loads."""
