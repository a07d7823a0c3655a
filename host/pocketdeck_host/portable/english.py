"""The English of a message, which linked code knows only by its key."""

from pocketdeck.data import open_data
from pocketdeck.language import ENGLISH, Language, path_of


def in_english(message: str) -> str:
    if isinstance(message, str):
        return message
    english = Language()
    with open_data(path_of(ENGLISH)) as file:
        english.use(ENGLISH, file)
        return english.translate(message)
