"""Letters as sprites, and the tables by which the atlas finds those past ASCII."""

import struct
from collections.abc import Iterable
from functools import cache

from PIL import Image, ImageDraw

from pocketdeck.graphics import atlas
from pocketdeck.graphics.atlas import BODY, ENTRY, LARGE
from pocketdeck_host.assets.sprites import Sprite, font, level, pack

ASCII = [chr(atlas.FIRST_CHARACTER + index) for index in range(atlas.CHARACTERS)]
# To fit the room for a sheet, English's large type does without the other signs.
ENGLISH_HEADLINES = [each for each in ASCII if each.isalnum() or each in " !,-.:?"]

# The size, the baseline and the height of each font.
_MEASURES = {BODY: (14, 13, atlas.BODY_HEIGHT), LARGE: (19, 17, atlas.LARGE_HEIGHT)}
_ROOM = 4  # For ink that starts left of a letter's origin.
_MARK_ROWS = 3  # Between the top of a line and the top of a capital.
_NO_LETTER = "\uffff"
_BLANK = Sprite(Image.new("L", (0, 0)))
_TOO_WIDE = Sprite(_BLANK.mask, advance=255)  # A headline with one falls back on the body type.
_ROW = struct.Struct("<2H")


@cache
def letter(character: str, which: int) -> Sprite:
    size, baseline, height = _MEASURES[which]
    face, tall = font(size), Image.new("L", (2 * size, 3 * height))
    ImageDraw.Draw(tall).text((_ROOM, height + baseline), character, 255, face, "ls")
    mask = tall.crop((0, height, 2 * size, 2 * height))
    if character not in ASCII:
        _squeeze_in_the_marks(mask, tall, baseline)
    sprite = Sprite(mask, -_ROOM, 0, round(face.getlength(character))).trimmed()
    if character not in ASCII:  # The accents of a narrow letter would crowd the next.
        sprite.advance = max(sprite.advance, sprite.left + sprite.mask.width - 1)
    return sprite


def _squeeze_in_the_marks(mask: Image.Image, tall: Image.Image, baseline: int) -> None:
    """`mask` is the middle third of `tall`. What stands out of it is pressed into it."""
    width, height = mask.size
    _, top, _, bottom = tall.point(level).getbbox() or (0, height, 0, height)
    if top < height:
        rows = _MARK_ROWS if top == height - 1 else baseline  # Two marks need more room.
        above = tall.crop((0, top, width, height + rows))
        mask.paste(above.resize((width, rows), Image.Resampling.BOX), (0, 0))
    if bottom > 2 * height:
        below = tall.crop((0, height + baseline, width, bottom))
        mask.paste(below.resize((width, height - baseline), Image.Resampling.BOX), (0, baseline))


def can_draw(character: str) -> bool:
    """The font draws the same box for every letter that it lacks."""
    is_listable = " " <= character < _NO_LETTER
    return is_listable and letter(character, BODY) != letter(_NO_LETTER, BODY)


def body_letters(characters: Iterable[str]) -> bytes:
    """What follows the sheet in the atlas. Its table is searched in the order of `characters`."""
    usual = [(BODY + index * ENTRY, letter(each, BODY)) for index, each in enumerate(ASCII)]
    more = {each: letter(each, BODY) for each in characters if each not in ASCII}
    return _with_table([], atlas.BODY_TABLE, more, usual, atlas.QUESTION_MARK)


def large_type(characters: Iterable[str]) -> bytes:
    """A sheet with only these letters."""
    wanted = set(characters)
    first = [letter(each, LARGE) if each in wanted else _TOO_WIDE for each in ASCII[:-1]]
    usual = [(LARGE + index * ENTRY, each) for index, each in enumerate(first)]
    more = {each: letter(each, LARGE) for each in sorted(wanted - set(ASCII))}
    return _with_table([*first, _TOO_WIDE], LARGE, more, usual, atlas.LARGE_TABLE - ENTRY)


def _with_table(
    first: list[Sprite],
    start: int,
    more: dict[str, Sprite],
    usual: list[tuple[int, Sprite]],
    missing: int,
) -> bytes:
    """The table takes the place of blank sprites. Letters that look alike share one sprite."""
    sprites, known, table = first + [_BLANK] * (len(more) // 2 + 1), list(usual), b""
    for character, sprite in more.items():
        if all(sprite != each for _, each in known):
            known.append((start + len(sprites) * ENTRY, sprite))
            sprites.append(sprite)
        table += _ROW.pack(ord(character), next(at for at, each in known if each == sprite))
    table += _ROW.pack(0, missing)
    sheet, at = pack(sprites), len(first) * ENTRY
    return sheet[:at] + table + sheet[at + len(table) :]
