"""The command as a whole process, since that is where Ctrl-C and the console's encoding act."""

import os
import subprocess
import sys

import pytest

from pocketdeck_host.commands.cli import main

PROGRAM = """
import atexit, signal, sys
from pocketdeck_host.commands.cli import main

def ctrl_c():
    signal.raise_signal(signal.SIGINT)

def instead(action):
    from pocketdeck_host.commands import deal
    deal.run = lambda arguments: action()

sys.argv[1:] = ["deal", "7"]
{}
sys.exit(main())
"""
MOMENTS = {
    "the first import": "sys.addaudithook(lambda event, details: event == 'import' and ctrl_c())",
    "a command's imports": (
        "sys.addaudithook(lambda event, details:"
        " event == 'import' and 'bank' in details[0] and ctrl_c())"
    ),
    "parsing": "import argparse; argparse.ArgumentParser.parse_args = lambda *_: ctrl_c()",
    "the run": "instead(ctrl_c)",
    "a library that wraps it": """
def wrap():
    try:
        ctrl_c()
    except KeyboardInterrupt as error:
        raise ImportError from error
instead(wrap)
""",
    "a finalizer": """
class Litter:
    def __del__(self):
        ctrl_c()
instead(lambda: bool(Litter()))
""",
    "a library that drops it": """
import contextlib
def drop():
    with contextlib.suppress(KeyboardInterrupt):
        ctrl_c()
instead(drop)
""",
    "the exit": "atexit.register(ctrl_c)",
}


def run(prelude, **environment):
    # A test run in the background inherits a deaf ear to Ctrl-C.
    listen = "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    words = [sys.executable, "-c", PROGRAM.format(listen + prelude)]
    return subprocess.run(words, capture_output=True, env=os.environ | environment, check=False)


@pytest.mark.parametrize("prelude", MOMENTS.values(), ids=MOMENTS)
def test_ctrl_c_is_silent_at_any_moment(prelude):
    result = run(prelude)
    assert (result.returncode, result.stderr) == (130, b"")


def play(prelude, saves):
    words = f"sys.argv[1:] = ['play', '--saves', {str(saves)!r}]\n"
    return run(words + prelude, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")


def test_ctrl_c_ends_play_though_pygame_drops_it_while_opening_the_window(tmp_path):
    prelude = """
import contextlib, pygame
def set_mode(*details, real=pygame.display.set_mode):
    with contextlib.suppress(KeyboardInterrupt):
        ctrl_c()
    return real(*details)
pygame.display.set_mode = set_mode
pygame.event.wait = pygame.event.poll = lambda *_: sys.exit("the game went on")
"""
    result = play(prelude, tmp_path)
    assert (result.returncode, result.stderr) == (130, b"")


def test_ctrl_c_saves_the_game_in_the_window(tmp_path):
    prelude = """
import pygame
kinds = [pygame.KEYDOWN, pygame.KEYUP, pygame.KEYDOWN]
def next_event(*_):
    return pygame.event.Event(kinds.pop(0), key=pygame.K_a) if kinds else ctrl_c()
pygame.event.wait = pygame.event.poll = next_event
"""
    result = play(prelude, tmp_path)
    assert (result.returncode, result.stderr) == (130, b"")
    assert (tmp_path / "set-game/a").exists()


def test_a_name_that_the_console_cannot_print_is_escaped():
    result = run(r"instead(lambda: print('Zo\u00eb \udcff'))", PYTHONIOENCODING="ascii")
    assert (result.stdout.strip(), result.stderr) == (rb"Zo\xeb \udcff", b"")


def test_the_help_names_every_game(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    assert "SET, Pyramid, Golf, Klondike and FreeCell" in capsys.readouterr().out
