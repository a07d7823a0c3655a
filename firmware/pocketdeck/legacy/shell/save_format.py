"""Where release 1 had `save_format`. Programs written for it still import it from here."""

from pocketdeck.saving.save_format import VERSION as VERSION
from pocketdeck.saving.save_format import checked as checked
from pocketdeck.saving.save_format import decode as decode
from pocketdeck.saving.save_format import encode as encode
from pocketdeck.saving.save_format import integers as integers
from pocketdeck.saving.save_format import unpack as unpack
