"""Imported as `pocketdeck.shell.NAME`."""
