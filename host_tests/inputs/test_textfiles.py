import codecs
import io
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pocketdeck_host.files.textfiles import (
    lines_of,
    read_standard_input,
    read_text,
    standard_input_lines,
)
from pocketdeck_host.portable.errors import UserError


@pytest.fixture(params=["file", "standard input"])
def read(request, tmp_path, monkeypatch):
    def read(data, *limit):
        if request.param == "file":
            (tmp_path / "text").write_bytes(data)
            return read_text(tmp_path / "text", *limit)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return read_standard_input(*limit)

    return read


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_text_reads_the_same_however_it_was_saved(read, encoding, mark, ending):
    assert read(f"{mark}A♥{ending}b{ending}".encode(encoding)) == "A♥\nb\n"


def test_windows_1252_is_read_even_when_joined_to_utf_8(read):
    assert read("“CAFÉ” €\r\n".encode("cp1252") + "A♥".encode()) == "“CAFÉ” €\nA♥"


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0", b"\x1f\x8b\x08", b"abc\0", codecs.BOM_UTF16_LE + b"a"]
)
def test_what_is_not_text_is_refused(read, data):
    with pytest.raises(UserError, match="save it as plain text"):
        read(data)


def test_a_terminals_colours_are_dropped(read):
    assert read(b"\x1b[01;31m\x1b[KAh\x1b[m 2h") == "Ah 2h"


def test_the_limit_is_exact(read):
    assert read(b"a" * 2000, 2000) == "a" * 2000
    with pytest.raises(UserError, match="over the limit of 2 KB"):
        read(b"a" * 2001, 2000)


@pytest.mark.parametrize("reader", [read_standard_input, lambda: list(standard_input_lines())])
def test_a_pipe_that_never_ends_is_refused(monkeypatch, reader):
    class Endless(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, buffer):
            buffer[:] = b"a" * len(buffer)
            return len(buffer)

    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(Endless())))
    with pytest.raises(UserError, match="standard input is over the limit of 1 MB"):
        reader()


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.text("ab é“€", min_size=1), min_size=1),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]),
    st.integers(1, 9),
)
def test_lines_are_the_same_however_a_pipe_cuts_them(lines, ending, encoding, size):
    lines = [f"{line}”." for line in lines]
    data = ending.join(lines).encode(encoding)
    chunks = [data[at : at + size] for at in range(0, len(data), size)]
    assert list(lines_of(chunks, "pipe")) == lines


def test_a_line_is_given_before_more_is_read():
    chunks = iter([b"state\r", b"\nwait 1\r"])
    assert next(lines_of(chunks, "pipe")) == "state"
    assert list(chunks) == [b"\nwait 1\r"]


def test_a_missing_file_and_a_folder_are_told_apart(tmp_path):
    with pytest.raises(UserError, match="does not exist"):
        read_text(tmp_path / "absent")
    with pytest.raises(UserError, match="is a folder"):
        read_text(tmp_path)
