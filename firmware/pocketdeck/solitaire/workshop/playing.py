"""Plays a solitaire by the buttons, for the tour and the tests."""

from collections.abc import Iterable

from pocketdeck.solitaire.cards import name
from pocketdeck.solitaire.rules import DEAL
from pocketdeck_host.gallery.driver import Driver


def cards_of(driver: Driver, move: int) -> list[str]:
    game = driver.screen.game
    return [name(game.card_at(place)) for place in sorted(game.places(move))]


def make_moves(driver: Driver, moves: Iterable[int]) -> None:
    for move in moves:
        driver.do("press x" if move == DEAL else "pick " + " ".join(cards_of(driver, move)))


def lose_solitaire(driver: Driver) -> None:
    """Deal right through, and only then take what matches."""
    game = driver.screen.game
    assert game.tries_everything, "its stock may never run out"
    while not (game.is_lost() or game.is_won()):
        make_moves(driver, [DEAL] if game.can_deal() else game.matches()[:1])


def take_the_lesson(driver: Driver, game: str, lines: Iterable[str]) -> None:
    driver.choose("Learn")
    for step, line in enumerate(lines, 1):
        driver.do(f"shot {game}-lesson-{step}", line, "wait 200")
    driver.do("wait 2000")
