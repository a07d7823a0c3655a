import json
from pathlib import Path

import pytest

from pocketdeck.saving import save_format, saves
from pocketdeck_host.install.shared.saves import encode
from pocketdeck_host.portable.fakes import MemoryStorage
from support.handheld import Handheld

SAMPLES = Path(__file__).with_name("sample_saves")
SET_KEYS = ("cards", "score", "computer", "found", "left")
PYRAMID_KEYS = ("cards", "stock", "waste", "pass", "score", "run")
PARTS = ["settings", "set-clock"] + [
    f"{game}-{part}" for game in ("set", "pyramid") for part in ("game", "options", "records")
]


def storage_with(files):
    storage = MemoryStorage()
    storage.files = dict(files)
    return storage


def sample(release):
    folder = SAMPLES / release
    files = folder.glob("*/*")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def continued(handheld, title):
    handheld.shell.go_home()
    details = [item.detail() for item in handheld.screen.items]
    return handheld.do("press" + " down" * details.index(title) + " a")


def visit_everything(files):
    """Returns the handheld, and the warnings that it gave."""
    handheld = Handheld(storage=storage_with(files))
    warnings = [handheld["message"]] if handheld["message"] else []
    handheld.shell.saves.warn = warnings.append
    for title in ("SET", "Pyramid"):
        handheld.shell.go_home()
        handheld.choose(title)
        handheld.shell.go_home()
        if title in [item.detail() for item in handheld.screen.items]:
            continued(handheld, title).do("press y b x", "wait 3000")
    return handheld, warnings


@pytest.mark.parametrize("mode", ["classic", "timed", "puzzle", "arcade deck=endless"])
def test_set_resumes_paused_where_it_was_and_plays_on_the_same(mode):
    handheld = Handheld(f"start set {mode} skill=intermediate")
    handheld.take_sets(3, 1000)
    resumed = handheld.do("wait 9000").after_a_power_cut().do("press a")
    assert resumed["screen"] == "paused"
    assert resumed.state(*SET_KEYS) == handheld.state(*SET_KEYS)
    assert abs(resumed["clock_ms"] - handheld["clock_ms"]) < 3000
    assert resumed.do("press y x x").state(*SET_KEYS) == handheld.do("press x x").state(*SET_KEYS)


def test_both_games_can_be_under_way_and_pyramid_keeps_its_whole_undo_history():
    handheld = Handheld("start set timed").take_a_set()
    table = handheld["cards"]
    opening = handheld.do("start pyramid").state(*PYRAMID_KEYS)
    handheld.lose_solitaire()
    resumed = handheld.do("press b", "wait 3000").after_a_power_cut().do("press a")
    assert resumed.state(*PYRAMID_KEYS) == handheld.state(*PYRAMID_KEYS)
    assert resumed.do("press" + " b" * 90).state(*PYRAMID_KEYS) == opening
    assert continued(resumed, "SET")["cards"] == table


@pytest.mark.parametrize("busy", ["wait 100", "hold right 100"])
def test_a_move_is_in_flash_within_three_seconds_however_busy_the_keys(busy):
    handheld = Handheld("start pyramid", "wait 4000", "press x", *[busy] * 25)
    assert len(handheld.after_a_power_cut().do("press a")["waste"]) == 1


def test_a_finished_game_is_not_offered_again():
    handheld = Handheld("start set arcade skill=expert", "wait 123000")
    assert "Continue" not in handheld.after_a_power_cut().words()


def test_settings_outlive_the_power():
    handheld = Handheld("press up a left down a", "wait 3000").after_a_power_cut()
    assert handheld.device.display.brightness == 60
    assert not handheld.tune_of("press a a a")


@pytest.mark.parametrize("release", [path.name for path in SAMPLES.iterdir()])
def test_the_sample_saves_of_every_release_open_whole(release):
    expected = json.loads((SAMPLES / release / "expected.json").read_text())
    assert visit_everything(sample(release))[1] == []
    for step in expected:
        handheld = Handheld(storage=storage_with(sample(release)))
        if "continue" in step:
            state = continued(handheld, step["continue"]).do(*step["then"]).player.state()
            assert {key: state[key] for key in step["state"]} == step["state"]
        else:
            handheld.choose(*step["choose"])
            assert set(step["words"]) <= set(handheld.words())


DAMAGE = {
    "empty": lambda file: b"",
    "truncated": lambda file: file[:-2],
    "garbled": lambda file: file[:-3] + bytes([file[-3] ^ 1]) + file[-2:],
    "binary": lambda file: bytes(range(255, 0, -1)),
    "a string": lambda file: encode(999, "text"),
    "wrongly typed": lambda file: encode(999, {"sound": [], "deals": "", "skill": ""}),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize(("copies", "message"), [("a", saves.DAMAGED), ("ab", saves.LOST)])
def test_a_damaged_save_gives_one_message_and_spares_the_other_parts(part, damage, copies, message):
    files = sample("1")
    good = files[part + "/b"] = files[part + "/a"]
    for copy in copies:
        files[f"{part}/{copy}"] = DAMAGE[damage](good)
    handheld, warnings = visit_everything(files)
    assert warnings == [message]
    kept = [handheld.storage.files[f"{part}/damaged-{copy}"] for copy in copies]
    assert kept == [DAMAGE[damage](good)] * len(copies)
    assert visit_everything(handheld.storage.files)[1] == []


@pytest.mark.parametrize(("lost", "recovered"), [("records", "game"), ("options", "records")])
def test_a_loss_is_told_first_and_a_recovery_after_it(lost, recovered):
    handheld = Handheld("start golf deals=hard", "press x", "wait 3000", "start golf deals=easy")
    files = handheld.do("press x", "wait 3000").storage.files
    for name in (f"golf-{lost}/a", f"golf-{lost}/b", f"golf-{recovered}/a"):
        files[name] = b"garbled"
    handheld = handheld.after_a_power_cut().do("choose Golf", "choose Continue")
    told = [handheld["message"], handheld.do("wait 6100")["message"]]
    assert told == [saves.LOST, saves.DAMAGED]
    assert handheld.do("wait 6100")["message"] == ""


@pytest.mark.parametrize("part", ["set-game", "pyramid-game"])
@pytest.mark.parametrize("release", ["1", "2"])
def test_no_wrong_value_in_a_game_gets_further_than_a_message(part, release):
    good = save_format.decode(save_format.unpack(sample(release)[part + "/a"])[2])
    for key in good:
        for value in (None, -1, 10**9, "x", 1.5, [], [-1], [10**9] * 7, {}):
            file = encode(999, {**good, key: value}, int(release))
            handheld, _ = visit_everything({part + "/a": file})
            assert "crash/log" not in handheld.storage.files


@pytest.mark.parametrize("part", PARTS)
def test_a_newer_releases_save_is_left_untouched_and_the_player_told(part):
    newer = {part + "/b": encode(1, {"from": "the future"}, save_format.VERSION + 1)}
    files = sample("1") | newer
    handheld, warnings = visit_everything(files)
    handheld.do(
        "start set timed skill=advanced", "wait 3000", "start pyramid deals=any", "wait 3000"
    )
    assert warnings == [saves.NEWER]
    assert all(handheld.storage.files[part + copy] == files[part + copy] for copy in ("/a", "/b"))


def test_a_failing_flash_says_so_once_and_play_goes_on():
    handheld = Handheld("start pyramid", "wait 3000")
    write = handheld.storage.write

    def fail(*file):
        raise OSError(28)

    handheld.storage.write = fail
    assert handheld.do("press x", "wait 2500")["message"] == saves.CANNOT_SAVE
    assert handheld.do("wait 7000", "press x", "wait 2500")["message"] == ""
    assert len(continued(handheld, "Pyramid")["waste"]) == 2
    handheld.storage.write = write
    assert len(handheld.do("press x", "wait 3000").after_a_power_cut().do("press a")["waste"]) == 3


def test_a_flash_stall_is_not_the_players_time():
    handheld = Handheld("start set timed")
    write = handheld.storage.write
    handheld.storage.write = lambda *file: (handheld.device.clock.rest(400), write(*file))
    before = handheld.device.clock.now()
    assert handheld.do("wait 10000")["clock_ms"] == 10_000 < handheld.device.clock.now() - before


def test_ctrl_c_saves_and_silences_even_in_the_middle_of_a_save():
    handheld = Handheld("start pyramid", "press x")
    write = handheld.storage.write

    def interrupt(name, *pieces):
        if name.startswith("pyramid-game"):
            handheld.storage.write = write
            raise KeyboardInterrupt
        write(name, *pieces)

    handheld.storage.write = interrupt
    handheld.shell.sound.play((440, 60_000))
    with pytest.raises(KeyboardInterrupt):
        handheld.shell.run()
    assert handheld.tones[-1] == 0
    assert len(handheld.after_a_power_cut().do("press a")["waste"]) == 1


def test_a_factory_reset_asks_first_and_then_erases_everything():
    handheld = Handheld(storage=storage_with(sample("1")))
    handheld.choose("Settings", "Factory reset", "Cancel")
    assert handheld.storage.files == sample("1")
    handheld.storage.files |= dict.fromkeys(("crash/log", "crash/game", "golf-new/a"), b"x")
    handheld.choose("Factory reset", "Erase all")
    assert list(handheld.storage.files) == ["settings/a"]
    assert handheld.after_a_power_cut().words() == Handheld().words()
