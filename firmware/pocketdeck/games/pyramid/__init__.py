"""Pyramid solitaire."""
