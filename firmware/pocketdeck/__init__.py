"""Pocketdeck: SET, Pyramid and Golf on a Raspberry Pi Pico."""

VERSION = "2.0.0"
