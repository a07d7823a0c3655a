"""No game outgrows a Pico W, by a gauge that needs no UF2."""

import os
import shutil

import pytest

from pocketdeck_host.bench import gauge, visit
from pocketdeck_host.bench.report import LEAST_FREE_KB
from pocketdeck_host.languages.choosing import with_language
from pocketdeck_host.sources.package import package_files

LEAST_FREE = LEAST_FREE_KB * 1024


@pytest.fixture(autouse=True)
def node():
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the gauge needs Node.js and npm")


def least_free(steps, package=None):
    return min(free for _, free in gauge.free_bytes(steps, package))


@pytest.mark.browser
def test_the_visit_leaves_enough_however_many_games_are_installed_and_played():
    """In Ukrainian, whose letters and words take the most room."""
    readings = gauge.free_bytes(visit.steps(visit.twin(240)), with_language(None, "uk"))
    laptop = visit.twin(240)
    assert {each.screen for each in readings} >= {laptop.screen.name for _ in visit.steps(laptop)}
    assert readings[-1].screen == laptop.screen.name
    alone = min(each.free for each in readings)
    package, steps = visit.with_copies_of_golf(6, 240)
    package = with_language(package, "uk")
    assert alone >= LEAST_FREE
    assert alone - 2048 <= least_free(steps, package) <= alone


@pytest.mark.browser
def test_the_gauge_sees_a_game_grow():
    package, script = package_files(), "choose Golf; choose Continue; press y"
    before = least_free(visit.steps(visit.twin(240), script))
    package["pocketdeck/games/golf/rules.py"] += b"BALLAST = bytearray(40_000)\n"
    after = least_free(visit.steps(visit.twin(240), script), package)
    assert before - after == pytest.approx(40_000, abs=300)
    assert after < LEAST_FREE
