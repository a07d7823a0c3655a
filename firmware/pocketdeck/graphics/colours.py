"""The handheld's own colours, as RGB565."""


def rgb(colour: int) -> int:
    """Turn 0xRRGGBB into RGB565."""
    return (colour >> 8 & 0xF800) | (colour >> 5 & 0x07E0) | (colour >> 3 & 0x001F)


NIGHT = rgb(0x101C30)  # Behind everything.
BAR = rgb(0x081018)  # Header and footer.
PANEL = rgb(0x203450)  # A row of a menu.
EDGE = rgb(0x486080)  # An outline on a panel.
WHITE = rgb(0xFFFFFF)  # Words, and the paper of cards.
MUTED = rgb(0xA8BCD8)  # Words that matter less.
INK = rgb(0x101420)  # Words on a light colour.
GOLD = rgb(0xFFC428)  # Headings, and the chosen row.
CREAM = rgb(0xFFF0B8)  # Remarks, and words on felt.
MINT = rgb(0x58E0A0)  # Good news.
CORAL = rgb(0xFF8070)  # A mistake.
CURSOR = rgb(0x0890FF)  # Mid-toned, so that it stands out from both the cards and the table.
SKY = rgb(0x50C8FF)  # Help.
