"""Makes art, data and pictures, on a laptop. None of it is installed."""
