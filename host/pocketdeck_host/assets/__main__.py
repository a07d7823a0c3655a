from pocketdeck_host.assets.sheets import all_sheets
from pocketdeck_host.toolchain.sources import PACKAGE

for name, sheet in all_sheets().items():
    (PACKAGE / name).write_bytes(sheet)
    print(f"{name}: {len(sheet):,} bytes")
