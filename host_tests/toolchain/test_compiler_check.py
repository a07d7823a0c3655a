import re
from types import SimpleNamespace

import pytest

from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.toolchain import compiler


@pytest.fixture
def check(monkeypatch):
    def check(version):
        banner = f"MicroPython {version} on 2025-12-09; mpy-cross emitting mpy v6.3\n"
        monkeypatch.setattr(compiler, "_mpy_cross", lambda *_: SimpleNamespace(stdout=banner))
        compiler.check_compiler.__wrapped__()

    return check


@pytest.mark.parametrize("version", ["1.26.0", "1.26.1", "1.27.0", "1.28.0-preview.12.g1a2b3c"])
def test_a_compiler_that_miscompiles_viper_is_refused_and_the_next_release_is_not(check, version):
    with pytest.raises(UserError, match=re.escape(version) + ".*pip install"):
        check("v" + version)
    check("v1.28.0")
