"""A save is written in short pieces when the heap has no long one."""

import pytest

from pocketdeck.saving import save_format
from pocketdeck.saving.scraps import in_scraps
from support.handheld import Handheld

LONG = list(range(1000, 1500))


@pytest.mark.parametrize(
    "data",
    [None, {}, [], LONG, {"moves": LONG, "old": {"game": {"moves": LONG[:64], 7: ['"\xe9', []]}}}],
)
def test_the_pieces_are_short_and_make_the_same_file(data):
    pieces = in_scraps(12, data)
    assert b"".join(pieces) == save_format.encode(12, data)
    assert max(map(len, pieces)) < 200


def test_a_game_is_saved_though_its_file_cannot_be_made_in_one_piece(monkeypatch):
    def no_room(*_):
        raise MemoryError

    monkeypatch.setattr(save_format, "encode", no_room)
    played = Handheld("start klondike deal=1", "press x x x", "wait 3000")
    assert played["message"] == ""
    assert Handheld("choose Continue", storage=played.storage)["waste"] == played["waste"]
