"""Where release 2 had `Table`."""

from pocketdeck.shell.game.table import Table as Table
