import errno
import os

import pytest

from pocketdeck.hardware.flash import Flash


@pytest.mark.parametrize(
    "action",
    [Flash.names, lambda flash: flash.remove("set/a"), lambda flash: flash.write("set/a", b"new")],
    ids=["names", "remove", "write"],
)
def test_a_read_error_is_not_taken_for_a_missing_file(tmp_path, monkeypatch, action):
    root = str(tmp_path / "saves")
    Flash(root).write("set/a", b"old")

    def fail(path):
        raise OSError(errno.EIO, "flash")

    with monkeypatch.context() as patch:
        patch.setattr(os, "stat", fail)
        with pytest.raises(OSError, match="flash"):
            action(Flash(root))
    assert Flash(root).read("set/a") == b"old"


def test_what_is_really_missing_is_no_error(tmp_path):
    flash = Flash(str(tmp_path / "saves"))
    flash.remove("set/a")
    assert (flash.names(), flash.read("set/a")) == ([], None)
