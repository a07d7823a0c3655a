from random import Random

import pytest

from pocketdeck_host.replaying.pictures import halved, picture


@pytest.mark.parametrize(("width", "rows"), [(1, 1), (7, 3), (160, 6)])
def test_the_boards_halving_gives_the_laptops_pixels(unix, tmp_path, width, rows):
    """Few colours, so that blocks are often alike in some of their pixels or in all."""
    if not unix.has_viper:
        pytest.skip("this build of the Unix port has no viper")
    chance = Random(width)
    colours = [b"\0\0", b"\xff\xff", chance.randbytes(2), chance.randbytes(2)]
    whole = b"".join(chance.choices(colours, [1, 1, 1, 6], k=4 * width * rows))
    (tmp_path / "pixels").write_bytes(whole)
    (half,) = unix.run("halve", tmp_path / "pixels", width, rows)
    assert picture(bytes.fromhex(half), width) == halved(picture(whole, 2 * width))
