"""The Golf of release 2, under another name."""
