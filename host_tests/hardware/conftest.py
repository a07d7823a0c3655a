import pytest

from support.stand_ins.handheld import StandIn


@pytest.fixture
def stand_in(tmp_path):
    made = []

    def make(*how, **changes):
        made.append(StandIn(tmp_path, *how, **changes))
        return made[-1]

    yield make
    for handheld in made:
        handheld.switch_off()
