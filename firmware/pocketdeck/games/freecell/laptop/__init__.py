"""What scripts and taps need. None of it is installed on the board."""
