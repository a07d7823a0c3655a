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


def test_a_new_file_costs_one_look_up_once_any_file_has_been_seen(tmp_path, monkeypatch):
    """Each takes the chip 3 ms or more, and a hint's first save must fit in one of its steps."""
    flash, looked_up, stat = Flash(str(tmp_path / "saves")), [], os.stat
    flash.write("set/a", b"first")
    with monkeypatch.context() as patch:
        patch.setattr(os, "stat", lambda path: (looked_up.append(path), stat(path))[1])
        flash.write("set/b", b"second")
        flash.write("golf/a", b"third")
        flash.write("golf/a", b"fourth")
    assert len(looked_up) == 2
    assert [flash.read(name) for name in sorted(flash.names())] == [b"fourth", b"first", b"second"]
