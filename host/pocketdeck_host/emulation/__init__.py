"""A strict model of the panel, and a whole handheld around an emulated RP2040."""
