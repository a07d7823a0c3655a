import pytest

from pocketdeck_host.boards.files import load_board
from pocketdeck_host.install.shared.saves import encode
from pocketdeck_host.install.uf2 import read_micropython
from pocketdeck_host.languages.choosing import with_language
from pocketdeck_host.portable.file_names import PACK
from pocketdeck_host.replaying.replay import screenshot
from pocketdeck_host.toolchain.build import build
from support.handheld import Handheld
from support.playing import on_both, saved
from support.rescue import shows_rescue

pytestmark = pytest.mark.emulator


def test_a_new_pico_w_starts_in_the_builds_language_and_changes_to_one_with_more_letters(
    emulated, pico_w_uf2_path
):
    german = build(load_board("waveshare_lcd_1_3"), package=with_language(None, "de"))
    chip = emulated(read_micropython(pico_w_uf2_path), change=lambda files: files.update(german))
    laptop = Handheld(drawn=True, language="de")
    chip.boot()
    assert chip.panel.picture() == screenshot(laptop.player)
    chip.run_until(lambda: saved(chip, "settings"), 3000, 200)
    assert saved(chip, "settings")["language"] == "de"
    on_both(chip, laptop, "choose Settings", "choose Language", "choose Ukrainian", "press b")
    chip.run(300)
    assert chip.panel.picture() == screenshot(laptop.player)
    assert "Піраміда" in laptop["text"]


def test_a_pico_w_with_no_pack_says_so_in_the_saved_language(emulated, pico_w_uf2_path):
    def lose_the_pack(files):
        del files[PACK]
        files["saves/settings/a"] = encode(9, {"language": "de"})
        files["saves/settings/b"] = encode(10, {"language": "uk"})

    chip = emulated(read_micropython(pico_w_uf2_path), change=lose_the_pack)
    chip.run_until(lambda: chip.panel.is_visible, 9000, 10)
    assert shows_rescue(chip.panel.picture(), "incomplete", "uk")
