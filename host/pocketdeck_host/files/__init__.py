"""Files on the laptop: text as people save it, the saves, and writing a file whole."""
