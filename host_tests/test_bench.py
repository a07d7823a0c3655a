from collections import defaultdict

from pocketdeck.games.pyramid.coach import advise
from pocketdeck.games.pyramid.session import parse
from pocketdeck_host.bench import positions
from pocketdeck_host.bench.report import table


def missed(**figures):
    named = defaultdict(float, {name.replace("_", " "): value for name, value in figures.items()})
    return [
        line.split("|")[1].strip()
        for line in table({"board": named}).splitlines()
        if "missed" in line
    ]


def test_a_figure_over_its_target_is_called_missed():
    assert missed(set_whole=22) == []
    assert missed(set_whole=22.1) == ["Draw a whole 12-card SET screen"]


def test_a_long_game_may_cost_twice_the_start_or_50_ms():
    assert missed(undo_early=40, undo_late=80) == missed(undo_early=1, undo_late=50) == []
    assert missed(undo_early=25, undo_late=51) == ["Pyramid undo, first move to last"]


def test_the_benchmarks_positions_are_the_hard_ones():
    assert len(parse(positions.longest_pyramid_game().dump()).game.moves) == 49 + 2 * 27
    assert positions.set_game("arcade", 500).game.score == 500
    assert len(list(advise(positions.hard_to_advise().game, None))) > 500
