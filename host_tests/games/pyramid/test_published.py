"""Mitchell Chung's published solutions, through the buttons."""

import pytest

from pyramid_tools.positions import public_decks
from support.handheld import Handheld


def follow(deck, moves):
    handheld = Handheld(f'start pyramid redeal=in-order deck="{deck}"')
    handheld.shell.draw = lambda: None  # Other tests draw; these have 30,000 moves to make.
    for move in moves:
        handheld.do("press x" if move in ("draw", "recycle") else "pick " + move.replace("+", " "))
    return handheld


def published(passes):
    solved = [deck for deck in public_decks() if deck["published"]]
    return [deck for deck in solved if deck["published"].count("recycle") + 1 in passes]


@pytest.mark.parametrize("part", range(3))
def test_the_two_pass_solutions_win(part):
    decks = published((1, 2))
    assert len(decks) == 579
    for deck in decks[part::3]:
        handheld = follow(deck["deck"], deck["published"])
        assert handheld.state("won", "over", "cards") == (True, True, [None] * 28)


def test_the_three_pass_solutions_are_refused_at_their_second_recycle():
    decks = published((3,))
    assert len(decks) == 100
    for deck in decks:
        moves = deck["published"]
        handheld = follow(deck["deck"], moves[: moves.index("recycle", moves.index("recycle") + 1)])
        before = handheld.state("cards", "waste")
        assert handheld.do("press x").state("stock", "pass", "cards", "waste") == ([], 2, *before)
