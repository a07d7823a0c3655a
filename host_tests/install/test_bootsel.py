"""From the box: a folder stands for the drive, and a loopback server for MicroPython's site."""

import io
import re
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
import truststore

from install.fake_board import PORT
from install.images import PICO_2, PICO_W, RISC_V, RP2350, as_uf2, firmware
from install.releases import NEW
from pocketdeck_host.commands import flash as flash_command
from pocketdeck_host.install import bootsel, download, drives, ports
from pocketdeck_host.install.filesystem import read_image
from pocketdeck_host.install.uf2 import flash_contents

IMAGES = {
    "RPI_PICO": as_uf2(firmware()),
    "RPI_PICO_W": as_uf2(firmware(b"MicroPython v1.28.0; Raspberry Pi Pico W with ", PICO_W)),
    "RPI_PICO2": as_uf2(firmware(b"MicroPython v1.28.0; Raspberry Pi Pico2 with ", PICO_2), RP2350),
}
PICO = IMAGES["RPI_PICO"]
USB = SimpleNamespace(device=PORT, vid=0x2E8A, pid=5, manufacturer="MicroPython", interface=None)


@pytest.fixture
def site(monkeypatch):
    """Set `answer` to a status, a length to promise and a body, in place of the image."""
    site = SimpleNamespace(asked=[], answer=None)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            site.asked.append(self.path)
            image = IMAGES[self.path.split("/")[1]]
            status, length, body = site.answer or (200, len(image), image)
            self.send_response(status)
            if length:
                self.send_header("Content-Length", length)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("POCKETDECK_MICROPYTHON_SITE", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield site
        server.shutdown()


@pytest.fixture
def blank(board, monkeypatch, tmp_path):
    """A board in BOOTSEL mode. Once it has a UF2, its drive goes and its port comes."""
    path = tmp_path / "media" / "kim" / "drive"
    path.mkdir(parents=True)
    blank = SimpleNamespace(path=path, flash=None, restarts=True, ports=[USB])

    def plug_in(board_id="RPI-RP2"):
        blank.flash = None
        (path / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nBoard-ID: {board_id}\n")

    def comports():
        for uf2 in path.glob("*.uf2") if blank.restarts else ():
            blank.flash = flash_contents(uf2.read_bytes())
            uf2.unlink()
            (path / "INFO_UF2.TXT").unlink()
        return blank.ports if blank.flash else []

    blank.plug_in = plug_in
    plug_in()
    monkeypatch.setattr(drives, "_places", lambda: [path])
    monkeypatch.setattr(ports, "comports", comports)
    monkeypatch.setattr(bootsel, "_PORT_SECONDS", 0)
    return blank


@pytest.fixture
def flash(blank, site, pocketdeck, monkeypatch):
    monkeypatch.setattr(flash_command, "build", lambda _, package: NEW)

    def flash(*words, answer="y\n"):
        monkeypatch.setattr(sys, "stdin", io.StringIO(answer))
        return pocketdeck("flash", *words)

    return flash


def is_untouched(blank):
    return not blank.flash and [path.name for path in blank.path.iterdir()] == ["INFO_UF2.TXT"]


@pytest.mark.parametrize(
    ("board_id", "words", "answer", "image"),
    [
        ("RPI-RP2", [], "y\n", "RPI_PICO"),
        ("RP2350", [], " Yes\r\n", "RPI_PICO2"),
        ("RPI-RP2", [], "w\n", "RPI_PICO_W"),
        ("RPI-RP2", ["--wireless", "--yes"], "", "RPI_PICO_W"),
    ],
)
def test_one_command_takes_a_blank_board_to_the_game(
    flash, blank, board, site, board_id, words, answer, image
):
    blank.plug_in(board_id)
    assert "is installed and starting" in flash(*words, answer=answer).out
    assert site.asked == [f"/{image}/{image}-latest.uf2"]
    assert blank.flash.rstrip(b"\xff") == flash_contents(IMAGES[image])
    assert board.files == NEW


@pytest.mark.parametrize("answer", ["", "\n", "n\n", "yesterday\n"])
def test_no_firmware_is_replaced_or_fetched_without_a_yes(flash, blank, site, answer):
    result = flash(answer=answer)
    assert "A W board needs RPI_PICO_W instead" in result.out
    assert "give --yes" in result.error
    assert is_untouched(blank)
    assert site.asked == []


def test_the_download_is_cached_and_a_spoilt_cache_is_fetched_again(flash, blank, site, tmp_path):
    for spoil, downloads in ((False, 1), (False, 1), (True, 2)):
        if spoil:
            (tmp_path / "cache" / "RPI_PICO.uf2").write_bytes(PICO[:-512])
        blank.plug_in()
        assert flash().status == 0
        assert len(site.asked) == downloads


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        pytest.param(answer, words, id=words)
        for answer, words in [
            ((200, len(PICO), PICO[:1024]), "was cut short"),
            ((200, None, PICO[:1024]), "is cut short"),
            ((200, None, b"\n<!DOCTYPE html><p>Sign in"), "gave a web page"),
            ((404, None, b"<html>"), "HTTP error 404"),
            ((200, 1 << 30, b""), "over the limit of 8 MB"),
            ((200, None, bytes((8 << 20) + 1)), "is over the limit"),
            ((200, None, IMAGES["RPI_PICO2"]), "is the image for RPI_PICO2"),
        ]
    ],
)
def test_a_bad_download_is_neither_copied_nor_cached(flash, blank, site, tmp_path, answer, words):
    site.answer = answer
    assert re.search(f"{words}.*--micropython FILE", flash().error)
    assert is_untouched(blank)
    assert not (tmp_path / "cache").exists()


def test_the_default_site_is_micropythons_own():
    assert download.image_url("RPI_PICO2") == (
        "https://micropython.org/download/RPI_PICO2/RPI_PICO2-latest.uf2"
    )


def test_a_file_is_used_in_place_of_a_download(flash, blank, site, tmp_path):
    (tmp_path / "mp.uf2").write_bytes(IMAGES["RPI_PICO_W"])
    assert flash("--micropython", tmp_path / "mp.uf2", "--drive", blank.path).status == 0
    assert b"Pico W" in blank.flash
    assert site.asked == []


@pytest.mark.parametrize(
    ("data", "more", "words"),
    [
        (IMAGES["RPI_PICO2"], [], "image for RPI_PICO2, but the board is an RP2040"),
        (as_uf2(firmware(), RISC_V), [], "RISC-V"),
        (IMAGES["RPI_PICO_W"], ["--board", "picosystem"], "radio"),
    ],
    ids=["another chip", "RISC-V", "radio pins"],
)
def test_an_unsuitable_file_is_not_copied(flash, blank, tmp_path, data, more, words):
    (tmp_path / "mp.uf2").write_bytes(data)
    assert words in flash("--micropython", tmp_path / "mp.uf2", *more).error
    assert is_untouched(blank)


def test_erase_writes_an_empty_filesystem_and_only_in_bootsel_mode(flash, blank):
    assert "erases every save" in flash("--erase").out
    assert read_image(blank.flash[0xA0000:]) == {}
    assert len(blank.flash) == 2 << 20
    assert "needs a board in BOOTSEL mode; first keep any saves" in flash("--erase").error


def test_a_port_that_never_comes_points_to_boot_py(flash, blank):
    blank.ports = []
    assert re.search("port did not appear.*boot.py that never returns.*--erase", flash().error)


def test_a_board_that_does_not_take_the_image_is_named(flash, blank):
    blank.restarts = False
    assert "still in BOOTSEL mode" in flash().error


@pytest.mark.parametrize("restarts", [True, False])
def test_an_error_at_the_end_of_the_copy_counts_only_if_no_port_comes(
    flash, blank, monkeypatch, tmp_path, restarts
):
    def fail(_):
        raise OSError(5, "Input/output error")

    (tmp_path / "mp.uf2").write_bytes(PICO)
    monkeypatch.setattr(drives.os, "fsync", fail)
    blank.restarts = restarts
    result = flash("--micropython", tmp_path / "mp.uf2")
    assert "is installed" in result.out if restarts else "(Input/output error)" in result.error


@pytest.mark.parametrize(
    ("banner", "said"),
    [
        (b"MicroPython feature/psram, ", "Copying MicroPython for RPI_PICO"),
        (b"MicroPython pico2_w; \0MicroPython-1.26.0-arm", "Copying MicroPython 1.26 for"),
        (b"MicroPython old; \0MicroPython-1.22.0-arm", "older than 1.25"),
    ],
)
def test_a_vendors_image_needs_no_version_in_its_banner(flash, tmp_path, banner, said):
    (tmp_path / "vendor.uf2").write_bytes(as_uf2(firmware(banner)))
    result = flash("--micropython", tmp_path / "vendor.uf2")
    assert said in result.out + result.error


def test_a_backup_is_offered_before_the_question(flash):
    assert re.search("pocketdeck backup.*Install it", flash(answer="n").out, re.DOTALL)


def test_the_download_trusts_the_systems_certificates(flash, monkeypatch):
    contexts, urlopen = [], download.urlopen

    def noting(request, timeout, context):
        contexts.append(context)
        return urlopen(request, timeout=timeout, context=context)

    monkeypatch.setattr(download, "urlopen", noting)
    assert flash().status == 0
    assert [type(context) for context in contexts] == [truststore.SSLContext]


def test_a_blank_board_beside_a_running_one_is_a_choice(flash, blank, board, monkeypatch):
    monkeypatch.setattr(ports, "comports", lambda: [USB])
    assert "several boards" in flash().error
    assert flash("--port", PORT).status == 0
    assert is_untouched(blank)


def test_nothing_is_copied_to_a_folder_that_is_not_a_picos_drive(flash, blank):
    blank.plug_in("SAMD21G18A-Feather-v0")
    assert "is not the drive of a Pico" in flash("--drive", blank.path).error
    assert is_untouched(blank)
