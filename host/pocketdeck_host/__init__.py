"""Pocketdeck on a laptop: the window, scripts, build, install, solver and emulator."""
