"""Finds the messages, reads their translations, and makes the file of each language."""
