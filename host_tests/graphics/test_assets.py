from pocketdeck_host.assets.sheets import all_sheets
from pocketdeck_host.sources.places import PACKAGE


def test_the_asset_maker_makes_every_sheet_and_the_shipped_symbols():
    sheets = all_sheets()
    shipped = {path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.bin")}
    assert set(sheets) == shipped - {
        name
        for name in shipped
        if name.endswith(("bank.bin", "challenges.bin", "draw-1.bin", "draw-3.bin"))
    }
    # Type depends on the version of FreeType, so only the sheets without any are compared.
    for name in sheets:
        if name.startswith("games/set/"):
            assert sheets[name] == (PACKAGE / name).read_bytes()
