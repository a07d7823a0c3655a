"""The Play page's backups are those of `pocketdeck backup` and `restore`."""

import io
import random
import re
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from playwright.sync_api import expect

from pocketdeck.saving import save_format
from pocketdeck_host.install.backup_format import pack, read_backup
from pocketdeck_host.install.shared import backup
from pocketdeck_host.install.shared.saves import encode
from pocketdeck_host.replaying.replay import screenshot
from support.handheld import Handheld
from web.visitor import FILL_STORAGE

pytestmark = pytest.mark.browser
LIMITS = f"{backup.LARGEST_BYTES >> 20} MB or {backup.MOST_MEMBERS} files"


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def load(page, name, data):
    outcome = page.locator("#outcome")
    with TemporaryDirectory() as folder:  # Playwright is slow to hand over a large buffer.
        Path(folder, name).write_bytes(data)
        page.set_input_files("#backup", Path(folder, name))
        expect(outcome).to_contain_text(name, timeout=30_000)
    return outcome.inner_text()


def test_a_game_moves_from_the_page_to_a_handheld_and_back(visit):
    visitor = visit().press("down a a").wait(3000).press("x")
    page = visitor.page
    page.get_by_role("button", name="Saves").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download a backup").click()
    saves = read_backup(download.value.path())
    assert saves == visitor.saves()

    handheld = Handheld()
    handheld.storage.files = dict(saves)
    handheld = handheld.after_a_power_cut().do("press a", "wait 3000")
    assert handheld["stock"] == Handheld("press down a a", "wait 3000", "press x")["stock"]
    handheld.do("press x x", "wait 3000")
    # As Finder zips a folder.
    members = {f"saves/{n}": data for n, data in unzipped(pack(handheld.storage.files)).items()}
    with page.expect_download() as download:
        said = load(
            page, "handheld.zip", zipped(members | {"__MACOSX/._saves": b"", "saves/": b""})
        )
    assert "Loaded handheld.zip" in said
    assert read_backup(download.value.path()) == saves
    assert visitor.saves() == handheld.storage.files

    page.get_by_role("button", name="Close").click()
    resumed = handheld.after_a_power_cut(width=320, drawn=True).do("press a", "wait 3000")
    shown = visitor.press("a").wait(3000).picture()
    assert shown.tobytes() == screenshot(resumed.player).tobytes()


def test_the_file_from_before_a_load_takes_away_the_parts_that_the_load_added(visit):
    visitor = visit().press("down a a").wait(3000)
    page = visitor.page
    page.get_by_role("button", name="Saves").click()
    before, other = visitor.saves(), Handheld("start golf", "press x", "wait 3000").storage.files
    with page.expect_download() as download:
        load(page, "golf.zip", pack(other))
    assert "golf-game/a" in visitor.saves()
    load(page, "before.zip", download.value.path().read_bytes())
    assert visitor.saves() == before


def bad_files():
    """Each has its name, its bytes, its fault, and what the English page says after its name."""
    save, listing = "saves/settings/a", "pocketdeck-backup.json"
    sound = pack({"settings/a": encode(9, {})})
    members = unzipped(sound)
    newer = encode(9, {}, save_format.VERSION + 1)
    both = {top + name: data for top in ("a/", "b/") for name, data in members.items()}
    changes = [
        ({save: b"\xff"}, "damagedSave", f"has a damaged save, “{save}”"),
        ({listing: b"\xff"}, "damagedList", "has a damaged list"),
        ({save: newer}, "newerSave", f"has a save from a newer Pocketdeck, “{save}”"),
        ({listing: b'{"format": 2}'}, "newer", "is from a newer"),
        ({"zeros": bytes(17 << 20)}, "large", f"is over a backup's limit of {LIMITS}"),
        ({save: bytes(backup.LARGEST_JSON_BYTES)}, "largeSaves", "has over 1 MB"),
        ({"a/" * backup.DEEPEST + "a": b""}, "deep", f"has folders nested over {backup.DEEPEST}"),
        ({"./" + save: b"other"}, "twice", f"holds “{save}” twice"),
        ({"saves/<b>{file}": b""}, "stray", "holds “saves/<b>{file}”, which is not"),
    ]
    return [
        ("<b>notes.txt", b"not a zip", "other", "is not a Pocketdeck backup"),
        ("nothing.zip", b"", "other", "is not a Pocketdeck backup"),
        ("photos.zip", zipped({"\N{SNOWMAN}.jpg": b""}), "other", "is not a Pocketdeck backup"),
        ("cut.zip", sound[:-30], "cut", "is damaged or cut short"),
        ("empty.zip", pack({}), "empty", "holds no saves"),
        ("two.zip", zipped(both), "several", "holds several backups"),
        ("list.zip", zipped({listing: members[listing]}), "lacking", f"lacks “{save}”"),
        *[(f"{at}.zip", zipped(members | each[0]), *each[1:]) for at, each in enumerate(changes)],
    ]


def test_a_bad_file_is_refused_by_name_and_changes_nothing(visit):
    visitor = visit().press("down a a").wait(3000)
    visitor.page.get_by_role("button", name="Saves").click()
    before, picture = visitor.saves(), visitor.picture()
    assert {fault for _, _, fault, _ in bad_files()} == {*backup.FAULTS, "empty"}
    for name, data, _, expected in bad_files():
        assert f"{name} {expected}" in load(visitor.page, name, data)
        assert (visitor.saves(), visitor.picture()) == (before, picture)


def test_each_refusal_is_in_the_pages_language(visit):
    page = visit(locale="uk").page
    page.get_by_role("button", name="Дані").click()
    said = {}
    for name, data, fault, _ in bad_files():
        said[fault] = re.sub("«.*?»|Pocketdeck", "", load(page, name, data).replace(name, ""))
    assert [words for words in said.values() if re.search("[A-Za-z]", words)] == []
    assert len(set(said.values())) == len(said)


def test_a_zip_in_a_zip_and_the_largest_backups_load(visit):
    visitor = visit()
    visitor.page.get_by_role("button", name="Saves").click()
    saves = {"settings/a": encode(9, {})}
    photo = {"damaged/photo.jpg": random.Random(0).randbytes(12 << 20)}
    long = saves | {"long/a": encode(1, "x" * 1_000_000)}
    for name, data, expected in (
        ("twice.zip", zipped({"saves.zip": pack(saves), "__MACOSX/._saves.zip": b""}), saves),
        ("large.zip", zipped(unzipped(pack(saves)) | photo), saves),
        ("long.zip", pack(long), long),
    ):
        assert "Loaded " + name in load(visitor.page, name, data)
        assert visitor.saves() == expected


def test_there_is_no_empty_backup_and_no_false_news_when_storage_is_full(visit):
    visitor = visit()
    page = visitor.page
    page.get_by_role("button", name="Saves").click()
    page.get_by_role("button", name="Download a backup").click()
    expect(page.locator("#outcome")).to_contain_text("no saves yet")
    page.evaluate(FILL_STORAGE)
    said = load(page, "mine.zip", pack({"settings/a": encode(9, {})}))
    assert said.startswith("mine.zip could not be stored")
