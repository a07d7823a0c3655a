"""The Python that runs in the page, on the WebAssembly build of MicroPython."""
