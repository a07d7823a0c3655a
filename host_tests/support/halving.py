"""Stands in for the board's `halve`, as only viper can step pointers."""

from struct import pack_into, unpack_from


def halve(source, pixels, width, rows):
    words = unpack_from(f">{4 * width * rows}H", source)
    means = []
    for y in range(rows):
        for at in range(4 * width * y, 4 * width * y + 2 * width, 2):
            block = words[at : at + 2] + words[at + 2 * width : at + 2 * width + 2]
            means.append(block[0] if len(set(block)) == 1 else _mean(block))
    pack_into(f">{len(means)}H", pixels, 0, *means)


def _mean(block):
    channels = ((11, 31), (5, 63), (0, 31))
    return sum((sum(each >> at & most for each in block) + 2) // 4 << at for at, most in channels)
