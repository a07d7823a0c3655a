"""Getting the firmware onto a board, and the saves off it."""
