"""A table for each mode, with its header, its words, its hint and its ending."""
