"""The games that the benchmark starts from, played out on the laptop."""

from pocketdeck.games.pyramid.cards import deck_for
from pocketdeck.games.pyramid.coach import advise
from pocketdeck.games.pyramid.rules import DEAL, INVALID, STOCK, WASTE, match
from pocketdeck.games.pyramid.session import Session as PyramidSession
from pocketdeck.games.set import rules
from pocketdeck.games.set.session import Session as SetSession

SET_DEAL = 12
PYRAMID_DEAL = 7


def set_game(mode: str = "classic", sets: int = 0) -> SetSession:
    """Arcade is Endless."""
    game = rules.GAMES[mode](0, 4, SET_DEAL, endless=True)
    game.begin()
    for _ in range(sets):
        game.advance(900)
        game.play(rules.claim(game.open_sets()[0]))
    return SetSession(game, autohint=False, serial=1)


def pyramid_game(moves: int = 0) -> PyramidSession:
    session = PyramidSession(PYRAMID_DEAL, shuffled=True, grade=1, serial=1)
    for _ in range(moves):
        session.game.play(DEAL)
    return session


def hard_to_advise() -> PyramidSession:
    """Of the first 30 deals, with no banked win to lean on, the one whose hint takes longest."""
    sessions = [PyramidSession(deck_for(deal), True, grade=1, serial=0) for deal in range(30)]
    return max(sessions, key=lambda session: len(list(advise(session.game, None))))


def longest_pyramid_game() -> PyramidSession:
    """The most moves that a save can hold: 49 deals, then all but the last of 28 matches, each
    followed by INVALID. The deck is stacked so that the waste pairs off with the pyramid."""
    lows = [suit * 13 + rank for rank in range(6) for suit in range(4)]
    partners = [card // 13 * 13 + 11 - card % 13 for card in lows]
    session = PyramidSession([12, 25, 38, 51, *lows, *partners], shuffled=False, grade=1, serial=0)
    game = session.game
    while game.play(DEAL):
        pass
    for place in range(STOCK - 1, 0, -1):
        game.play(match(place, WASTE if game.waste else place))
        game.play(INVALID)
    return session
