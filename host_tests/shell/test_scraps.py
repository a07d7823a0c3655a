"""A save is written in short pieces when the heap has no long one."""

import pytest

from pocketdeck.saving import save_format
from pocketdeck.saving.save_format import as_json
from pocketdeck.saving.scraps import in_scraps
from pocketdeck_host.install.shared.saves import encode
from support.handheld import Handheld

LONG = list(range(1000, 1500))


@pytest.mark.parametrize(
    "data",
    [None, {}, [], LONG, {"moves": LONG, "old": {"game": {"moves": LONG[:64], 7: ['"\xe9', []]}}}],
)
def test_the_pieces_are_short_and_make_the_same_file(data):
    pieces = save_format.with_a_head(12, in_scraps(data))
    assert b"".join(pieces) == encode(12, data)
    assert max(map(len, pieces)) < 200


def test_a_game_is_saved_though_its_file_cannot_be_made_in_one_piece(monkeypatch):
    def only_if_short(data):
        if len(as_json(data)) > 30:
            raise MemoryError
        return as_json(data)

    monkeypatch.setattr(save_format, "as_json", only_if_short)
    played = Handheld("start klondike deal=1", "press x x x", "wait 3000")
    assert played["message"] == ""
    assert Handheld("choose Continue", storage=played.storage)["waste"] == played["waste"]


def test_a_game_is_saved_though_a_whole_body_leaves_no_room_to_open_its_file():
    played = Handheld("start klondike deal=1", "wait 3000")
    write = played.storage.write

    def only_in_scraps(name, *pieces):
        if max(map(len, pieces)) > 30:
            raise MemoryError
        write(name, *pieces)

    played.storage.write = only_in_scraps
    assert played.do("press x x x", "wait 3000")["message"] == ""
    assert Handheld("choose Continue", storage=played.storage)["waste"] == played["waste"]
