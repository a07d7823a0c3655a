"""Pocketdeck: SET and three solitaires on a Raspberry Pi Pico."""

VERSION = "4.0.0"
FIRST_LANGUAGE = "en"  # That of a new board. The build changes it for --language.
