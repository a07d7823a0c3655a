"""The Play page's saves: reloads, other tabs, and storage that fails."""

import pytest
from playwright.sync_api import expect

from pocketdeck_host.replaying.replay import screenshot
from pocketdeck_host.web.chromium import wait_for_screen
from support.handheld import Handheld
from web.visitor import FILL_STORAGE, UPRIGHT, Visitor

pytestmark = pytest.mark.browser

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); },
})"""
FREEZE = "() => { setTimeout(() => { for (const end = Date.now() + 4500; Date.now() < end; ); }); }"


def second_tab(visitor):
    page = visitor.page.context.new_page()
    page.goto(visitor.page.url)
    return Visitor(page)


def test_a_reload_keeps_even_the_move_that_was_not_yet_due_to_be_saved(visit):
    visitor = visit().press("down a a").wait(3000).press("x").reload().press("a").wait(3000)
    played = Handheld("press down a a", "wait 3000", "press x", "wait 3000")
    resumed = played.after_a_power_cut(width=320, drawn=True).do("press a", "wait 3000")
    assert visitor.picture().tobytes() == screenshot(resumed.player).tobytes()


def test_a_hidden_tab_saves_and_pauses_and_no_time_passes(visit):
    visitor = visit().press("a a").wait(1000)
    assert not any(name.startswith("set-game") for name in visitor.saves())
    visitor.set_hidden(True)
    assert any(name.startswith("set-game") for name in visitor.saves())
    paused = visitor.picture()
    visitor.wait(3_600_000).set_hidden(False)
    assert "Resume" in visitor.words()
    assert visitor.picture() == paused
    expect(visitor.page.locator("#cover")).to_be_hidden()


def test_a_second_tab_waits_and_can_take_over_with_the_first_one_s_last_move(visit):
    first = visit(real_time=True)
    second = second_tab(first)
    expect(second.page.locator("#cover")).to_contain_text("open in another tab", timeout=30_000)
    second.press("a a")
    first.press("down a a")
    second.page.get_by_role("button", name="Play here").click()
    wait_for_screen(second.page)
    expect(second.page.locator("#words")).to_contain_text("Continue")
    expect(first.page.locator("#cover")).to_contain_text("open in another tab")
    saves = second.saves()
    assert {name.partition("-")[0] for name in saves if "-game" in name} == {"pyramid"}
    first.press("x x").page.close()
    assert second.saves() == saves


def test_a_waiting_tab_plays_once_the_other_closes(visit):
    first = visit(real_time=True).press("down a a")
    second = second_tab(first)
    expect(second.page.locator("#cover")).to_contain_text("open in another tab", timeout=30_000)
    first.set_hidden(True)
    first.page.close()
    expect(second.page.locator("#words")).to_contain_text("Continue")


@pytest.mark.slow
def test_a_tab_that_is_slow_to_hand_over_still_leaves_one_playing_with_its_last_move(visit):
    first = visit(real_time=True)
    second = second_tab(first)
    play_here = second.page.get_by_role("button", name="Play here")
    expect(play_here).to_be_visible(timeout=30_000)
    first.press("down a a").page.evaluate(FREEZE)
    play_here.click()
    expect(second.page.locator("#words")).to_contain_text("Continue", timeout=30_000)
    expect(first.page.locator("#cover")).to_contain_text("open in another tab")
    second.press("a x").page.wait_for_timeout(3000)
    expect(second.page.locator("#cover")).to_be_hidden()


def test_saves_that_could_not_be_stored_follow_the_player_between_tabs(visit):
    first = visit(UPRIGHT, real_time=True)
    first.page.evaluate(FILL_STORAGE)
    second = second_tab(first.press("down a a"))
    for visitor in (second, first):
        visitor.page.get_by_role("button", name="Play here").click()
        expect(visitor.page.locator("#words")).to_contain_text("Continue")
        expect(visitor.page.get_by_role("alert")).to_contain_text("storage is full")
    first.page.get_by_role("button", name="Saves").click(timeout=2000)  # Nothing covers it.


def test_without_locks_a_tab_still_never_overwrites_another_s_saves(visit):
    first = visit(script="delete Navigator.prototype.locks")
    second = second_tab(first)
    wait_for_screen(second.page)
    saves = first.press("down a a").wait(3000).saves()
    expect(second.page.locator("body")).to_be_visible()
    assert second.saves() == saves
    second.press("a a").wait(3000)
    expect(second.page.locator("#cover")).to_contain_text("open in another tab")
    assert second.saves() == saves


def test_blocked_storage_is_said_and_play_goes_on(visit):
    visitor = visit(script=BLOCK_STORAGE)
    expect(visitor.page.get_by_role("alert")).to_contain_text("blocks storage")
    visitor.page.get_by_role("button", name="Dismiss").click()
    assert (
        visitor.press("down a a").wait(3000).words()
        == (Handheld("press down a a", "wait 3000", width=320)["text"])
    )
    expect(visitor.page.get_by_role("alert")).to_be_empty()


def test_full_storage_is_said_and_saving_resumes_when_there_is_room(visit):
    visitor = visit()
    visitor.page.evaluate(FILL_STORAGE)
    visitor.press("down a a").wait(3000)
    expect(visitor.page.get_by_role("alert")).to_contain_text("storage is full")
    assert visitor.saves() == {}
    visitor.page.evaluate("localStorage.clear()")
    visitor.press("x").wait(3000)
    expect(visitor.page.get_by_role("alert")).to_be_empty()
    assert "Continue" in visitor.reload().words()


def test_storage_that_is_damaged_is_said_and_set_aside(visit):
    visitor = visit()
    for damaged in ('{"settings/a": "AA', "null", '{"settings/a": 1234}', '{"settings/a": "A"}'):
        visitor.page.evaluate("text => localStorage.setItem('pocketdeck/saves', text)", damaged)
        assert "SET" in visitor.reload().words()
        expect(visitor.page.get_by_role("alert")).to_contain_text("were damaged")
        assert visitor.page.evaluate("localStorage['pocketdeck/unreadable']") == damaged


@pytest.mark.parametrize("is_granted", [True, False])
def test_the_browser_is_asked_to_keep_the_saves_and_a_refusal_is_said(visit, is_granted):
    answer = f"async () => (window.asked = true, {str(is_granted).lower()})"
    visitor = visit(script=f"if (navigator.storage) navigator.storage.persist = {answer}")
    page = visitor.page
    assert page.evaluate("window.asked") is None
    visitor.press("down a a").wait(3000).words()
    assert (page.evaluate("window.asked"), page.inner_text("#notices")) == (True, "")
    visitor.press("y up a").words()
    assert ("may clear your saves" in page.inner_text("#notices")) != is_granted
    visitor.reload().words()
    assert page.inner_text("#notices") == ""
    page.get_by_role("button", name="Saves").click()
    assert page.locator("#at-risk").is_visible() != is_granted
