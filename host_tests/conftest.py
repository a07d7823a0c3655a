import os
import shutil
from pathlib import Path

import pytest
from hypothesis import Phase, settings

from pocketdeck.language import ENGLISH, LANGUAGE
from pocketdeck_host.install.uf2 import read_micropython
from support import quick_imports

quick_imports.install()

# Shrinking a failed game of a hundred keys takes minutes, and the game is printed anyway.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, phases=[Phase.generate]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="re-record the pinned screens")


@pytest.fixture(autouse=True)
def english():
    """The language is the interpreter's, so a test's handheld would leave its own behind."""
    LANGUAGE.use(ENGLISH, None)


@pytest.fixture(scope="session")
def unix_port():
    """The path of MicroPython's Unix port."""
    found = os.environ.get("MICROPYTHON") or shutil.which("micropython")
    if not found:
        reason = "MicroPython's Unix port is neither on the path nor named by MICROPYTHON"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return found


@pytest.fixture(scope="session")
def uf2_path():
    return _named_uf2("MICROPYTHON_UF2", "RPI_PICO")


@pytest.fixture(scope="session")
def pico_w_uf2_path():
    return _named_uf2("MICROPYTHON_W_UF2", "RPI_PICO_W")


@pytest.fixture(scope="session")
def pico_2_uf2_path():
    return _named_uf2("MICROPYTHON_2_UF2", "RPI_PICO2")


@pytest.fixture(scope="session")
def micropython(uf2_path):
    return read_micropython(uf2_path)


def _named_uf2(variable, board):
    if not os.environ.get(variable):
        pytest.skip(f"the emulator needs {variable} to name MicroPython's UF2 for {board}")
    return Path(os.environ[variable])
