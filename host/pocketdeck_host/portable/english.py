"""The English of a message, which our compiled code knows only by its key."""

from pocketdeck.language import CONTEXT_MARK, ENGLISH, Language, path_of
from pocketdeck_host.portable.fakes import FakeSystem


def in_english(message: str) -> str:
    if isinstance(message, str):
        return message.rpartition(CONTEXT_MARK)[2]
    english = Language()
    with FakeSystem().open_data(path_of(ENGLISH)) as file:
        english.use(ENGLISH, file)
        return english.translate(message)
