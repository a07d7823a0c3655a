"""TriPeaks: an example of a game in its own folder."""

TITLE = "TriPeaks"
