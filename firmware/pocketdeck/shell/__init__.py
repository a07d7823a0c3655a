"""The event loop and what it lends to screens: keys, messages, sound and the battery gauge."""

# Modules that earlier releases had here are in legacy/shell. The build looks there too.
__path__.append(__path__[0][: -len("shell")] + "legacy/shell")
