"""The Install page, through a stand-in for Web Serial."""

from contextlib import closing
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from install.fake_board import FakeBoard, PowerCut
from install.releases import built_by
from pocketdeck_host.boards.board import DEFAULT
from pocketdeck_host.boards.files import board_names, load_board
from pocketdeck_host.emulation.handheld import EmulatedHandheld
from pocketdeck_host.emulation.usb import UsbCable
from pocketdeck_host.game_folders.folder import read_games
from pocketdeck_host.game_folders.packaging import package_with
from pocketdeck_host.install.backup_format import pack, read_backup
from pocketdeck_host.portable.file_names import BOARD_FILE
from pocketdeck_host.replaying.replay import new_player, screenshot
from pocketdeck_host.toolchain.build import build, build_around
from pocketdeck_host.web.chromium import chromium
from support.handheld import Handheld
from support.makers import TRIPEAKS
from support.wirings import WIRINGS
from web.installer import FakeCable, Installer, SocketCable

pytestmark = pytest.mark.browser

INSTALL = "Connect and install"
SHORTEN_PATIENCE = """() => {
    const set = setTimeout;
    window.setTimeout = (act, ms) => set(act, ms > 4000 && ms <= 20000 ? 1000 : ms);
}"""
# The emulator is 30 times slower than life, so the page's time limits must be too.
SLOW_THE_CLOCK = """
    const [set, now] = [setTimeout, performance.now.bind(performance)];
    window.setTimeout = (act, ms) => set(act, ms * 30);
    performance.now = () => now() / 30;
"""
BELOW_THE_GAUGE = (0, 24, 240, 240)


def on_board(saves):
    return {f"saves/{name}": data for name, data in saves.items()}


def saves_after(*lines):
    return Handheld(*lines, "wait 5000").storage.files


@pytest.fixture
def board():
    return FakeBoard()


@pytest.fixture
def cable(board):
    return FakeCable(board)


@pytest.fixture
def installer(new_profile, host, cable):
    return Installer(new_profile(), host.home, cable)


def test_it_installs_for_the_chosen_board_and_keeps_saves_and_a_stranger_s_main(installer, board):
    saves = on_board(saves_after("press a a"))
    board.put(saves | {"main.py": b"print('<b>mine</b>')"})
    board.chatter = b"Reading: 21 C\r\n"
    page = installer.page
    assert sorted(page.get_by_role("radio").evaluate_all("all => all.map(r => r.value)")) == (
        board_names()
    )
    page.get_by_label("ILI9341 module").check()
    page.get_by_text("Wiring", exact=True).click()
    expect(page.get_by_role("row", name="LCD SCK")).to_contain_text("GP18")
    expect(page.get_by_role("img", name="The wiring of")).to_have_js_property("naturalWidth", 860)

    said = installer.press(INSTALL)
    assert "kept as main_before_pocketdeck.py" in said
    assert "ILI9341 module is installed and starting" in said
    kept = saves | {"main_before_pocketdeck.py": b"print('<b>mine</b>')"}
    assert board.files == build(load_board("breadboard_ili9341")) | kept
    assert (board.runs_main, board.is_open) == (True, False)
    assert "Every file is up to date" in installer.press(INSTALL)


@pytest.mark.slow
def test_a_pulled_cable_is_said_and_the_next_try_finishes(installer, board):
    saves = on_board(saves_after("press a a"))
    board.put(saves)
    for steps, expected in ((1, "a watchdog"), (40, "press the button again, which finishes")):
        board.plug_in(steps)
        assert expected in installer.press(INSTALL)
        assert board.was_pulled
    board.plug_in()
    assert "is installed" in installer.press(INSTALL)
    assert board.files == build(load_board(DEFAULT)) | saves


@pytest.mark.slow
def test_a_board_that_cannot_take_the_game_is_refused_and_left_as_it_was(installer, board):
    board.put({"main.py": b"mine"})
    for field, value, expected in (
        ("machine", "<img src=x> with ESP32", "<img src=x> with ESP32"),
        ("version", (1, 24, 1, ""), "1.24.1 is too old"),
        ("free_blocks", 3, "no space"),
        ("spoil", lambda data: data[:-1] + b"?", "did not read back"),
    ):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(board, field, value)
            assert expected in installer.press(INSTALL)
        assert (board.files["main.py"], board.runs_main, board.is_open) == (b"mine", True, False)


@pytest.mark.slow
def test_no_port_a_busy_port_a_silent_board_and_a_stuck_one_each_get_their_cure(
    installer, board, cable
):
    page = installer.page
    page.evaluate("window.choosesNoPort = true")
    assert "a cable that carries data" in installer.press(INSTALL)
    page.evaluate("window.choosesNoPort = false")
    cable.is_held_by_another_program = True
    assert "Close Thonny" in installer.press(INSTALL)
    cable.is_held_by_another_program, board.is_asleep = False, True
    page.evaluate(SHORTEN_PATIENCE)
    assert "no answer from the board" in installer.press(INSTALL)
    assert not board.is_open
    board.is_asleep, board.boot = False, lambda: False
    assert "boot.py never returns" in installer.press(INSTALL)


@pytest.mark.slow
def test_it_backs_up_and_restores_and_refuses_a_bad_file_by_name(installer, board, tmp_path):
    first, second = saves_after("press a a"), saves_after("press a a", "wait 3000", "press x")
    board.put(on_board(first))
    with installer.page.expect_download() as download:
        assert "set-game" in installer.press("Download a backup")
    assert read_backup(download.value.path()) == first

    (tmp_path / "cut.zip").write_bytes(pack(second)[:-30])
    assert "cut.zip is damaged or cut short" in installer.choose_file(tmp_path / "cut.zip")
    expect(installer.page.get_by_role("button", name="Connect and restore")).to_be_hidden()
    (tmp_path / "whole.zip").write_bytes(pack(second))
    installer.choose_file(tmp_path / "whole.zip")
    with installer.page.expect_download() as download:
        assert "Restored whole.zip" in installer.press("Connect and restore")
    assert read_backup(download.value.path()) == first
    assert board.files == on_board(second)


def test_the_choice_of_board_outlasts_a_reload_and_going_back(installer, board):
    page = installer.page
    page.get_by_label("PicoSystem").check()
    page.reload()
    expect(page.get_by_label("PicoSystem")).to_be_checked()
    page.get_by_role("link", name="Manual").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Installing")
    page.go_back()
    expect(page.get_by_label("PicoSystem")).to_be_checked()
    installer.press(INSTALL)
    assert board.files == build(load_board("picosystem"))


@pytest.mark.slow
@pytest.mark.parametrize(("answer", "name"), [("Keep", "picopad"), ("Change to", DEFAULT)])
def test_it_asks_before_it_changes_the_wiring(installer, board, answer, name):
    board.put(built_by(1, "picopad"))
    installer.page.set_viewport_size({"width": 900, "height": 400})
    assert "wired as Pajenicko Picopad, but Pico + Waveshare" in installer.press(INSTALL)
    assert board.changed == []
    expect(installer.page.locator("#question")).to_be_in_viewport(ratio=0.99)
    assert "is installed" in installer.press(answer)
    assert board.files == build(load_board(name))
    expect(installer.page.locator(":checked")).to_have_value(name)


@pytest.mark.slow
def test_it_asks_before_it_removes_a_makers_game(installer, board):
    ours = load_board("waveshare_lcd_1_3")
    board.put(build(ours, package=package_with(read_games([TRIPEAKS]))))
    assert "would remove TriPeaks" in installer.press(INSTALL)
    assert board.changed == []
    assert "is installed" in installer.press("Remove TriPeaks")
    assert board.files == build(ours)


@pytest.mark.slow
def test_it_can_keep_an_owners_own_wiring(installer, board):
    files = build(replace(load_board("picopad"), name="<b>mine", piezo=14))
    board.put(files)
    assert "your own board file (<b>mine)" in installer.press(INSTALL)
    assert "(<b>mine) is installed" in installer.press("Keep")
    assert board.files == build_around(None) | {BOARD_FILE: files[BOARD_FILE]}


@pytest.mark.slow
def test_the_button_stays_to_finish_a_restore_that_is_cut_short(installer, board, tmp_path):
    first, second = saves_after("press a a"), saves_after("press a a", "wait 3000", "press x x")
    board.put(on_board(first))
    (tmp_path / "new.zip").write_bytes(pack(second))
    installer.choose_file(tmp_path / "new.zip")
    write = board.spoil

    def pull_after_a_change(data):
        if any(path.startswith("saves/") for path in board.changed):
            raise PowerCut
        return write(data)

    board.spoil = pull_after_a_change
    said = installer.press("Connect and restore")
    assert ("before-restore" in said, "press the button again" in said) == (True, True)
    board.spoil = write
    board.plug_in()
    assert installer.press("Connect and restore") == "Restored new.zip."
    assert board.files == on_board(second)


def test_a_board_with_no_saves_gives_no_empty_backup(installer):
    assert "nothing to back up" in installer.press("Download a backup")


def test_a_release_that_has_replaced_the_open_page_is_said(installer, host, site):
    host.publish({name: data for name, data in site.items() if "/boards/" not in name})
    installer.press(INSTALL)
    expect(installer.page.get_by_role("alert")).to_contain_text("a newer release")
    expect(installer.page.get_by_role("button", name="Reload")).to_be_visible()


@pytest.mark.parametrize(("page_name", "script"), [("", "glass.js"), ("install.html", "wire.js")])
def test_a_script_that_fails_to_load_is_said(new_profile, host, site, page_name, script):
    host.publish({name: data for name, data in site.items() if not name.endswith(script)})
    page = new_profile().new_page()
    page.goto(host.home + page_name)
    expect(page.get_by_role("alert")).to_contain_text("did not load")
    host.publish(site)
    page.get_by_role("button", name="Reload").click()
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_browser_without_web_serial_is_told_the_other_way(new_profile, host):
    page = new_profile().new_page()
    page.add_init_script("delete Navigator.prototype.serial")
    page.goto(host.home + "install.html")
    page.get_by_label("PicoSystem").check()
    expect(page.get_by_text("no Web Serial")).to_be_visible()
    expect(page.get_by_text("make flash BOARD=picosystem")).to_be_visible()
    expect(page.get_by_role("button", name=INSTALL)).to_be_disabled()
    expect(page.locator("#micropython a")).to_have_text(["Pico"])


@pytest.mark.slow
@pytest.mark.emulator
@pytest.mark.usefixtures("browser")
def test_it_installs_on_the_emulator_and_the_result_boots(micropython, host):
    handheld = EmulatedHandheld(WIRINGS[DEFAULT], micropython.code)

    def install():  # On a thread of its own, which needs a browser of its own.
        with chromium() as browser:
            context = browser.new_context()
            context.add_init_script(SLOW_THE_CLOCK)
            installer = Installer(context, host.home, SocketCable(usb.port))
            return installer.press(INSTALL, timeout=1_800_000)

    with closing(UsbCable(handheld)) as usb:
        handheld.run(500)
        assert "is installed and starting" in usb.serve(install)
        handheld.boot()
    assert handheld.files(micropython) == build(load_board(DEFAULT))
    home = screenshot(new_player(240)).crop(BELOW_THE_GAUGE)
    assert handheld.panel.picture().crop(BELOW_THE_GAUGE).tobytes() == home.tobytes()
