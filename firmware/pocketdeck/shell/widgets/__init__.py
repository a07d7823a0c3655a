"""Screens and pieces of screens that know of no game: menus, pages, questions and results."""
