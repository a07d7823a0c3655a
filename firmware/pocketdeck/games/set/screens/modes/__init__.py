"""A module a mode, whose `ModePlay` has its header, its words, its hint and its ending."""
