from hypothesis import given
from hypothesis import strategies as st

from pocketdeck.hardware.buttons import Buttons

WRAP = 2**30
BOUNCE = st.lists(st.floats(0.01, 9.9), max_size=8, unique=True).map(
    lambda times: sorted(times)[: len(times) // 2 * 2]
)


class Switch:
    def __init__(self, start_ms=1000):
        self.ms, self.level = start_ms, 1
        self.buttons = Buttons([(16, self)], lambda: int(self.ms) % WRAP)

    def value(self):
        return self.level

    def flip(self, after_ms, bounces=(), is_heard=True):
        began = self.ms + after_ms
        for delay in (0, *bounces):
            self.ms, self.level = began + delay, 1 - self.level
            if is_heard:
                self.buttons.contacts[0].on_edge()
        self.ms = began

    def presses(self):
        return len(list(iter(self.buttons.take_press, 0)))


@given(
    st.lists(st.tuples(st.integers(20, 500), BOUNCE, st.integers(22, 500), BOUNCE), max_size=12),
    st.sampled_from([1000, WRAP - 300]),
)
def test_each_tap_of_20_ms_or_more_is_one_press_however_it_bounces(taps, start_ms):
    switch = Switch(start_ms)
    for down_ms, closing, up_ms, opening in taps:
        switch.flip(up_ms, closing)
        switch.flip(down_ms, opening)
    assert switch.presses() == len(taps)


def test_each_press_remembers_the_keys_that_were_already_down():
    first, second = Switch(), Switch()
    buttons = Buttons([(32, first), (2, second)], lambda: first.ms)
    for switch in (first, second, first, second, second):
        first.ms, switch.level = first.ms + 50, 1 - switch.level
        buttons.contacts[switch is second].on_edge()
    taken = [(key, buttons.were_down) for key in iter(buttons.take_press, 0)]
    assert taken == [(32, 0), (2, 32), (2, 0)]


def test_a_key_stays_down_through_its_bounce():
    switch = Switch()
    switch.flip(50, [2])
    switch.ms += 3
    assert switch.buttons.is_down(16)
    switch.ms += 20
    assert not switch.buttons.is_down(16)


def test_a_tap_during_a_flash_erase_counts():
    switch = Switch()
    switch.flip(100, is_heard=False)
    switch.flip(20, is_heard=False)
    switch.ms += 300
    switch.buttons.contacts[0].on_edge()  # The chip held the edge until interrupts came back.
    assert switch.presses() == 1


def test_an_erase_that_begins_in_a_bounce_does_not_double_the_press():
    switch = Switch()
    switch.flip(100, [1])
    switch.flip(2, is_heard=False)
    switch.ms += 45
    switch.buttons.contacts[0].on_edge()
    assert switch.presses() == 1
