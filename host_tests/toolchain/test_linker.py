"""A linked game does what its source does, and loads only what it needs."""

import ast
from types import SimpleNamespace

import pytest

from pocketdeck_host.sources.package import package_files
from pocketdeck_host.toolchain.constants import fold_constants
from pocketdeck_host.toolchain.linker import Linker
from pocketdeck_host.toolchain.package import installed, plan_for
from pocketdeck_host.toolchain.printing import essentials, source_lines
from pocketdeck_host.toolchain.shortening import Shortener

MINE = "pocketdeck.games.mine."
CARTRIDGE = """
from pocketdeck.games.mine.one import result
from pocketdeck.shell.game.cartridge import Cartridge
CARTRIDGE = Cartridge(session=result, modes=(), instructions=None)
"""


@pytest.fixture(scope="module")
def plan():
    return plan_for(installed(package_files()))


def loaded_for(plan, module):
    bundles = plan.bundle_of["pocketdeck." + module].needs
    return {name.removeprefix("pocketdeck.") for each in bundles for name in each.modules}


def sources_of(plan, ours=(), texts=()):
    return Linker(plan, Shortener(list(texts), set(ours), set())).sources()


def plan_with(**modules):
    files = {
        path: data
        for path, data in installed(package_files()).items()
        if "/games/" not in path and "/solitaire/" not in path
    }
    for name, text in ({"cartridge": CARTRIDGE} | modules).items():
        files[f"pocketdeck/games/mine/{name}.py"] = text.replace("MINE", MINE[:-1]).encode()
    return plan_for(files)


@pytest.mark.parametrize(
    ("one", "two", "expected"),
    [
        # Two globals of one name.
        (
            "from MINE.two import get\nx = 'a'\ndef result(): return x + get()",
            "x = 'b'\ndef get(): return x",
            "ab",
        ),
        # A global that has the name of a built-in function.
        (
            "from MINE.two import get\ndef result(): return len(get())",
            "len = 'abc'\ndef get(): return len",
            3,
        ),
        # A local that would hide what a module's name led to.
        ("from MINE import two\ndef result(x='a'): return x + two.x", "x = 'b'", "ab"),
        (
            "from MINE.two import x as y\ndef result(): return [x + y for x in 'a']",
            "x = 'b'",
            ["ab"],
        ),
        (
            "from MINE.two import x\nclass C:\n    x = x + 'a'\n    y = x\n"
            "def result(): return C.y + x",
            "x = 'b'",
            "bab",
        ),
        (
            "from MINE.two import get\ndef f(): return 1\ndef result(): return f(), get()",
            "def f(): return 2\nget = lambda: f()",
            (1, 2),
        ),
        (
            "from MINE.two import x\ndef result(w=4): return f'{{{x!r:>{w}}}} {w:02d}'",
            "x = 'b'",
            "{ 'b'} 04",
        ),
        (
            "import json as j\nfrom MINE.two import N\ndef result(): return j.dumps(N)",
            "import json\nN = 7",
            "7",
        ),
    ],
)
def test_joining_modules_changes_no_value(one, two, expected):
    plan = plan_with(one=one, two=two)
    bundle = plan.bundle_of[MINE + "one"]
    assert bundle.modules == [MINE + "two", MINE + "one"]
    names = {}
    exec(sources_of(plan)[bundle.name], names)
    assert names["result"]() == expected


def test_only_what_no_other_code_can_name_is_shortened():
    two = """
start = 2
class Base:
    _count = start
    _twice = _count * 2
    def _hook(self): return 0
    def _by_text(self): return 100
    def total(self, start, named=0):
        self._mine = self._twice + [start - 2 for start in [start]][0] + named
        return self._mine + self._hook() + getattr(self, "_by_text")()
"""
    one = """
from MINE.two import Base
class Child(Base):
    Aa = 1000
    def _hook(self):
        self._yours = 30
        return self._yours + self._yours // self._yours * self.Aa
def result(): return Child().total(2, named=5)
"""
    plan = plan_with(one=one, two=two)
    source = sources_of(plan, [MINE + "two"], [one, two])[plan.bundle_of[MINE + "one"].name]
    names = {}
    exec(source, names)
    assert names["result"]() == 1139
    assert not any(name in source for name in ("_count", "_twice", "_mine", "start"))
    assert all(name in source for name in ("Base", "total", "_hook", "_yours"))


@pytest.mark.parametrize(
    "two",
    [
        "x = 0\ndef add():\n    global x\n    x += 1",
        "x = __name__",
        "from . import one\nx = [one]",
        "from json import *\nx = 0",
        "try:\n    import x\nexcept ImportError:\n    x = 0",
        "from MINE import one\nx = [one]",
        "from MINE import one\ndef x(): return one.result",
        "from MINE.one import missing as x",
    ],
)
def test_a_game_that_needs_real_modules_is_left_as_it_was_written(two):
    plan = plan_with(one="from MINE.two import x\ndef result(): return x", two=two)
    assert [name for name in plan.bundle_of if name.startswith(MINE)] == []


def test_a_screen_that_only_a_function_names_loads_when_that_runs():
    screen = "from pocketdeck.shell.screen import Screen\nclass Later(Screen): pass"
    plan = plan_with(one="from MINE.two import Later\ndef result(): return Later", two=screen)
    one, two = plan.bundle_of[MINE + "one"], plan.bundle_of[MINE + "two"]
    assert two not in one.needs
    names = {}
    exec(sources_of(plan)[one.name], names)
    asked = []
    names["load"] = lambda plan: asked.append(plan) or SimpleNamespace(Later="the class")
    assert (names["result"](), asked) == ("the class", [(int(two.name.partition("_")[2]),)])


@pytest.mark.parametrize("is_seldom", [False, True])
def test_a_module_that_says_it_is_seldom_used_waits_for_its_first_call(is_seldom):
    plan = plan_with(
        one="from MINE.two import get\ndef result(): return get()",
        two="IS_SELDOM_USED = True\n" * is_seldom + "def get(): return 1",
    )
    assert ("games.mine.two" in loaded_for(plan, "games.mine.one")) != is_seldom


def test_each_bundle_comes_after_all_that_it_imports(plan):
    sources = sources_of(plan_for(installed(package_files())))
    names = {bundle.name for bundle in plan.bundles}
    for bundle in plan.bundles:
        lines = [
            line
            for line in ast.parse(sources[bundle.name]).body
            if isinstance(line, ast.ImportFrom)
        ]
        earlier = {
            each.name for each in plan.bundles if each.is_resident or each in bundle.needs[:-1]
        }
        assert {line.module for line in lines} & names <= earlier, bundle.modules


@pytest.mark.parametrize("game", ["set", "pyramid", "golf", "klondike"])
def test_a_games_menu_loads_its_cartridge_alone_and_its_table_no_other_game(plan, game):
    resident = {name[11:] for each in plan.bundles if each.is_resident for name in each.modules}
    assert not any(name.startswith(("games", "solitaire")) for name in resident)
    in_the_menu = {f"games.{game}.cartridge", *["solitaire.options"] * (game != "set")}
    assert loaded_for(plan, f"games.{game}.cartridge") - resident == in_the_menu
    in_play = loaded_for(plan, f"games.{game}.session") - resident
    assert f"games.{game}.screens.play" in in_play
    assert all(name.startswith((f"games.{game}.", "solitaire.")) for name in in_play)
    assert not any(name.endswith(("lesson", "instructions", "coach", "duel")) for name in in_play)


def test_each_statement_keeps_its_line():
    def lines(tree):
        return [node.lineno for node in ast.walk(tree) if isinstance(node, ast.stmt)]

    for path, data in installed(package_files()).items():
        if path.endswith(".py"):
            tree = essentials(fold_constants(data.decode()))
            assert lines(ast.parse("\n".join(source_lines(tree)))) == lines(tree), path
