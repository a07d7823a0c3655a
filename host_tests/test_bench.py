from pocketdeck.games.pyramid.coach import advise
from pocketdeck.games.pyramid.session import PyramidSession
from pocketdeck_host.bench import positions, visit
from pocketdeck_host.bench.groups import RUNS
from pocketdeck_host.bench.report import table
from pocketdeck_host.commands.bench import GROUPS


def missed(**figures):
    named = {name.replace("_", " "): value for name, value in figures.items()}
    return [
        line.split("|")[1].strip()
        for line in table({"board": named}).splitlines()
        if "missed" in line
    ]


def test_a_figure_over_its_target_is_called_missed():
    assert missed(set_whole=24) == []
    assert missed(set_whole=24.1) == ["Draw a whole 12-card SET screen"]


def test_spare_memory_is_missed_when_it_is_under_its_target():
    assert missed(stack=1500, free=25, one_piece=8) == []
    assert len(missed(free=24.9, one_piece=7.9)) == 2
    assert len(missed(free=30, free_with_more_games=27.9)) == 1
    assert missed(stack=1499) == ["Stack spare with a key's interrupt"]


def test_each_group_can_be_asked_for_and_the_visit_plays_to_its_end():
    assert tuple(RUNS) == GROUPS
    laptop = visit.twin(240)
    seen = {laptop.screen.name for _ in visit.steps(laptop)}
    assert {"result", "view", "watch", "challenges", "golf", "hardware-check"} < seen
    assert laptop.screen.name == "home"


def test_a_long_game_may_cost_twice_the_start_or_50_ms():
    assert missed(undo_early=40, undo_late=80) == missed(undo_early=1, undo_late=50) == []
    assert missed(undo_early=25, undo_late=51) == ["Pyramid undo, first move to last"]


def test_the_benchmarks_positions_are_the_hard_ones():
    assert (
        len(PyramidSession.parse(positions.longest_pyramid_game().dump()).game.moves) == 49 + 2 * 27
    )
    assert positions.set_game("arcade", 500).game.score == 500
    assert len(list(advise(positions.hard_to_advise().game, None))) > 500
