import pytest

from pocketdeck.games.pyramid.rules import Pyramid
from pocketdeck.solitaire.cards import deck_for
from pocketdeck.solitaire.laptop.notation import parse_deck
from pocketdeck_host.pyramid import solver
from pocketdeck_host.pyramid.player import Player
from pocketdeck_host.pyramid.solver import LostTable, solve
from pyramid_tools.positions import brute_force_wins, is_win, layout, public_decks, small_position

both_redeals = pytest.mark.parametrize("shuffled", [False, True])


def checked_verdict(game, **options):
    before = layout(game), list(game.moves)
    moves = solve(game, **options)
    assert (layout(game), game.moves) == before
    assert moves is None or is_win(game, moves)
    return moves is not None


@pytest.mark.parametrize("count", [12, pytest.param(1000, marks=pytest.mark.slow)])
def test_verdicts_agree_with_the_public_decks(count):
    for entry in public_decks()[:count]:
        game = Pyramid(parse_deck(entry["deck"]), shuffled=False)
        assert checked_verdict(game) == entry["winnable_in_two"], entry["deck"]


@both_redeals
@pytest.mark.parametrize("count", [120, pytest.param(5000, marks=pytest.mark.slow)])
def test_small_positions_agree_with_brute_force(shuffled, count):
    wins = 0
    for seed in range(count):
        game = small_position(seed, shuffled)
        expected = brute_force_wins(game)
        assert checked_verdict(game) == expected, seed
        wins += expected
    assert count / 5 < wins < count * 4 / 5


@both_redeals
@pytest.mark.parametrize("count", [6, pytest.param(500, marks=pytest.mark.slow)])
def test_late_positions_of_real_games_agree_with_brute_force(shuffled, count):
    for deal in range(count):
        game = Pyramid(deck_for(deal), shuffled)
        moves = []
        Player(game.deck, shuffled, deal).play(moves)
        for move in moves[:-25]:
            game.play(move)
        assert checked_verdict(game) == brute_force_wins(game), deal


@both_redeals
def test_a_tiny_table_changes_no_answer(shuffled):
    for seed in range(60):
        game = small_position(seed, shuffled)
        assert solve(game, table_limit=2) == solve(game)


def test_the_table_stays_within_its_limit_and_keeps_the_newest():
    table = LostTable(100)
    for cards in range(1000):
        table.add(cards, 30)
        assert len(table) <= 100
    assert table.has(999, 30)
    assert not table.has(0, 30)


def test_a_loss_holds_for_later_slots_only():
    table = LostTable(10)
    table.add(5, 40)
    assert [table.has(5, top) for top in (39, 40, 41)] == [False, True, True]


def test_progress_counts_positions(monkeypatch):
    monkeypatch.setattr(solver, "PROGRESS_STEP", 5)
    reports = []
    solve(Pyramid(deck_for(7), shuffled=True), reports.append)
    assert reports[:3] == [5, 10, 15]


def test_a_won_game_needs_no_moves():
    game = Pyramid(deck_for(7), shuffled=True)
    for move in solve(game):
        game.play(move)
    assert solve(game) == []
