"""FreeCell: every card is face up, and four cells hold one each."""
