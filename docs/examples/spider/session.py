"""A game of Spider as it is saved and recorded."""

from pocketdeck.piles.session import PileSession

from .rules import Spider


class SpiderSession(PileSession):
    rules = Spider
    kept_options = ("suits",)

    def best_name(self) -> str:
        return f"best {self.options[0]}"
