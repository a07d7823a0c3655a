"""The kit for solitaires in which cards move between piles. A game only declares its own."""
