"""Where release 2 had what scripts share."""

from pocketdeck.shell.game.scripting import challenge_number as challenge_number
from pocketdeck.shell.game.scripting import starter as starter
