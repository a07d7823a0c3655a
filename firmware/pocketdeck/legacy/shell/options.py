"""Where release 1 had `Options`. Games written for it still import it from here."""

from pocketdeck.saving.options import ON_OFF as ON_OFF
from pocketdeck.saving.options import Options as Options
