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

SCRIPT = ["# Zoë\u2019s game", "start set timed", "choose “Resume”", "press a", "wait 100", "state"]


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
    text = mark + ending.join([*SCRIPT, ""])
    assert read(text.encode(encoding)) == "\n".join([*SCRIPT, ""])


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_few_letters_are_enough(read, encoding, mark, ending):
    assert read(f"{mark}A♥{ending}b{ending}".encode(encoding)) == "A♥\nb\n"


def test_windows_1252_is_read(read):
    assert read("\r\n".join(SCRIPT).encode("cp1252")) == "\n".join(SCRIPT)


def test_a_coding_comment_is_not_believed(read):
    assert read("# coding: cp1252\nZoë".encode()) == "# coding: cp1252\nZoë"


@pytest.mark.parametrize("between", [" ", ",", "\t", ""])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_deck_of_suit_symbols_is_read(read, encoding, between):
    text = between.join(rank + suit for suit in "♣♦♥♠" for rank in "A23456789TJQK") + "\n"
    assert read(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["#\n", "# €\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_of_one_short_comment_is_read(read, encoding, text):
    assert read(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0", b"\x1f\x8b\x08", b"state\n\0", "state\n".encode("utf-32")]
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
    st.lists(st.sampled_from(SCRIPT), min_size=1),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]),
    st.integers(1, 9),
)
def test_lines_are_the_same_however_a_pipe_cuts_them(lines, ending, encoding, size):
    data = ending.join(lines).encode(encoding)
    chunks = [data[at : at + size] for at in range(0, len(data), size)]
    assert list(lines_of(chunks, "pipe")) == lines


def test_a_line_is_given_before_more_is_read():
    chunks = iter([b"state\r", b"\nwait 1\r"])
    assert next(lines_of(chunks, "pipe")) == "state"
    assert list(chunks) == [b"\nwait 1\r"]


def test_a_line_is_given_though_the_next_is_unfinished():
    chunks = iter([b"state\nwai", b"t 1\n"])
    assert next(lines_of(chunks, "pipe")) == "state"
    assert list(chunks) == [b"t 1\n"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
def test_the_shortest_lines_are_read_from_a_pipe(encoding):
    lines = ["#", "", "state", "#", "state"]
    assert list(lines_of((f"{line}\n".encode(encoding) for line in lines), "pipe")) == lines


def test_a_missing_file_and_a_folder_are_told_apart(tmp_path):
    with pytest.raises(UserError, match="does not exist"):
        read_text(tmp_path / "absent")
    with pytest.raises(UserError, match="is a folder"):
        read_text(tmp_path)
