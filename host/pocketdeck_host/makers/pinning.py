"""Compares a screen with the picture of it that was recorded."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageChops

from pocketdeck_host.gallery.sheet import contact_sheet


@dataclass
class Pins:
    folder: Path  # It has a folder for each width.
    rejects: Path
    records: bool = False

    def fault(self, name: str, now: Image.Image) -> str:
        """Empty if it is as recorded. Otherwise both pictures and their difference are kept."""
        path = self.folder / str(now.width) / f"{name}.png"
        before = Image.open(path).convert("RGB") if path.exists() else None
        if before and before.tobytes() == now.tobytes():
            return ""
        if self.records:
            path.parent.mkdir(parents=True, exist_ok=True)
            smaller = now.quantize(dither=Image.Dither.NONE)
            (smaller if smaller.convert("RGB") == now else now).save(path, optimize=True)
            return ""
        if not before:
            return f"{path} has not been recorded; run `pytest --record-screens`"
        reject = self.rejects / f"{now.width}-{name}.png"
        reject.parent.mkdir(parents=True, exist_ok=True)
        three = {"recorded": before, "now": now, "difference": ImageChops.difference(before, now)}
        contact_sheet(three, 3).save(reject)
        return f"{name} has changed; see {reject}, and run `pytest --record-screens` if it is meant"
