"""`pocketdeck web`: what it writes, what it leaves alone, and what it serves."""

import json
import re
import subprocess
import sys
import tarfile
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace

import pytest

from pocketdeck_host.boards.files import board_names, load_board
from pocketdeck_host.commands import cli
from pocketdeck_host.install.download import CACHE_VARIABLE
from pocketdeck_host.install.filesystem import make_image
from pocketdeck_host.install.uf2 import join, read_micropython
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.toolchain.build import build
from pocketdeck_host.web import folder, packages
from pocketdeck_host.web.boards import catalogue, ready_files
from pocketdeck_host.web.folder import LIST, write_site
from pocketdeck_host.web.server import Server, serving

OLD = {"index.html": b"old", "release-1/a.js": b"a", "release-1/vendor/b.js": b"b"}
NEW = {"index.html": b"new", "release-2/a.js": b"a"}


def files_in(root):
    paths = (path for path in root.rglob("*") if path.is_file() and path.name != LIST)
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def refusal(capsys, *words):
    assert cli.main(["web", *map(str, words)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_the_command_writes_the_same_site_every_time(site, tmp_path):
    assert cli.main(["web", "--out", str(tmp_path / "new folder")]) == 0
    assert files_in(tmp_path / "new folder") == site


def test_the_site_names_no_other_host_but_in_links_to_micropython(site):
    pages = {name: data for name, data in site.items() if name.endswith((".html", ".css", ".js"))}
    manual = b"".join(pages.pop(name) for name in list(pages) if name.startswith("manual/"))
    assert not re.search(rb'(src|<link [^>]*href)="(https?:)?//', manual)  # It may link, not load.
    ours = pages.values()
    text = b"".join(data for data in ours if len(data) < 60_000)  # The rest is borrowed.
    assert set(re.findall(rb"https?://([\w.]+)", text)) == {b"micropython.org"}


def test_a_new_build_replaces_the_last_and_leaves_all_else(tmp_path):
    write_site(OLD, tmp_path)
    mine = {"CNAME": b"mine", "release-1/notes.txt": b"mine", "release-1/a.js": b"edited"}
    for name, data in mine.items():
        (tmp_path / name).write_bytes(data)
    write_site(NEW, tmp_path)
    assert files_in(tmp_path) == NEW | mine
    assert not (tmp_path / "release-1/vendor").exists()


@pytest.mark.parametrize("built_before", [False, True])
def test_a_page_that_is_not_ours_or_was_edited_stops_the_build(built_before, tmp_path):
    if built_before:
        write_site(OLD, tmp_path)
    (tmp_path / "index.html").write_bytes(b"mine")
    before = files_in(tmp_path)
    with pytest.raises(UserError, match=r"index\.html is not from `pocketdeck web`"):
        write_site(NEW, tmp_path)
    assert files_in(tmp_path) == before


def test_the_list_cannot_have_anything_outside_the_folder_removed(tmp_path):
    out, outside = tmp_path / "out", tmp_path / "outside"
    write_site({"page": b"mine"}, outside)
    write_site(OLD, out)
    hashes = json.loads((outside / LIST).read_text())["files"]["page"]
    names = ["../outside/page", str(outside / "page")]
    if sys.platform != "win32":  # Links need a privilege there.
        (out / "link").symlink_to(outside)
        names.append("link/page")
    listed = json.loads((out / LIST).read_text())["files"] | dict.fromkeys(names, hashes)
    (out / LIST).write_text(json.dumps({"files": listed}))
    write_site(NEW, out)
    assert files_in(outside) == {"page": b"mine"}


@pytest.mark.parametrize("text", ["", "[]", '{"files": {"a": 1}}', "[" * 100_000], ids=len)
def test_a_list_that_is_not_ours_is_refused(text, tmp_path):
    (tmp_path / LIST).write_text(text)
    with pytest.raises(UserError, match="is not a list that"):
        write_site(NEW, tmp_path)
    assert (tmp_path / LIST).read_text() == text


@pytest.mark.parametrize("writes", range(len(NEW) + 2))
def test_a_build_that_was_cut_short_can_be_run_again(writes, tmp_path, monkeypatch):
    write_site(OLD, tmp_path)
    write_whole, left = folder.write_whole, iter(range(writes))

    def write_until_cut(path, data):
        if next(left, None) is None:
            raise KeyboardInterrupt
        write_whole(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(folder, "write_whole", write_until_cut)
        with pytest.raises(KeyboardInterrupt):
            write_site(NEW, tmp_path)
    write_site(OLD, tmp_path)
    assert files_in(tmp_path) == OLD


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("", "give --out DIR, --serve, or both"),
        ("--serve --port 70000", "there is no port 70000"),
        ("--out site --port 80", "add --serve"),
        ("--out site --micropython missing.uf2", "missing.uf2 is not a file"),
    ],
)
def test_bad_arguments_are_refused(words, expected, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert expected in refusal(capsys, *words.split())
    assert list(tmp_path.iterdir()) == []


def test_without_npm_the_command_says_so(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path))
    monkeypatch.setenv("PATH", "")
    assert "npm, which is not on the path" in refusal(capsys, "--out", tmp_path / "site")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("gives", "expected"), [(True, "wrong hash"), (False, "no network")])
def test_a_package_is_used_only_if_its_hash_is_right(gives, expected, tmp_path, monkeypatch):
    def npm(words, cwd, **_):
        if gives:
            tarfile.open(Path(cwd, "forged.tgz"), "w:gz").close()
        return SimpleNamespace(stderr=b"npm error no network\nand much more")

    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path))
    monkeypatch.setattr(packages.shutil, "which", lambda name: name)
    monkeypatch.setattr(subprocess, "run", npm)
    with pytest.raises(UserError, match=expected):
        packages.borrowed_files()
    assert list(tmp_path.iterdir()) == []


def test_the_server_is_for_this_computer_and_gives_only_the_site():
    with serving(NEW) as server:

        def get(path):
            connection = HTTPConnection(*server.server_address)
            connection.request("GET", path)
            with connection.getresponse() as response:
                return response.status, response.read()

        assert server.server_address[0] == "127.0.0.1"
        assert get("/?from=home") == (200, b"new")
        assert get("/../pyproject.toml")[0] == 404
        if sys.platform != "win32":  # It lets two servers share a port.
            with pytest.raises(UserError, match="give another with --port"):
                Server(NEW, server.server_port)


def test_each_board_links_only_the_micropython_that_suits_it():
    links = {
        record["name"]: {image["pico"]: image["micropython"] for image in record["images"]}
        for record in catalogue({})[0]
    }
    assert sorted(links) == board_names()
    assert list(links["picosystem"]) == ["Pico"]
    assert list(links["waveshare_lcd_1_3"]) == ["Pico", "Pico W", "Pico 2", "Pico 2 W"]
    assert links["picopad"]["Pico 2 W"].endswith("/RPI_PICO2_W/RPI_PICO2_W-latest.uf2")


@pytest.mark.emulator
def test_micropython_s_files_become_ready_ones_for_each_board(uf2_path, pico_w_uf2_path, tmp_path):
    ready = ready_files([uf2_path, pico_w_uf2_path])
    with_no_pico_w = ("gamepi13", "picoboy_color", "picosystem")
    assert len(ready) == 2 * len(board_names()) - len(with_no_pico_w)
    micropython = read_micropython(uf2_path)
    filesystem = make_image(build(load_board("picopad")), micropython.filesystem_size)
    assert ready["uf2/pocketdeck-picopad-RPI_PICO.uf2"] == join(micropython, filesystem)
    linked = {image["ready"] for record in catalogue(ready)[0] for image in record["images"]}
    assert linked == {*ready, None}
    (tmp_path / "copy.uf2").write_bytes(uf2_path.read_bytes())
    with pytest.raises(UserError, match="are both for RPI_PICO"):
        ready_files([uf2_path, tmp_path / "copy.uf2"])
