"""Where release 2 had `Session`."""

from pocketdeck.shell.game.session import Session as Session
