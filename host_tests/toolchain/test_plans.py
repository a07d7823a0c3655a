"""A plan has modules in the order in which Python would run them."""

import pytest

from pocketdeck.loading import LIFECYCLE, SHELL
from pocketdeck_host.sources.package import package_files
from pocketdeck_host.toolchain.plans import Plans

MINE = "pocketdeck.games.mine"


def plan(name, **modules):
    files = {f"pocketdeck/games/mine/{each}.py": text.encode() for each, text in modules.items()}
    words = (Plans(package_files() | files).read(name) or b"").decode().split()
    return [word.removeprefix(MINE + ".") for word in words if word != MINE]


@pytest.mark.parametrize(
    ("modules", "expected"),
    [
        ({"a": "from . import c, b", "b": "", "c": "from .d import x", "d": ""}, "d c b a"),
        ({"a": '"Words."\nimport json\nimport pocketdeck.games.mine.b', "b": ""}, "b a"),
        # What comes after a statement may depend on it.
        ({"a": "from . import b\nb.x = 1\nfrom . import c", "b": "", "c": ""}, "b a"),
        ({"a": "def f():\n    from . import b", "b": ""}, "a"),
        # In a circle, the order decides which module finds the other unfinished.
        ({"a": "from . import b, c, d", "b": "", "c": "from . import a", "d": ""}, "b a"),
        ({"a": "from . import b", "b": "def f():\n    from . import a\nf()"}, "a"),
        ({"a": "from . import b", "b": "syntax error"}, "b a"),
    ],
)
def test_it_takes_in_only_what_is_sure_to_run_first(modules, expected):
    assert plan(MINE + ".a", **modules) == expected.split()


def test_a_makers_module_gets_each_of_ours_that_it_names_anywhere():
    text = "def f():\n    from pocketdeck.shell.widgets.pages import Pages"
    assert plan(MINE + ".a", a=text) == ["pocketdeck.shell.widgets.pages", "a"]


@pytest.mark.parametrize("game", ["set", "pyramid", "golf", "klondike", "freecell"])
def test_a_games_cartridge_loads_none_of_its_code_and_no_game_is_resident(game):
    folder = f"pocketdeck.games.{game}"
    kit = [] if game == "set" else ["pocketdeck.solitaire", "pocketdeck.solitaire.options"]
    assert plan(folder + ".cartridge") == [folder, *kit, folder + ".cartridge"]
    resident = plan(SHELL) + plan(LIFECYCLE)
    assert [name for name in resident if name.startswith((folder, "pocketdeck.solitaire"))] == []
