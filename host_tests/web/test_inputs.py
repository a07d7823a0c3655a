"""Each way of pressing a key gives the pixels that `replay` gives."""

import pytest
from playwright.sync_api import expect

from pocketdeck.games import GAMES
from pocketdeck_host.replaying.pictures import halved
from pocketdeck_host.replaying.replay import screenshot
from support.handheld import Handheld
from web.visitor import UPRIGHT

pytestmark = pytest.mark.browser

START_SET = ("press a a", "wait 3000")
GAMEPAD = """
    window.gamepad = { index: 0, axes: [0, 0], buttons: Array(17).fill({ pressed: false }) };
    navigator.getGamepads = () => [null, window.gamepad];
"""
RECORD_SOUND = """
    window.sound = {};
    for (const kind of ["OscillatorNode", "GainNode"]) {
        window[kind] = new Proxy(window[kind], {
            construct: (Node, values) => (sound[kind] = new Node(...values)),
        });
    }
"""


def assert_shows(visitor, *lines):
    shown = visitor.picture()
    replayed = screenshot(Handheld(*lines, width=shown.width, drawn=True, games=GAMES).player)
    assert shown.tobytes() == replayed.tobytes()


def test_half_size_has_the_pixels_of_small_glass(visit):
    visitor = visit()
    page = visitor.page
    page.get_by_role("button", name="Saves").click()
    page.get_by_label("Half size").check()
    page.get_by_role("button", name="Close").click()
    type_key(page, "ArrowDown", "ArrowDown")
    whole = screenshot(Handheld("press down", width=320, drawn=True, games=GAMES).player)
    assert visitor.picture().tobytes() == halved(whole).resize(whole.size, 0).tobytes()


def type_key(page, key, code, **more):
    for kind in ("keydown", "keyup"):
        page.dispatch_event("body", kind, {"key": key, "code": code, **more})


def test_letters_go_by_their_print_and_other_alphabets_by_their_place(visit):
    visitor = visit()
    page = visitor.page
    type_key(page, "q", "KeyA")  # AZERTY's Q.
    type_key(page, "a", "KeyA", ctrlKey=True)
    type_key(page, "a", "KeyA", repeat=True)
    assert_shows(visitor)
    type_key(page, "A", "KeyQ")  # AZERTY's A, with Caps Lock.
    assert_shows(visitor, "press a")
    type_key(page, "\N{CYRILLIC SMALL LETTER I}", "KeyB")
    assert_shows(visitor, "press a b")
    for key in ("Enter", "Backspace", "Space", "Enter"):
        page.keyboard.press(key)
    visitor.wait(3000).page.keyboard.press("Escape")
    assert_shows(visitor, "press a b", *START_SET, "press y")


def test_a_key_is_let_go_when_the_window_loses_the_keyboard(visit):
    visitor = visit().press("a a").wait(3000)
    visitor.page.keyboard.down("ArrowRight")
    visitor.page.evaluate("dispatchEvent(new Event('blur'))")
    assert_shows(visitor.wait(400), *START_SET, "press right", "wait 400")


def test_touch_buttons_repeat_roll_chord_and_hold(visit):
    visitor = visit(UPRIGHT).press("a a").wait(3000)
    script = list(START_SET)

    def at(name):
        return visitor.middle_of(f"[data-key={name}]:not(.claim)")

    visitor.touch(1, at("right"))
    visitor.wait(400)
    visitor.touch(1, at("down"))
    expect(visitor.page.locator("#pad .down")).to_have_attribute("data-key", "down")
    visitor.lift(1)
    script += ["hold right 400", "press down"]
    assert_shows(visitor, *script)

    visitor.touch(1, at("up"))
    visitor.touch(2, at("down"))
    visitor.lift(1)
    visitor.lift(2)
    assert_shows(visitor, *script, "press up+down")

    visitor = visit(UPRIGHT).press("down a a").wait(3000)
    visitor.touch(1, at("y"))
    visitor.wait(800)
    visitor.lift(1)
    assert_shows(visitor.wait(3000), "press down a a", "wait 3000", "hold y 800", "wait 3000")


def test_a_gamepad_s_buttons_and_stick(visit):
    visitor = visit(script=GAMEPAD)

    def change(code):
        visitor.page.evaluate(f"() => {{ {code}; return new Promise(requestAnimationFrame); }}")

    for lean in (0.5, 0.7, 0.5, 0.7, 0):  # Wavering near the threshold is one press.
        change(f"gamepad.axes[1] = {lean}")
    assert_shows(visitor, "press down")
    for pressed in ("true", "false"):
        change(f"gamepad.buttons[0] = {{ pressed: {pressed} }}")
    assert_shows(visitor, "press down a")


def test_a_click_on_a_button_is_one_press_and_leaves_enter_as_a(visit):
    visitor = visit()
    visitor.page.get_by_role("button", name="Down", exact=True).click()
    visitor.page.keyboard.press("Enter")
    assert_shows(visitor, "press down a")


def test_a_screen_reader_or_the_tab_key_can_press_a_button(visit):
    visitor = visit()
    down = visitor.page.get_by_role("button", name="Down", exact=True)
    down.evaluate("button => button.click()")
    assert_shows(visitor, "press down")
    for key in ("Enter", "Space"):
        down.press(key)
    assert_shows(visitor, "press down down down")


def test_a_click_on_a_footer_label_presses_it(visit):
    visitor = visit()
    visitor.page.mouse.click(*visitor.place_of_pixel(120, 230))
    assert_shows(visitor, "press a")


def test_a_swipe_and_the_wheel_scroll_a_list_and_digits_can_be_typed(visit):
    visitor = visit(UPRIGHT).press("a")
    for y in (190, 150, 115):
        visitor.touch(1, visitor.place_of_pixel(100, y))
    visitor.lift(1)
    assert {"Challenges", "Options"} <= set(visitor.words()) - {"Learn"}
    assert "Play a deal" not in visitor.words()
    visitor.page.mouse.move(*visitor.place_of_pixel(100, 100))
    visitor.page.mouse.wheel(0, 3000)
    visitor.page.wait_for_function("() => (letTimePass(100), words.textContent.includes('a deal'))")
    visitor.wait(500).page.touchscreen.tap(*visitor.place_of_pixel(100, 185))
    visitor.press("a").page.keyboard.type("1234")
    assert "Deal 1234" in visitor.press("a").words()


def test_a_double_tap_does_not_answer_a_question(visit):
    visitor = visit(UPRIGHT).press("up a up")
    visitor.press("a").wait(200).page.touchscreen.tap(*visitor.place_of_pixel(100, 185))
    assert "Erase all" in visitor.wait(500).words()
    visitor.page.touchscreen.tap(*visitor.place_of_pixel(100, 185))
    assert "As good as new" in visitor.words()


def test_sound_starts_after_the_first_touch_and_follows_the_tune(visit):
    visitor = visit(script=RECORD_SOUND)
    heard = """() => sound.GainNode.gain.value > 0 && sound.GainNode.context.state !== "closed"
        ? sound.OscillatorNode.frequency.value : 0"""
    assert visitor.page.evaluate("Object.keys(sound)") == []
    visitor.press("a a").wait(3000).press("a")
    assert visitor.page.evaluate(heard) == Handheld(*START_SET, "press a").tones[-1] > 0
    assert visitor.wait(500).page.evaluate(heard) == 0


def test_a_handheld_that_has_gone_to_sleep_says_so_and_a_tap_wakes_it(visit):
    visitor = visit().wait(121_000)
    expect(visitor.page.locator("#cover")).to_contain_text("Asleep")
    visitor.page.mouse.click(*visitor.place_of_pixel(100, 150))
    expect(visitor.page.locator("#cover")).to_be_hidden()
    assert_shows(visitor)


@pytest.mark.parametrize("gap_ms", [60, 300])
def test_a_double_tap_on_a_round_button_does_not_claim_the_duel_that_it_resumes(visit, gap_ms):
    visitor = visit(UPRIGHT, "#set/duel/1").wait(1000).press("y").wait(1000)
    for _ in range(2):
        visitor.touch(1, visitor.middle_of("#letters [data-key=a]"))
        visitor.lift(1)
        visitor.wait(gap_ms)
    assert {"Player 1", "Player 2"} < set(visitor.wait(3000).words())
