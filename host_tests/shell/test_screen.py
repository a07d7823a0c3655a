import pytest

from pocketdeck.shell.keys import LEFT, PAD, A, B
from pocketdeck.shell.layout import FOOTER, OVERLAY_LAYER, TITLE_LAYER
from pocketdeck.shell.screen import HELD, Screen
from support.handheld import Handheld


def test_reserved_layers_never_meet_and_one_too_many_raises():
    screen, taken = Screen(None), []
    for _ in range(20):
        first = screen.reserve(2)
        taken += [first, first + 1]
    assert len(set(taken)) == 40
    assert TITLE_LAYER < min(taken) < max(taken) < OVERLAY_LAYER
    with pytest.raises(ValueError, match="too many layers"):
        screen.reserve(4)


def test_an_action_is_declared_once_with_its_label():
    handheld, done = Handheld(), []
    screen = Screen(handheld.shell)
    screen.actions = (
        (B | HELD, "Long", lambda: done.append("long")),
        (B, "", lambda: done.append("short")),
        (A, "Go", lambda: done.append("go")),
        (PAD, "", done.append),
    )
    handheld.shell.open(screen)
    assert handheld.do("press a b left x", "hold b 700")["text"] == ["USB", "B", "Long", "A", "Go"]
    assert done == ["go", "short", LEFT, "long"]


def test_a_long_message_is_shown_whole_and_leaves_the_table_as_it_was():
    handheld = Handheld("start pyramid", "wait 3000", drawn=True)
    pixels, words = handheld.device.display.pixels, "A warning that is far too long for one line."
    table, above = bytes(pixels), slice(2 * 240 * (FOOTER - 17))
    handheld.shell.messages.warn(words)
    assert " ".join(handheld.do("wait 100")["text"][-2:]) == words
    assert pixels[above] == table[above]
    assert handheld.do("wait 6000").device.display.pixels == table


def test_work_that_is_put_off_comes_after_its_key_and_before_the_next():
    handheld, done = Handheld(), []
    screen = Screen(handheld.shell)

    def put_off():
        handheld.shell.do_next(done.append, "work")
        handheld.shell.do_next(done.append, "more work")
        done.append("a")

    screen.actions = ((A, "", put_off), (B, "", lambda: done.append("b")))
    handheld.shell.open(screen)
    handheld.device.buttons.push(A)
    handheld.device.buttons.push(B)
    handheld.shell.step()
    assert done == ["a", "work", "more work", "b"]
