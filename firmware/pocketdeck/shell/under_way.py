"""Which games can be continued, kept as a list so that home need not read every game's save.

Only the game that was played last can have ended, so only its save is looked at.
"""

from pocketdeck.saving.save_format import checked, game_part
from pocketdeck.saving.saves import Saves
from pocketdeck.shell.services import UNCHECKED, Services


def games_under_way(shell: Services) -> list[str]:
    """The one played last comes first."""
    every_game, names = [game for game, _ in shell.games], shell.settings["playing"].split()
    to_check = names[:1]
    if to_check == [UNCHECKED]:
        saved = _those_with_a_save(shell.saves, every_game)
        if saved:
            shell.heap.collect()  # Or reading them all would cut the free space into scraps.
        names = to_check = names + [game for game in saved if game not in names]
    return [
        game
        for game in names
        if game in every_game and (game not in to_check or look_at(shell.saves, game)[0])
    ]


def look_at(saves: Saves, game: str) -> tuple[bool, bool]:
    """Whether its save can be continued, and whether that is only by undoing a loss.

    A finished game is saved as null, and one that cannot be read may not be.
    """
    part = game_part(game)
    fields = saves.load(part, lambda data: data and checked(data, dict)) or {}
    return bool(fields) or part in saves.unread, bool(fields.get("over"))


def _those_with_a_save(saves: Saves, games: list[str]) -> list[str]:
    """Even one of a game that has ended."""
    try:
        parts = [name.split("/")[0] for name in saves.storage.names()]
    except OSError:
        return games
    return [game for game in games if game_part(game) in parts]
