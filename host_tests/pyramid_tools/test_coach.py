from copy import deepcopy
from itertools import islice
from random import Random

import pytest

from pocketdeck.games.pyramid import bank, coach
from pocketdeck.games.pyramid.rules import Pyramid
from pocketdeck.solitaire.cards import deck_for
from pocketdeck.solitaire.rules import DEAL, INVALID
from pocketdeck_host.pyramid.solver import solve
from pyramid_tools.positions import banked, brute_force_wins, layout, small_position

both_redeals = pytest.mark.parametrize("shuffled", [False, True])


def hint(game, deal=None):
    line = None if deal is None else bank.winning_line(deal, game.shuffled)
    *slices, advice = coach.advise(game, line)
    assert set(slices) == {None}
    return advice


def follow_hints(game, deal=None):
    """Plays hints to the end of the game, and returns what each promised."""
    promises = []
    while not (game.is_won() or game.is_lost()):
        move, wins = hint(game, deal)
        assert game.play(move)
        promises.append(wins)
    return promises


@both_redeals
def test_the_banked_line_needs_no_search(shuffled, monkeypatch):
    monkeypatch.setattr(coach, "BUDGET", 1)
    for deal in banked("hard")[:5]:
        game = Pyramid(deck_for(deal), shuffled)
        assert all(follow_hints(game, deal))
        assert game.is_won()


def test_the_banked_line_is_known_by_position_not_by_order_of_moves(monkeypatch):
    monkeypatch.setattr(coach, "BUDGET", 1)
    reordered = 0
    for deal in banked("hard")[:20]:
        first, second, *_ = bank.winning_line(deal, True)
        straight, swapped = Pyramid(deck_for(deal), True), Pyramid(deck_for(deal), True)
        straight.play(first)
        straight.play(second)
        for move in (second, INVALID, first):
            swapped.play(move)
        if first != second and layout(swapped) == layout(straight):
            reordered += 1
            assert hint(swapped, deal)[1]
    assert reordered


def test_a_line_that_stops_short_proves_nothing(monkeypatch):
    monkeypatch.setattr(coach, "BUDGET", 1)
    deal = bank.deal_at("hard", 0)
    line = islice(bank.winning_line(deal, True), 20)
    *_, (_, wins) = coach.advise(Pyramid(deck_for(deal), True), line)
    assert not wins


@both_redeals
def test_given_time_a_win_is_promised_just_when_there_is_one(shuffled, monkeypatch):
    monkeypatch.setattr(coach, "BUDGET", 10**8)
    for seed in range(50):
        game = small_position(seed, shuffled)
        if not game.is_lost():
            move, wins = hint(game)
            assert wins == brute_force_wins(game), seed
            assert game.play(move)
            assert wins == brute_force_wins(game), seed


@both_redeals
@pytest.mark.parametrize("use_line", [False, True])
@pytest.mark.parametrize(
    ("count", "budget"), [(8, 6000), pytest.param(250, coach.BUDGET, marks=pytest.mark.slow)]
)
def test_a_promise_is_kept_to_the_end(shuffled, use_line, count, budget, monkeypatch):
    monkeypatch.setattr(coach, "BUDGET", budget)  # A small budget is the harder test.
    promised = 0
    for deal in banked("medium")[:count]:
        game, random = Pyramid(deck_for(deal), shuffled), Random(deal)
        for _ in range(random.randrange(12)):
            game.play(random.choice([*game.matches(), DEAL]))
        promises = follow_hints(game, deal if use_line else None)
        assert promises == sorted(promises), deal
        assert promises[-1] == game.is_won(), deal
        promised += promises[-1]
    assert promised


def test_a_deal_that_cannot_be_won_gets_legal_moves_and_no_promise(monkeypatch):
    monkeypatch.setattr(coach, "BUDGET", 3000)
    games = (Pyramid(deck_for(deal), True) for deal in range(100))
    for game in islice((game for game in games if solve(game) is None), 3):
        assert not any(follow_hints(game))
        assert game.is_lost()


def test_the_game_is_untouched_between_slices():
    deal = bank.deal_at("hard", 3)
    game = Pyramid(deck_for(deal), True)
    for _ in range(5):
        game.play(DEAL)
    before = deepcopy(vars(game))
    for _ in coach.advise(game, bank.winning_line(deal, True)):
        assert vars(game) == before
