import struct

import pytest

from install.images import (
    E10,
    ESP32,
    PICO,
    PICO_2,
    PICO_2_W,
    PICO_W,
    RISC_V,
    RP2040,
    RP2350,
    as_uf2,
    firmware,
)
from install.memory import within
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.install.filesystem import read_image
from pocketdeck_host.install.shared.saves import encode
from pocketdeck_host.install.uf2 import flash_contents, parse_micropython
from pocketdeck_host.portable.file_names import MAIN_MARK
from pocketdeck_host.toolchain.build import build

GOOD = as_uf2(firmware())


@pytest.fixture
def out(tmp_path):
    return tmp_path / "game.uf2"


@pytest.fixture
def join(pocketdeck, tmp_path, out):
    def run(data, *words):
        (tmp_path / "mp.uf2").write_bytes(data)
        return pocketdeck("uf2", "--micropython", tmp_path / "mp.uf2", "--out", out, *words)

    return run


@pytest.mark.parametrize("place", [PICO, PICO_W])
def test_the_files_go_where_the_given_firmware_keeps_them(join, out, place):
    code = firmware(place=place)
    result = join(as_uf2(code))
    flash = flash_contents(out.read_bytes())
    assert flash.startswith(code)
    assert len(flash) == place[0] + place[1] * 4096
    assert read_image(flash[place[0] :]) == build(load_board("waveshare_lcd_1_3"))
    assert "erases every save" in result.error


@pytest.mark.parametrize(
    ("machine", "place", "image"),
    [(b"Pico2", PICO_2, "RPI_PICO2"), (b"Pico 2 W", PICO_2_W, "RPI_PICO2_W")],
)
def test_a_pico_2_image_opens_with_the_erratums_block_outside_the_count(
    join, out, machine, place, image
):
    code = firmware(b"MicroPython v1.28.0; Raspberry Pi %s with RP2350" % machine, place)
    assert parse_micropython(as_uf2(code, RP2350)).image_name == image
    assert "the RP2350 drive" in join(as_uf2(code, RP2350)).out
    joined = out.read_bytes()
    assert joined[:512] == E10
    assert set(struct.iter_unpack("<24x2I480x", joined[512:])) == {(len(joined) // 512 - 1, RP2350)}
    assert read_image(flash_contents(joined)[place[0] :]) == build(load_board("waveshare_lcd_1_3"))


def test_the_blocks_are_one_sequence_of_whole_sectors(join, out):
    join(as_uf2(firmware(place=PICO_W)))
    blocks = list(struct.iter_unpack("<12x5I480x", out.read_bytes()))
    assert [block[1:] for block in blocks] == [
        (256, number, len(blocks), RP2040) for number in range(len(blocks))
    ]
    addresses = {block[0] for block in blocks}
    assert len(addresses) == 16 * len({address // 4096 for address in addresses})


@pytest.mark.parametrize(
    ("data", "words"),
    [
        pytest.param(data, words, id=words)
        for data, words in [
            (b"<!doctype html>", "is not a UF2"),
            (as_uf2(firmware())[:-100], "is cut short"),
            (as_uf2(firmware())[:-512], "cut short"),
            (as_uf2(firmware())[:-1] + b"\0", "is damaged"),
            (as_uf2(firmware(), ESP32), "not an RP2040 or RP2350"),
            (as_uf2(firmware(), RISC_V), "RISC-V build, and the game needs the Arm one"),
            (as_uf2(firmware(b"MicroPython v1.25.0"), RP2350), "1.25, older than 1.26"),
            (E10, " is cut short"),
            (GOOD[:512] + GOOD[1024:], "lacks block 1"),
            (GOOD[:1024] + GOOD[512:], "has block 1 twice"),
            (GOOD[:1024] + GOOD[512:1024] + GOOD[1536:], "block 1 twice"),
            (GOOD[:1024] + as_uf2(firmware(), RP2350)[1536:], "not for the RP2040"),
            (as_uf2(firmware(place=(0xA0000, 1 << 19))), " is damaged"),
            (as_uf2(bytes(1024)), "is not MicroPython"),
            (as_uf2(b"Adafruit CircuitPython 9.2".ljust(1024)), "is CircuitPython"),
            (as_uf2(firmware(b"MicroPython v1.24.1")), "1.24, older than 1.25"),
            (as_uf2(firmware(place=(0x1000, 1)) + bytes(4096)), "already has files"),
            (as_uf2(firmware(place=(0xA0000, 16))), "does not fit"),
        ]
    ],
)
def test_a_file_that_is_not_suitable_firmware_is_refused(join, out, data, words):
    result = join(data)
    assert words in result.error
    assert "RPI_PICO" in result.error
    assert not out.exists()


def test_pico_w_firmware_is_refused_for_the_picosystem(join):
    pico_w = as_uf2(firmware(b"MicroPython v1.28.0; Raspberry Pi Pico W with RP2040", PICO_W))
    assert "plain RPI_PICO build" in join(pico_w, "--board", "picosystem").error


def test_out_never_replaces_the_firmware_or_a_file_of_another_kind(join, out, tmp_path):
    data = as_uf2(firmware())
    assert "would overwrite" in join(data, "--out", tmp_path / "mp.uf2").error
    assert "is a folder" in join(data, "--out", tmp_path).error
    out.write_text("notes")
    assert "is not a UF2" in join(data).error
    assert (tmp_path / "mp.uf2").read_bytes() == data
    assert out.read_text() == "notes"


def test_out_replaces_an_earlier_result_but_no_other_uf2(join, out):
    assert [join(GOOD).status, join(GOOD, "--board", "picopad").status] == [0, 0]
    played = firmware() + (MAIN_MARK + encode(1, "a record")).ljust(256)
    for theirs in (GOOD, as_uf2(played)):
        out.write_bytes(theirs)
        assert "not a UF2 that this command made" in join(GOOD).error
        assert out.read_bytes() == theirs


def test_a_huge_image_or_out_is_refused_without_being_read(pocketdeck, join, out, tmp_path):
    with out.open("wb") as file:
        file.write(GOOD)
        file.truncate(1 << 28)
    with within(megabytes=100):
        assert "not a UF2 that this command made" in join(GOOD).error
        assert (
            "over 32 MB" in pocketdeck("uf2", "--micropython", out, "--out", tmp_path / "x").error
        )
