"""Where release 1 had `Options`. Games written for it still import it from here."""

from pocketdeck.saving.options import ON_OFF, Options

__all__ = ["ON_OFF", "Options"]
