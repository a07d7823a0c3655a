"""Where release 1 had `Records`. Games written for it still import it from here."""

from pocketdeck.saving.records import BEST_STREAK as BEST_STREAK
from pocketdeck.saving.records import GAMES as GAMES
from pocketdeck.saving.records import STREAK as STREAK
from pocketdeck.saving.records import WINS as WINS
from pocketdeck.saving.records import Records as Records
