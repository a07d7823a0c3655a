"""Programs that run on the emulated chip in place of `main.py`. Each returns its figures."""
