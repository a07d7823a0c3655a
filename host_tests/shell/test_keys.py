import pytest

from pocketdeck.shell.keys import DOWN, RIGHT, UP, A, B, Keys
from pocketdeck_host.portable.fakes import FakeButtons


class Rig:
    chords = (UP | DOWN,)

    def __init__(self):
        self.buttons = FakeButtons()
        self.keys = Keys(self.buttons)
        self.events = []
        for kind in ("press", "repeat", "hold", "chord"):
            setattr(self, kind, lambda key, kind=kind: self.events.append((kind, key)))

    def hold_ms(self, key):
        return 600 if key == B else 0

    def run(self, ms, push=0, release=0):
        self.buttons.release(release)
        if push:
            self.buttons.push(push)
        for _ in range(0, ms + 1, 10):
            while self.keys.deliver(self):
                pass
            self.keys.age_ms += 10
        return self


def test_the_pad_acts_at_once_and_then_repeats():
    assert Rig().run(0, RIGHT).events == [("press", RIGHT)]
    assert Rig().run(600, RIGHT).events == [("press", RIGHT)] + [("repeat", RIGHT)] * 3


def test_other_keys_do_not_repeat():
    assert Rig().run(2000, A).events == [("press", A)]


@pytest.mark.parametrize(("ms", "event"), [(500, "press"), (700, "hold")])
def test_a_hold_does_not_also_fire_the_tap(ms, event):
    assert Rig().run(ms, B).run(100, release=B).events == [(event, B)]


def test_a_second_key_makes_a_chord_only_while_the_first_is_down():
    assert Rig().run(40, UP).run(900, DOWN).events == [("press", UP), ("chord", UP | DOWN)]
    assert Rig().run(40, UP).run(0, DOWN, UP).events == [("press", UP), ("press", DOWN)]


def test_a_tap_that_came_and_went_unseen_is_kept_and_in_order():
    rig = Rig()
    for key in (B, A, RIGHT):
        rig.buttons.push(key)
    assert rig.run(0, release=255).events == [("press", B), ("press", A), ("press", RIGHT)]


def test_a_stuck_key_stops_repeating_and_makes_no_chords():
    rig = Rig().run(6000, UP)
    rig.events.clear()
    assert rig.run(1000).run(0, DOWN).run(0, A, DOWN).events == [("press", DOWN), ("press", A)]
