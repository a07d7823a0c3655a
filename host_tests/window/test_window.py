from types import SimpleNamespace

import pytest

from pocketdeck.shell.keys import DOWN, LEFT, UP, A, B, X, Y
from pocketdeck_host.commands.cli import main
from pocketdeck_host.files.saves_folder import FolderStorage
from pocketdeck_host.portable.fakes import FakeDevice
from pocketdeck_host.portable.player import Player
from pocketdeck_host.portable.targets import target_at
from pocketdeck_host.replaying.pictures import picture
from pocketdeck_host.replaying.replay import replay
from pocketdeck_host.replaying.system import LaptopSystem
from pocketdeck_host.window.app import Window, pygame
from pocketdeck_host.window.gamepads import controller
from pocketdeck_host.window.speaker import samples


@pytest.fixture
def open_window(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield lambda: Window(240, FolderStorage(tmp_path))
    pygame.quit()


def send(window, kind, **details):
    window.step(10, pygame.event.Event(kind, details))


def test_the_keyboard_a_gamepad_and_the_mouse_all_play(open_window):
    window = open_window()
    for value in (30_000, 19_000, 25_000, 0):  # One push, with a wobble.
        send(window, pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=value)
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        send(window, kind, key=pygame.K_RETURN)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        send(window, kind, button=1, pos=window._case._centres[A])
    send(window, pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_X)
    assert len(watch(window).state()["waste"]) == 1
    assert pygame.mixer.get_busy()
    send(window, pygame.WINDOWFOCUSLOST)
    assert not window.device.buttons.down


@pytest.mark.parametrize(
    ("letter", "position", "key"),
    [
        ("\u0444", pygame.KSCAN_A, A),
        ("\u0438", pygame.KSCAN_B, B),
        ("\u03c7", pygame.KSCAN_X, X),
        ("\0", pygame.KSCAN_Y, Y),
        ("y", pygame.KSCAN_Z, Y),
        ("z", pygame.KSCAN_Y, 0),
    ],
    ids=["Russian A", "Russian B", "Greek X", "unknown Y", "German Y", "German Z"],
)
def test_a_key_goes_by_its_letter_or_else_its_position(open_window, letter, position, key):
    window = open_window()
    send(window, pygame.KEYDOWN, key=ord(letter), scancode=position)
    assert window.device.buttons.down == key
    send(window, pygame.KEYUP, key=pygame.K_q, scancode=position)  # The layout has changed.
    assert not window.device.buttons.down


@pytest.mark.parametrize("is_mapped", [False, True])
def test_a_joystick_is_read_only_if_it_has_no_mapping(open_window, monkeypatch, capsys, is_mapped):
    window = open_window()
    joystick = SimpleNamespace(get_instance_id=lambda: 5, get_name=lambda: "Retro pad")
    monkeypatch.setattr(pygame.joystick, "Joystick", lambda index: joystick)
    monkeypatch.setattr(controller, "Controller", lambda index: joystick)
    monkeypatch.setattr(controller, "is_controller", lambda index: is_mapped)
    send(window, pygame.JOYDEVICEADDED, device_index=0)
    assert ("'Retro pad' has no gamepad mapping" in capsys.readouterr().err) != is_mapped
    for kind, details, down in [
        (pygame.JOYHATMOTION, {"hat": 0, "value": (-1, 1)}, LEFT | UP),
        (pygame.JOYHATMOTION, {"hat": 0, "value": (0, 0)}, 0),
        (pygame.JOYAXISMOTION, {"axis": 1, "value": 1.0}, DOWN),
        (pygame.JOYBUTTONDOWN, {"button": 2}, DOWN | X),
        (pygame.JOYDEVICEREMOVED, {}, 0),
    ]:
        send(window, kind, instance_id=5, **details)
        assert window.device.buttons.down == (0 if is_mapped else down)


@pytest.fixture
def click(open_window):
    """Clicks a pixel of the screen, in a window that shows it at twice its size."""
    window = open_window()
    window.surface = pygame.Surface((1000, 600))
    window.step(0)

    def click(x, y, held_ms=0):
        send(window, pygame.MOUSEBUTTONDOWN, button=1, pos=place_of(x, y))
        for _ in range(held_ms // 10):
            window.step(10)
        send(window, pygame.MOUSEBUTTONUP, button=1, pos=place_of(x, y))
        assert not window.device.buttons.down

    return window, click


def place_of(x, y):
    return 260 + 2 * x + 1, 60 + 2 * y + 1


def watch(window):
    """A player whose handheld is the window's."""
    player = Player(FakeDevice(system=LaptopSystem()))
    player.device, player.shell = window.device, window.shell
    return player


def start_set(window):
    player = watch(window)
    replay(["start set classic skill=advanced deal=12"], "test", player, print, print)
    return player.state


def test_a_click_on_a_card_picks_it(click):
    window, click = click
    state = start_set(window)
    click(215, 190)
    click(25, 60)
    assert state()["picks"] == [state()["cards"][-1], state()["cards"][0]]


def test_a_click_on_a_menu_row_chooses_it(click):
    window, click = click
    click(120, 205)
    assert window.shell.screen.name == "settings"


def test_a_footer_label_is_down_for_as_long_as_the_mouse_button(click):
    window, click = click
    state = start_set(window)
    window.step(3000)  # The deal's message goes.
    no_match = next(x for x in range(240) if target_at(window.shell, x, 230).keys == [B])
    click(no_match, 230)
    assert state()["score"] == 0
    click(no_match, 230, held_ms=1000)
    assert state()["score"] < 0  # The penalty for a wrong No Match.
    window.step(3000)
    click(next(x for x in range(240) if target_at(window.shell, x, 230).keys == [Y]), 230)
    assert window.shell.screen.name == "paused"


def test_a_drag_and_the_wheel_scroll_a_list_and_digits_can_be_typed(click):
    window, click = click
    player = watch(window)
    player.choose("SET")
    send(window, pygame.MOUSEBUTTONDOWN, button=1, pos=place_of(100, 150))
    send(window, pygame.MOUSEMOTION, pos=place_of(100, 100))
    send(window, pygame.MOUSEBUTTONUP, button=1, pos=place_of(100, 100))
    assert (window.shell.screen.name, window.shell.screen.first) == ("set-menu", 2)
    send(window, pygame.MOUSEWHEEL, y=-9)
    assert "Play a deal" in player.state()["text"]
    replay(["choose Play a deal", "choose Timed"], "test", player, print, print)
    for key, typed in ((pygame.K_AMPERSAND, "1"), (pygame.K_KP_2, ""), (pygame.K_RETURN, "\r")):
        send(window, pygame.KEYDOWN, key=key, unicode=typed)
        send(window, pygame.KEYUP, key=key, unicode=typed)
    assert player.state()["deal"] == 12


def test_a_click_on_the_bare_case_does_nothing(click):
    window, click = click
    click(-3, 205)
    assert window.shell.screen.name == "home"


def test_a_crash_prints_its_traceback(open_window, capsys):
    window = open_window()
    window.shell.screen.press = lambda key: 1 / 0
    send(window, pygame.KEYDOWN, key=pygame.K_a)
    error = capsys.readouterr().err
    assert (window.shell.screen.name, error.count("Traceback")) == ("crashed", 1)
    assert "ZeroDivisionError" in error


def test_the_screen_is_scaled_by_whole_pixels(open_window):
    window = open_window()
    window.surface = pygame.Surface((1000, 600))
    window.step(0)
    shown = window.surface.subsurface((260, 60, 480, 480))
    expected = picture(window.device.display.pixels, 240).resize((480, 480), 0)
    assert pygame.image.tobytes(shown, "RGB") == expected.tobytes()


def test_closing_the_window_saves(open_window):
    window = open_window()
    for kind in (pygame.KEYDOWN, pygame.KEYUP) * 2:
        pygame.event.post(pygame.event.Event(kind, key=pygame.K_a))
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    window.run()
    again = open_window()
    again.step(0)
    assert "Continue" in watch(again).state()["text"]


def test_the_laptops_time_reaches_the_game(open_window):
    window = open_window()
    step = window.step

    def step_and_close(elapsed_ms, event=None):
        if event is not None:  # The loop has waited for one tick.
            pygame.event.post(pygame.event.Event(pygame.QUIT))
        return step(elapsed_ms, event)

    window.step = step_and_close
    pygame.event.clear()
    window.run()
    assert window.device.clock.now() > 0


def test_a_tone_has_its_pitch():
    wave = samples(441)
    assert (len(wave), sum(wave[at] > wave[at - 1] for at in range(len(wave)))) == (2000, 20)


def test_with_no_display_it_says_so_and_points_to_replay(monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-such")
    pygame.quit()
    assert main(["play", "--saves", str(tmp_path)]) == 1
    assert "no display" in (error := capsys.readouterr().err)
    assert "pocketdeck replay" in error
