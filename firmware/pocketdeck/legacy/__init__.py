"""The older ways to write a game, which go on working. Only a game that uses them loads this.

`shell/` holds the modules that earlier releases had in `pocketdeck.shell`, under their old names.
"""
