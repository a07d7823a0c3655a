"""What the linker must not break, on the interpreter that runs its output."""

import pytest

from pocketdeck_host.sources.package import package_files
from pocketdeck_host.sources.places import PACKAGE
from support.public import listed_in
from support.unix import UnixPort


def test_every_public_name_can_be_imported_from_its_place(unix):
    public = listed_in(PACKAGE / "public.txt")
    modules = [name for name in public if name.split(".")[0] == "pocketdeck"]
    assert len(modules) > 30
    missing = {name: unix.run("names", name, *public[name])[0] for name in modules}
    assert {name: names for name, names in missing.items() if names} == {}


def test_the_crash_log_names_the_sources_own_file_and_line(unix_port, tmp_path):
    package, path = package_files(), "pocketdeck/games/golf/session.py"
    package[path] += b"\n\nBROKEN = int('x')\n"
    line = package[path].count(b"\n")
    (tmp_path / "script").write_text("choose Golf\nwait 100")
    with pytest.raises(AssertionError, match=f'File "{path}", line {line}\\b'):
        UnixPort(unix_port, tmp_path / "lib", package).run("replay", tmp_path / "script", 240)


def test_a_heap_that_is_truly_full_costs_no_move(unix):
    tries = unix.run("full_heap", heap="400K")
    # With no room even to take the key, its move is never begun. The one before it always stands.
    assert set(map(tuple, tries)) - {("crashed", 0)} == {("crashed", 1), ("golf", 1)}
