"""Pocketdeck: SET and Pyramid on a Raspberry Pi Pico."""

VERSION = "1.0.0"
