"""A game that is too long to save whole is saved from the oldest position that undo can reach.

That position is a list of numbers: the moves before it, the score, the redeals, how many cards of
each column are face down, and then each pile's length and cards.
"""

from pocketdeck.piles.game import PileGame


def oldest_position(game: PileGame, numbers: list[int]) -> PileGame:
    """Lays out a game that is just dealt. With no numbers, nothing has been forgotten."""
    if not numbers:
        return game
    cards = _cards_of(game)
    game.forgotten, game.score, game.redeals = numbers[:3]
    at = 3 + len(game.hidden)
    game.hidden[:] = numbers[3:at]
    for pile in game.piles:
        pile[:] = numbers[at + 1 : at + 1 + numbers[at]]
        at += 1 + len(pile)
    columns = zip(game.hidden, game.columns)
    if _cards_of(game) != cards or any(not 0 <= down < (len(each) or 1) for down, each in columns):
        raise ValueError("no such position")
    return game


def forget_all_but(count: int, game: PileGame, older: PileGame) -> list[int]:
    """`older` is at the game's oldest position. Returns the position that is the oldest now."""
    for at in range(game.depth() - count):
        older.play(game.moves[at])
        older.forget()
    game.forget(count)
    numbers = [older.forgotten, older.score, older.redeals] + older.hidden
    for pile in older.piles:
        numbers += [len(pile)] + pile
    return numbers


def _cards_of(game: PileGame) -> list[int]:
    return sorted([card for pile in game.piles for card in pile])
