from pocketdeck.games.pyramid import coach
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


def test_a_figure_over_its_limit_is_called_missed():
    assert missed(boot=400, boot_with_saves=400) == []
    assert missed(boot=300, boot_with_saves=400.1) == ["Power-on to home"]


def test_spare_memory_is_missed_when_it_is_under_its_limit():
    assert missed(stack=1000, free=12, one_piece=6) == []
    assert len(missed(stack=999, free=11.9, one_piece=5.9)) == 3


def test_a_whole_screen_is_judged_against_the_baseline_of_the_same_run():
    assert missed(set_whole=60, baseline_set_whole=100) == []
    assert len(missed(set_whole=20, baseline_set_whole=33)) == 1


def test_a_wide_screen_may_take_a_third_longer_to_draw_but_not_to_start():
    assert missed(width=320, set_key=16, pyramid_key=9) == []
    assert len(missed(width=240, set_key=12.1, pyramid_key=9)) == 1
    assert len(missed(width=320, set_key=16.1, pyramid_key=9, boot=401, boot_with_saves=0)) == 2


def test_each_group_can_be_asked_for_and_the_visit_plays_to_its_end():
    assert tuple(RUNS) == GROUPS
    laptop = visit.twin(240)
    seen = {laptop.screen.name for _ in visit.steps(laptop)}
    assert {"result", "view", "watch", "challenges", "golf", "hardware-check"} < seen
    assert laptop.screen.name == "home"


def test_the_benchmarks_positions_are_the_hard_ones():
    assert (
        len(PyramidSession.parse(positions.longest_pyramid_game().dump()).game.moves) == 49 + 2 * 27
    )
    assert positions.set_game("arcade", 500).game.score == 500
    slices = len(list(coach.advise(positions.hard_to_advise().game, None)))
    assert slices * coach._SLICE_WORK >= coach.BUDGET
