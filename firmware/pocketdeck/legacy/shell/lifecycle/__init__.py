"""Where release 2 had what is now `pocketdeck.shell.game`."""
