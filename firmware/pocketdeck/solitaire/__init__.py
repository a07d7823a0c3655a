"""The kit that solitaires share: playing cards, their art, piles, a cursor, scoring and undo."""
