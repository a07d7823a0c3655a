import pytest

from pocketdeck.shell.keys import A
from pocketdeck_host.cli import main
from pocketdeck_host.pictures import picture
from pocketdeck_host.window.app import Window, pygame
from pocketdeck_host.window.speaker import samples
from pocketdeck_host.window.storage import FolderStorage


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
    assert len(window.shell.screen.game.waste) == 1
    assert pygame.mixer.get_busy()
    send(window, pygame.WINDOWFOCUSLOST)
    assert not window.device.buttons.down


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
    assert open_window().shell.screen.items[0].label == "Continue"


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
